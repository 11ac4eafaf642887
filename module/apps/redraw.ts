import { closestTo } from "./clicks.ts";

/** Puts something back once the new part is on the page. */
export type Restore = (fresh: HTMLElement) => void;

type TextField = HTMLInputElement | HTMLTextAreaElement;

const TEXT_FIELD = "input[type=text][id], textarea[id]";

/** `:focus` would miss it while the browser's window is in the background. */
function focusedAmong<T extends HTMLElement>(elements: NodeListOf<T>): T | undefined {
  return [...elements].find((one) => one === one.ownerDocument.activeElement);
}

const fieldIn = (part: HTMLElement, id: string): TextField | null =>
  part.querySelector<TextField>(`#${CSS.escape(id)}`);

/** Foundry gives the focus back only to an element with an id. This finds a button again by its data. */
function keepButtonFocus(prior: HTMLElement): Restore {
  const keyOf = ({ dataset: { action, id, step, condition, tree } }: HTMLElement): string =>
    [action, id, step, condition, tree].join();
  const focused = focusedAmong(prior.querySelectorAll<HTMLElement>(":is(a, button):not([id])"));
  return (fresh) => {
    if (focused)
      [...fresh.querySelectorAll<HTMLElement>("a, button")]
        .find((one) => keyOf(one) === keyOf(focused))
        ?.focus({ preventScroll: true });
  };
}

function keepUnsavedText(prior: HTMLElement): Restore {
  const old = focusedAmong(prior.querySelectorAll<TextField>(TEXT_FIELD));
  if (!old || old.value === (old.dataset.saved ?? old.defaultValue)) return () => undefined;
  const { id, value } = old;
  // Taking a half-typed input off the page makes the browser send its change.
  old.dataset.replaced = "";
  return (fresh) => {
    const field: (HTMLElement & { value: string }) | null = fieldIn(fresh, id);
    if (!field) return;
    field.value = value;
    // Text put back by script does not count as typed, so the browser would send no change for it.
    const save = (): void => {
      if (field.value === value && field.dataset.saved !== value)
        field.dispatchEvent(new Event("change", { bubbles: true }));
    };
    field.addEventListener("blur", save);
    field.addEventListener("keydown", ({ key }) => key === "Enter" && save());
  };
}

/** Keeps the caret or the selected text of the field in use. Text that was all selected stays so, even if it changes. */
export function keepSelection(prior: HTMLElement): Restore {
  const old = focusedAmong(prior.querySelectorAll<TextField>(TEXT_FIELD));
  if (!old) return () => undefined;
  const { id, value, selectionStart, selectionEnd, selectionDirection } = old;
  return (fresh) => {
    const field = fieldIn(fresh, id);
    if (!field) return;
    const moved = (index: number | null): number | null =>
      index === value.length ? field.value.length : index;
    field.focus({ preventScroll: true });
    // An empty field counts as all selected.
    field.setSelectionRange(
      selectionStart && moved(selectionStart),
      moved(selectionEnd),
      selectionDirection ?? undefined,
    );
  };
}

/** Carries the focus, half-typed text and the selection from a part to the one that replaces it. */
export function keepInput(prior: HTMLElement): Restore {
  const steps = [keepButtonFocus(prior), keepUnsavedText(prior), keepSelection(prior)];
  return (fresh) => {
    for (const restore of steps) restore(fresh);
  };
}

/** The release may never come, as when a press turns into a drag. */
const LONGEST_CLICK_MS = 600;

/**
 * Pressing a button takes the focus from a field, which saves it and redraws the window. If the button were replaced
 * before it is released, the click would be lost. A redraw therefore waits for `finished`.
 */
export class PendingClick {
  finished: Promise<unknown> = Promise.resolve();

  watch(part: HTMLElement): void {
    part.addEventListener("pointerdown", (event) => {
      // An open list swallows the release.
      if (closestTo(event, "select")) return;
      const { promise, resolve } = Promise.withResolvers();
      this.finished = promise;
      setTimeout(resolve, LONGEST_CLICK_MS);
      part.ownerDocument.addEventListener("pointerup", () => setTimeout(resolve), {
        once: true,
        capture: true,
      });
    });
  }
}
