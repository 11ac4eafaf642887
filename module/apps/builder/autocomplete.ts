import type { RenderState, Ancestry } from "./field-view.ts";
import { fieldKey, ancestryOf, type BuilderNode } from "./nodes.ts";
import { scopesAround } from "./scopes.ts";
import { suggestionsFor, type Suggestions } from "./suggestions.ts";

export type FieldElement = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The field that has the focus, and the names that are on offer there. */
export class Autocomplete {
  readonly control: FieldElement;
  readonly key: string;
  readonly name: string;
  #suggestions: Suggestions | undefined;
  #active = -1;

  constructor(control: FieldElement) {
    this.control = control;
    this.key = control.dataset.key ?? "";
    this.name = control.dataset.field ?? "";
  }

  get offer(): RenderState["offer"] {
    const words = this.#suggestions?.words ?? [];
    return words.length ? { slot: fieldKey(this, this.name), words, active: this.#active } : undefined;
  }

  /** From the field's node outward. */
  ancestryIn(root: BuilderNode): Ancestry | undefined {
    const [node, ...outer] = ancestryOf(root, this.key);
    return node && [node, ...outer];
  }

  suggest(root: BuilderNode, asked: boolean): void {
    const { value: text, selectionStart, type } = this.control as HTMLInputElement;
    const ancestry = type === "text" ? this.ancestryIn(root) : undefined;
    const scope = ancestry && scopesAround(ancestry, this.name).at(-1);
    const at = { text, asked, caret: selectionStart ?? text.length };
    this.#suggestions = ancestry && scope && suggestionsFor(ancestry, this.name, scope, at);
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

  /** Handles a key for the list of suggestions. Returns whether the key was used for that. */
  press(key: string, root: BuilderNode): boolean {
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
