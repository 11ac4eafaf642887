import morphdom from "morphdom";
import { dataOf } from "../../data/actors.ts";
import { gearIn } from "../../data/gear.ts";
import { reportingRefusals } from "../../play/asking.ts";
import { reasonAgainst } from "../../rules/core/refusal.ts";
import { templatePath } from "../../system.ts";
import { counted, notify, reasonText, t } from "../../text/words.ts";
import { closestTo, isRepeat } from "../clicks.ts";
import { checkAlterable } from "../gear-items.ts";
import { blueprintOf, type Sort } from "./blueprints.ts";
import { CHANGING, clipboard, LOOKING } from "./commands.ts";
import { helpView, tableView } from "./footer-view.ts";
import { benchFor, shelve } from "./item-bench.ts";
import { labelOf } from "./labels.ts";
import { groupKey, Layout } from "./layout.ts";
import { bodyView } from "./piece-view.ts";
import { slotOf } from "./pieces.ts";
import { Typing, type Control } from "./typing.ts";
import type { Workbench } from "./workbench.ts";

const { getTemplate, loadTemplates } = foundry.applications.handlebars;

const PARTIALS = ["body", "card", "field", "list"].map(
  (name) => [`os/builder/${name}`, templatePath(`builder/${name}`)] as const,
);

const CONTROL = "[data-field]";
const FIRST_GROUPS = ["ap", "cost", "aim", "rolls"];

/**
 * The forms for one item's workings. They are patched in place and never replaced, so that a save, by this user or
 * another, takes away no caret, open list or half-made click.
 */
export class Builder {
  readonly #item: Item.Implementation;
  readonly #template: (view: object) => string;
  readonly #bench: Workbench;
  readonly #layout = new Layout();
  #host: HTMLElement | undefined;
  #wantsEditing = false;
  #typing: Typing | undefined;
  /** The piece that was last worked on. */
  #touched = "";
  #nextFocus: string | undefined;
  #drawing: "due" | "now" | undefined;

  static async load(item: Item.Implementation, sort: Sort): Promise<Builder> {
    await loadTemplates(Object.fromEntries(PARTIALS));
    return new Builder(item, sort, await getTemplate(templatePath("builder/builder")));
  }

  private constructor(item: Item.Implementation, sort: Sort, template: (view: object) => string) {
    [this.#item, this.#template, this.#bench] = [item, template, benchFor(item, sort)];
    const { saved, drafts } = this.#bench;
    for (const { key, name } of drafts.values()) this.#layout.reveal(saved, key, name);
    if (!saved.lists.effects?.length)
      for (const group of FIRST_GROUPS)
        if (group in blueprintOf(saved).groups) this.#layout.open.add(groupKey(saved, group));
  }

  get #editing(): boolean {
    return this.#wantsEditing && !reasonAgainst(() => checkAlterable(gearIn(this.#item)));
  }

