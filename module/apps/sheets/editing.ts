import { reportingRefusals } from "../../play/asking.ts";
import { isSigned, parseNumber, readNumber } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { closestTo } from "../clicks.ts";

type EditedDocument = Actor.Implementation | Item.Implementation;
type Data = Record<string, unknown>;

/** Reads a typed number. In a gauge, a leading sign means "by this much". */
function numberIn(input: HTMLInputElement): number | null {
  const { value: text, defaultValue, placeholder, dataset } = input;
  if (placeholder && !text.trim()) return null;
  const what = literalLabel(input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? "");
  const [min, max] = [parseNumber(dataset.min), parseNumber(dataset.max)];
  if (dataset.relative !== undefined && isSigned(text))
    return Math.clamp(Number(defaultValue) + readNumber(text, what), min ?? -Infinity, max ?? Infinity);
  return readNumber(text, what, { min, max, halves: dataset.halves !== undefined });
}

function valueIn(input: HTMLInputElement): unknown {
  if (input.type === "checkbox")
    return input.dataset.count === undefined ? input.checked : Number(input.checked);
  if (input.dataset.number !== undefined) return numberIn(input);
  return input.dataset.path === "name" && !input.value.trim() ? refuse("noName") : input.value;
}

/** An update for one path. Foundry replaces a list whole, so a path into one sends all of it. */
export function changeAt(document: EditedDocument, path: string, value: unknown): Data {
  const list = /^(.*?)\.\d+(\.|$)/.exec(path)?.[1];
  if (!list) return { [path]: value };
  const source = document.toObject();
  foundry.utils.setProperty(source, path, value);
  return { [list]: foundry.utils.getProperty(source, list) };
}

/** The list at a path, as stored. */
export const listAt = (document: EditedDocument, path: string): unknown[] =>
  (foundry.utils.getProperty(document.toObject(), path) as unknown[] | undefined) ?? [];

export const update = (document: EditedDocument, changes: Data): Promise<unknown> =>
  (document as { update: (changes: Data) => Promise<unknown> }).update(changes);

let saving: Promise<unknown> = Promise.resolve();

/** Saves an edit once the last has been stored. It starts from what is stored, and would otherwise wipe that one out. */
export function queueSave(save: () => Promise<unknown>): Promise<unknown> {
  return (saving = saving.then(save, save));
}

/**
 * Saves each input with a `data-path` by itself. Submitting the whole form would write back
 * whatever the other inputs showed, over damage that has come in since.
 */
export function saveOnChange(
  part: HTMLElement,
  document: EditedDocument,
  vet?: (changes: Data) => void,
): void {
  part.addEventListener("change", (event) => {
    const input = closestTo(event, "[data-path]") as HTMLInputElement | undefined;
    if (!input) return;
    event.stopPropagation();
    const { path = "", item } = input.dataset;
    const edited = item && document instanceof Actor ? document.items.get(item) : document;
    if (!edited?.isOwner || input.dataset.replaced !== undefined) return;
    input.ariaInvalid = "true";
    void reportingRefusals(async () => {
      const value = valueIn(input);
      vet?.(changeAt(edited, path, value));
      input.ariaInvalid = null;
      input.dataset.saved = input.value;
      await queueSave(() => update(edited, changeAt(edited, path, value)));
    });
  });
}

/** Leaves a part out of a redraw while its text editor is open. Saving the text redraws it. */
export function skipOpenEditors(options: object, parts: Readonly<Record<string, HTMLElement>>): void {
  const drawing = options as { parts?: string[] };
  drawing.parts = drawing.parts?.filter((id) => !parts[id]?.querySelector("prose-mirror.active"));
}

export const enriched = (document: EditedDocument, html: string): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });
