import morphdom from "morphdom";
import { dataOf } from "../../data/actors.ts";
import { gearIn } from "../../data/gear.ts";
import { reportingRefusals } from "../../play/asking.ts";
import { type Reason, reasonAgainst } from "../../rules/core/refusal.ts";
import type { WorldNames } from "../../rules/powers/definition/spelling.ts";
import { templatePath } from "../../system.ts";
import { counted, notify, reasonText, t } from "../../text/words.ts";
import { closestTo, isDoubleClick } from "../clicks.ts";
import { checkAlterable } from "../gear-items.ts";
import { keepSelection } from "../redraw.ts";
import { Autocomplete, type FieldElement } from "./autocomplete.ts";
import { clipboard, EDIT_COMMANDS, VIEW_COMMANDS } from "./commands.ts";
import type { DraftEditor } from "./draft-editor.ts";
import { FoldState, groupKey } from "./fold-state.ts";
import { helpView, tableView } from "./footer-view.ts";
import { editorFor, storeDrafts } from "./item-store.ts";
import { labelOf } from "./labels.ts";
import { misspellings, NO_NAMES } from "./misspellings.ts";
import { bodyView } from "./node-view.ts";
import { type BuilderNode, fieldKey, subtreeOf } from "./nodes.ts";
import { nodeSchemaOf, type NodeType } from "./schemas.ts";
import { nodeWarnings } from "./scopes.ts";
import { worldNames } from "./world-names.ts";

const { getTemplate, loadTemplates } = foundry.applications.handlebars;

const PARTIALS = ["body", "card", "field", "list"].map(
  (name) => [`os/builder/${name}`, templatePath(`builder/${name}`)] as const,
);

const CONTROL = "[data-field]";
const FIRST_GROUPS = ["ap", "cost", "aim", "rolls"];

/**
 * The forms for one item's rules. They are patched in place and never replaced, so that a save, by this user or
 * another, takes away no caret, open list or half-made click.
 */
export class Builder {
  readonly #item: Item.Implementation;
  readonly #template: (view: object) => string;
  readonly #editor: DraftEditor;
  readonly #layout = new FoldState();
  #host: HTMLElement | undefined;
  #wantsEditing = false;
  #autocomplete: Autocomplete | undefined;
  /** The node that was last worked on. */
  #touched = "";
  #nextFocus: string | undefined;
  /** Read only once a name is met that the game itself does not have. */
  #names: WorldNames | undefined;
  #drawing: "due" | "now" | undefined;
  /** What was last drawn, unless the user or the sheet may have changed the forms since. */
  #markup: string | undefined;

  static async load(item: Item.Implementation, sort: NodeType): Promise<Builder> {
    await loadTemplates(Object.fromEntries(PARTIALS));
    return new Builder(item, sort, await getTemplate(templatePath("builder/builder")));
  }

  private constructor(item: Item.Implementation, sort: NodeType, template: (view: object) => string) {
    [this.#item, this.#template, this.#editor] = [item, template, editorFor(item, sort)];
    const { saved, drafts } = this.#editor;
    for (const { key, name } of drafts.values()) this.#layout.reveal(saved, key, name);
    if (!saved.lists.effects?.length)
      for (const group of FIRST_GROUPS)
        if (group in nodeSchemaOf(saved).groups) this.#layout.open.add(groupKey(saved, group));
  }

  get #editing(): boolean {
    return this.#wantsEditing && !reasonAgainst(() => checkAlterable(gearIn(this.#item)));
  }