  /** Draws the item as it is now. */
  show(host: HTMLElement, editing: boolean): void {
    if (host !== this.#host) this.#listen(host);
    [this.#host, this.#wantsEditing] = [host, editing];
    this.#bench.sync();
    // What waited may have become sound.
    if (this.#editing && this.#bench.drafts.size) this.#run(() => this.#bench.settle(!this.#typing));
    this.#draw();
  }

  /** Saves what is sound as the sheet closes, and says so if anything is left. */
  async close(): Promise<void> {
    this.#host = this.#typing = undefined;
    if (this.#editing) await reportingRefusals(() => this.#bench.settle(true));
    shelve(this.#item, this.#bench);
    if (this.#bench.drafts.size) notify("warn", t("builder.kept", { name: this.#item.name }));
  }

  #view(id: string): object {
    const [bench, layout, editing, typing] = [this.#bench, this.#layout, this.#editing, this.#typing];
    const { typed, sound, mistakes, strays } = bench.review();
    const drawing = { editing, layout, mistakes, drafts: bench.drafts, clipboard: clipboard.piece };
    const trail = typing?.trailIn(typed);
    const held = [...bench.drafts].some(([slot]) => mistakes.has(slot));
    const fixed = this.#wantsEditing && reasonAgainst(() => checkAlterable(gearIn(this.#item)));
    return {
      ...{ id, editing, held, key: typed.key, canUndo: bench.canUndo, unfolded: layout.open.size > 0 },
      body: bodyView([typed], { ...drawing, offer: typing?.offer }),
      fixed: fixed && reasonText(fixed),
      mistakes: mistakes.size > 0 && counted("builder.mistakes", mistakes.size),
      strays: strays.map(({ name, typed }) =>
        t("builder.stray", { field: labelOf("", name), text: String(typed) }),
      ),
      help: typing && trail && helpView(trail, typing.name),
      table: tableView(sound, this.#touched, layout, dataOf(this.#item.actor)?.stats),
    };
  }

  #draw(): void {
    const host = this.#host;
    shelve(this.#item, this.#bench);
    if (!host) return;
    const { ownerDocument: page, id } = host;
    const focused = host.querySelector<HTMLElement>(":focus");
    const fresh = page.createElement("div");
    fresh.innerHTML = this.#template(this.#view(id));
    this.#drawing = "now";
    morphdom(host, fresh, { childrenOnly: true });
    // An element that is moved loses the keyboard.
    if (focused?.isConnected) focused.focus({ preventScroll: true });
    this.#drawing = undefined;
    host.querySelector(".os-words [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    const next = this.#nextFocus && page.getElementById(`${id}-${this.#nextFocus}`);
    this.#nextFocus = undefined;
    if (!next) return;
    const target = next.querySelector<HTMLElement>(CONTROL) ?? next.querySelector("button") ?? next;
    next.scrollIntoView({ block: "nearest" });
    target.focus();
    if (target.dataset.field === "name") (target as HTMLInputElement).select();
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

  #record(control: Control, done: boolean): void {
    const { key = "", field: name = "" } = control.dataset;
    if (!this.#editing) return;
    const typed = control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
    this.#bench.type({ key, name, typed, done });
    // An emptied field would otherwise vanish under the caret.
    this.#layout.added.add(slotOf({ key }, name));
    this.#run(() => done && this.#bench.settle());
  }

  #finish({ control, key, name }: Typing): void {
    if (this.#bench.drafts.has(slotOf({ key }, name))) this.#record(control, true);
    this.#typing?.close();
    this.#redraw();
  }

  #onClick(event: MouseEvent): void {
    const word = closestTo(event, "[data-word]")?.dataset.word;
    if (word) this.#typing?.accept(Number(word));
    const button = closestTo(event, "[data-do]");
    const { do: id = "", key = "", name = "", value = "" } = button?.dataset ?? {};
    const command = LOOKING[id] ?? (this.#editing ? CHANGING[id] : undefined);
    // The second click of two may land on the next piece's button.
    const isSlip = isRepeat(event) && id in CHANGING && id !== "undo";
    if (!command || isSlip || button?.ariaDisabled === "true") return;
    this.#touched = key || this.#touched;
    const focus = (next: string): void => void (this.#nextFocus = next);
    this.#run(() => command({ bench: this.#bench, layout: this.#layout, key, name, value, focus }));
  }

  #onKey(event: KeyboardEvent): void {
    const [typing, { menu }] = [this.#typing, this.#layout];
    if (event.isComposing) return;
    if (typing?.press(event.key, this.#bench.saved)) this.#redraw();
    else if (event.key === "Enter" && typing?.control.type === "text") this.#finish(typing);
    else if (event.key === "Escape" && menu) {
      [this.#layout.menu, this.#nextFocus] = [undefined, `${menu}-open`];
      this.#redraw();
    } else {
      if (!typing?.offer || !/^(Arrow(Left|Right)|Home|End)$/.test(event.key)) return;
      typing.close();
      this.#redraw();
      return;
    }
    // Foundry would close the window on Escape, and submit it on Enter.
    event.preventDefault();
    event.stopPropagation();
  }

  #listen(host: HTMLElement): void {
    const controlOf = (event: Event): Control | undefined => closestTo(event, CONTROL) as Control | undefined;
    host.addEventListener("input", (event) => {
      const control = controlOf(event);
      if (!control) return;
      this.#record(control, control.type !== "text" && control.type !== "textarea");
      this.#typing?.suggest(this.#bench.saved, false);
    });
    // The sheet would submit its whole form.
    host.addEventListener("change", (event) => event.stopPropagation());
    host.addEventListener("focusin", (event) => {
      const control = controlOf(event);
      if (!control || this.#drawing === "now") return;
      this.#typing = new Typing(control);
      this.#touched = this.#typing.key;
      this.#redraw();
    });
    host.addEventListener("focusout", () => {
      if (!this.#typing || this.#drawing === "now") return;
      this.#finish(this.#typing);
      this.#typing = undefined;
    });
    // Picking a name with the mouse leaves the keyboard in its field.
    host.addEventListener("mousedown", (event) => closestTo(event, ".os-words") && event.preventDefault());
    host.addEventListener("click", (event) => this.#onClick(event));
    host.addEventListener("keydown", (event) => this.#onKey(event));
  }
}
