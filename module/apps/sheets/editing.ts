import { reportingRefusals } from "../../play/asking.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { closestTo } from "../clicks.ts";

type EditedDocument = Actor.Implementation | Item.Implementation;
type Data = Record<string, unknown>;

/** Reads a typed number. In a gauge, a leading sign means "by this much". */
function numberIn(input: HTMLInputElement): number | null {
  const { min = "-Infinity", max = "Infinity", relative, optional, halves } = input.dataset;
  const typed = input.value.replace(/\s/g, "").replace("−", "-");
  if (!typed && optional !== undefined) return null;
  const number = typed ? Number(halves === undefined ? typed : typed.replace(",", ".")) : NaN;
  if (relative !== undefined && /^[+-]/.test(typed) && Number.isInteger(number))
    return Math.clamp(Number(input.defaultValue) + number, Number(min), Number(max));
  const slots = {
    what: literalLabel(input.ariaLabel ?? input.labels?.[0]?.textContent.trim() ?? ""),
    value: literalLabel(input.value),
  };
  if (!Number.isInteger(halves === undefined ? number : 2 * number)) refuse("notANumber", slots);
  if (number < Number(min)) refuse("tooLow", { ...slots, min: Number(min) });
  return number > Number(max) ? refuse("tooHigh", { ...slots, max: Number(max) }) : number;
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

/** Carries half-typed text and its caret over a redraw. Returns what to call once the new part is in place. */
export function keepTyping(prior: HTMLElement): (fresh: HTMLElement) => void {
  const typing = prior.querySelector<HTMLInputElement>("input[data-path][type=text]:focus");
  if (!typing || typing.value === typing.defaultValue || typing.value === typing.dataset.saved)
    return () => undefined;
  const { id, value, selectionStart, selectionEnd } = typing;
  // Taking a half-typed input off the page makes the browser send its change.
  typing.dataset.replaced = "";
  return (fresh) => {
    const input = [...fresh.querySelectorAll("input")].find((one) => one.id === id);
    if (!input) return;
    input.value = value;
    input.focus({ preventScroll: true });
    input.setSelectionRange(selectionStart, selectionEnd);
    // Text put back by script does not count as typed, so the browser would send no change for it.
    const save = (): void => {
      if (input.value === value && input.dataset.saved !== value)
        input.dispatchEvent(new Event("change", { bubbles: true }));
    };
    input.addEventListener("blur", save);
    input.addEventListener("keydown", ({ key }) => key === "Enter" && save());
  };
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
