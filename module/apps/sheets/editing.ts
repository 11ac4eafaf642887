import { counterAt } from "../../data/actors.ts";
import { gearIn } from "../../data/gear.ts";
import type { CounterChange } from "../../documents/delegates.ts";
import { reportingRefusals, submitEdit } from "../../play/asking.ts";
import { changeCounterByHand } from "../../play/counters.ts";
import { editOf } from "../../play/edits.ts";
import { isSigned, parseNumber, readNumber } from "../../rules/core/input.ts";
import { type Label, literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { closestTo } from "../clicks.ts";

type EditedDocument = Actor.Implementation | Item.Implementation;
type Data = Record<string, unknown>;

const labelOf = (input: HTMLInputElement): Label =>
  literalLabel(input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? "");

/** Reads a typed number. In a gauge, a leading sign means "by this much". */
function numberIn(input: HTMLInputElement): number | null {
  const { value: text, defaultValue, placeholder, dataset } = input;
  if (placeholder && !text.trim()) return null;
  const what = labelOf(input);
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

const holdsList = (value: unknown): boolean =>
  Array.isArray(value) ||
  (typeof value === "object" && value !== null && Object.values(value).some(holdsList));

/** A list is stored whole, and play changes gear too, so such edits wait their turn and are merged. */
export async function update(document: EditedDocument, changes: Data): Promise<unknown> {
  const { system, ...rest } = foundry.utils.expandObject(changes) as { system?: object };
  const direct = document as { update: (changes: Data) => Promise<unknown> };
  if (!system || document.pack || !(holdsList(system) || gearIn(document))) return direct.update(changes);
  await submitEdit(editOf(document, system));
  return Object.keys(rest).length ? direct.update(rest) : document;
}

/** What was typed in a counter's box. A difference is cleared from it, so that the same one can be typed again. */
function counterChangeIn(input: HTMLInputElement): CounterChange {
  const to = numberIn(input) ?? 0;
  if (input.dataset.relative === undefined || !isSigned(input.value)) return { to };
  const by = readNumber(input.value, labelOf(input));
  input.value = input.defaultValue;
  return { by };
}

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
  vet: (changes: Data) => void,
  save: (edited: EditedDocument, changes: Data) => Promise<unknown>,
): void {
  part.addEventListener("change", (event) => {
    const input = closestTo(event, "[data-path]") as HTMLInputElement | undefined;
    if (!input) return;
    event.stopPropagation();
    // The first option of a list that adds an entry is only its prompt.
    if ("adds" in input.dataset && !input.value) return;
    const { path = "", item } = input.dataset;
    const edited = item && document instanceof Actor ? document.items.get(item) : document;
    if (!edited?.isOwner || input.dataset.replaced !== undefined) return;
    input.ariaInvalid = "true";
    void reportingRefusals(async () => {
      const counter = edited instanceof Actor ? counterAt(edited, path) : undefined;
      if (edited instanceof Actor && counter) {
        const change = counterChangeIn(input);
        input.ariaInvalid = null;
        input.dataset.saved = input.value;
        await changeCounterByHand(edited, counter, change);
        return;
      }
      const value = valueIn(input);
      vet(changeAt(edited, path, value));
      input.ariaInvalid = null;
      input.dataset.saved = input.value;
      await queueSave(() => save(edited, changeAt(edited, path, value)));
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