  /** Draws the item as it is now. */
  show(host: HTMLElement, editing: boolean): void {
    if (host !== this.#host) this.#listen(host);
    [this.#host, this.#wantsEditing, this.#markup] = [host, editing, undefined];
    this.#editor.sync();
    if (this.#names) this.#readNames();
    // What waited may have become valid.
    if (this.#editing && this.#editor.drafts.size)
      this.#run(() => this.#editor.saveValidDrafts(!this.#autocomplete));
    this.#draw();
  }

  /** Saves what is valid as the sheet closes, and says so if anything is left. */
  async close(): Promise<void> {
    this.#host = this.#autocomplete = undefined;
    if (this.#editing) await reportingRefusals(() => this.#editor.saveValidDrafts(true));
    storeDrafts(this.#item, this.#editor);
    if (this.#editor.drafts.size) notify("warn", t("builder.kept", { name: this.#item.name }));
  }

  #readNames(): void {
    void worldNames(this.#item.actor).then((names) => {
      this.#names = names;
      this.#redraw();
    });
  }

  #misspellings(root: BuilderNode): Map<string, Reason> {
    const found = misspellings(root, this.#names ?? NO_NAMES);
    if (this.#names || !found.size) return found;
    this.#readNames();
    return new Map();
  }

  #view(id: string): object {
    const [editor, layout, editing, autocomplete] = [
      this.#editor,
      this.#layout,
      this.#editing,
      this.#autocomplete,
    ];
    const { typed, valid, errors, orphans } = editor.review();
    const misspelt = this.#misspellings(typed);
    const state = {
      editing,
      layout,
      errors,
      misspellings: misspelt,
      drafts: editor.drafts,
      clipboard: clipboard.node,
    };
    const ancestry = autocomplete?.ancestryIn(typed);
    const held = [...editor.drafts].some(([slot]) => errors.has(slot));
    const fixed = this.#wantsEditing && reasonAgainst(() => checkAlterable(gearIn(this.#item)));
    return {
      ...{ id, editing, held, key: typed.key, canUndo: editor.canUndo, unfolded: layout.open.size > 0 },
      body: bodyView([typed], { ...state, offer: autocomplete?.offer }),
      fixed: fixed && reasonText(fixed),
      mistakes: errors.size > 0 && counted("builder.mistakes", errors.size),
      misspelt: misspelt.size > 0 && {
        first: [...misspelt.keys()][0],
        text: counted("builder.misspelt", misspelt.size),
      },
      warnings: [...new Set(subtreeOf(editor.saved).flatMap(nodeWarnings).map(reasonText))],
      strays: orphans.map(({ name, typed }) =>
        t("builder.stray", { field: labelOf("", name), text: String(typed) }),
      ),
      help: autocomplete && ancestry && helpView(ancestry, autocomplete.name),
      table: tableView(valid, this.#touched, layout, dataOf(this.#item.actor)?.stats),
    };
  }

  #patch(host: HTMLElement, markup: string): void {
    const focused = host.querySelector<HTMLElement>(":focus");
    const fresh = host.ownerDocument.createElement("div");
    fresh.innerHTML = this.#markup = markup;
    const restoreSelection = keepSelection(host);
    this.#drawing = "now";
    morphdom(host, fresh, { childrenOnly: true });
    // An element that is moved loses the focus.
    if (focused?.isConnected) focused.focus({ preventScroll: true });
    restoreSelection(host);
    this.#drawing = undefined;
  }

  #draw(): void {
    const host = this.#host;
    storeDrafts(this.#item, this.#editor);
    if (!host) return;
    const { ownerDocument: page, id } = host;
    const markup = this.#template(this.#view(id));
    if (markup !== this.#markup) this.#patch(host, markup);
    host.querySelector(".os-words [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    const next = this.#nextFocus && page.getElementById(`${id}-${this.#nextFocus}`);
    this.#nextFocus = undefined;
    if (!next) return;
    const target = next.querySelector<HTMLElement>(CONTROL) ?? next.querySelector("button") ?? next;
    next.scrollIntoView({ block: "nearest" });
    target.focus();
    if (target.matches("input") && ["name", "id"].includes(target.dataset.field ?? ""))
      (target as HTMLInputElement).select();
  }

  #redraw(): void {
    if (this.#drawing) return;
    this.#drawing = "due";
    queueMicrotask(() => {
      this.#drawing = undefined;
      this.#draw();
    });
  }

  /** Shows a change at once, and again when it has been stored or refused. */
  #run(change: () => unknown): void {
    void reportingRefusals(change).finally(() => this.#redraw());
    this.#redraw();
  }

  #record(control: FieldElement, done: boolean): void {
    const { key = "", field: name = "" } = control.dataset;
    if (!this.#editing) return;
    const typed = control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
    this.#editor.type({ key, name, typed, done });
    // An emptied field would otherwise vanish under the caret.
    this.#layout.added.add(fieldKey({ key }, name));
    this.#run(() => done && this.#editor.saveValidDrafts());
  }

  #finish({ control, key, name }: Autocomplete): void {
    if (this.#editor.drafts.has(fieldKey({ key }, name))) this.#record(control, true);
    this.#autocomplete?.close();
    this.#redraw();
  }

  #onClick(event: MouseEvent): void {
    const word = closestTo(event, "[data-word]")?.dataset.word;
    if (word) this.#autocomplete?.accept(Number(word));
    const button = closestTo(event, "[data-do]");
    const { do: id = "", key = "", name = "", value = "" } = button?.dataset ?? {};
    const command = VIEW_COMMANDS[id] ?? (this.#editing ? EDIT_COMMANDS[id] : undefined);
    // The second click of two may land on the next node's button.
    const isSlip = isDoubleClick(event) && id in EDIT_COMMANDS && id !== "undo";
    if (!command || isSlip || button?.ariaDisabled === "true") return;
    this.#touched = key || this.#touched;
    const focus = (next: string): void => void (this.#nextFocus = next);
    this.#run(() => command({ editor: this.#editor, layout: this.#layout, key, name, value, focus }));
  }

  #onKey(event: KeyboardEvent): void {
    const [autocomplete, { menu }] = [this.#autocomplete, this.#layout];
    if (event.isComposing) return;
    if (autocomplete?.press(event.key, this.#editor.saved)) this.#redraw();
    else if (event.key === "Enter" && autocomplete?.control.type === "text") this.#finish(autocomplete);
    else if (event.key === "Escape" && menu) {
      [this.#layout.menu, this.#nextFocus] = [undefined, `${menu}-open`];
      this.#redraw();
    } else {
      if (!autocomplete?.offer || !/^(Arrow(Left|Right)|Home|End)$/.test(event.key)) return;
      autocomplete.close();
      this.#redraw();
      return;
    }
    // Foundry would close the window on Escape, and submit it on Enter.
    event.preventDefault();
    event.stopPropagation();
  }

  #listen(host: HTMLElement): void {
    const controlOf = (event: Event): FieldElement | undefined =>
      closestTo(event, CONTROL) as FieldElement | undefined;
    host.addEventListener("input", (event) => {
      const control = controlOf(event);
      if (!control) return;
      this.#markup = undefined;
      this.#record(control, control.type !== "text" && control.type !== "textarea");
      this.#autocomplete?.suggest(this.#editor.saved, false);
    });
    // The sheet would submit its whole form.
    host.addEventListener("change", (event) => event.stopPropagation());
    host.addEventListener("focusin", (event) => {
      const control = controlOf(event);
      if (!control || this.#drawing === "now") return;
      this.#autocomplete = new Autocomplete(control);
      this.#touched = this.#autocomplete.key;
      this.#redraw();
    });
    host.addEventListener("focusout", () => {
      if (!this.#autocomplete || this.#drawing === "now") return;
      this.#finish(this.#autocomplete);
      this.#autocomplete = undefined;
    });
    // Picking a name with the mouse leaves the focus in its field.
    host.addEventListener("mousedown", (event) => closestTo(event, ".os-words") && event.preventDefault());
    host.addEventListener("click", (event) => this.#onClick(event));
    host.addEventListener("keydown", (event) => this.#onKey(event));
  }
}
