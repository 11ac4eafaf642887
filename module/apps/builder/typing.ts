import type { Drawing, Trail } from "./field-view.ts";
import { slotOf, trailTo, type Piece } from "./pieces.ts";
import { scopesAround } from "./scopes.ts";
import { suggestionsFor, type Suggestions } from "./suggestions.ts";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The field that has the keyboard, and the names that are on offer there. */
export class Typing {
  readonly control: Control;
  readonly key: string;
  readonly name: string;
  #suggestions: Suggestions | undefined;
  #active = -1;

  constructor(control: Control) {
    this.control = control;
    this.key = control.dataset.key ?? "";
    this.name = control.dataset.field ?? "";
  }

  get offer(): Drawing["offer"] {
    const words = this.#suggestions?.words ?? [];
    return words.length ? { slot: slotOf(this, this.name), words, active: this.#active } : undefined;
  }

  /** From the field's piece outward. */
  trailIn(root: Piece): Trail | undefined {
    const [piece, ...outer] = trailTo(root, this.key);
    return piece && [piece, ...outer];
  }

  suggest(root: Piece, asked: boolean): void {
    const { value: text, selectionStart, type } = this.control as HTMLInputElement;
    const trail = type === "text" ? this.trailIn(root) : undefined;
    const scope = trail && scopesAround(trail, this.name).at(-1);
    const at = { text, asked, caret: selectionStart ?? text.length };
    this.#suggestions = trail && scope && suggestionsFor(trail, this.name, scope, at);
    this.#active = asked ? 0 : -1;
  }

  accept(index: number): void {
    const { from = 0, to = 0, words = [] } = this.#suggestions ?? {};
    const word = words[index];
    if (!word) return;
    (this.control as HTMLInputElement).setRangeText(word.value, from, to, "end");
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  close(): void {
    this.#suggestions = undefined;
  }

  /** Works the list of names. Returns whether the key was used for that. */
  press(key: string, root: Piece): boolean {
    const count = this.offer?.words.length;
    if (!count) {
      if (key === "ArrowDown") this.suggest(root, true);
      return this.offer !== undefined;
    }
    if (key === "ArrowDown") this.#active = (this.#active + 1) % count;
    else if (key === "ArrowUp") this.#active = (Math.max(0, this.#active) + count - 1) % count;
    else if (key === "Escape") this.close();
    else if ((key === "Enter" || key === "Tab") && this.#active >= 0) this.accept(this.#active);
    else return false;
    return true;
  }
}
