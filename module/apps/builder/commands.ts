import { notify, t } from "../../text/words.ts";
import { blueprintOf } from "./blueprints.ts";
import { blank, copyOf, insert, insertAfter, move, remove } from "./edits.ts";
import { titleOf } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { pieceOf, slotOf, trailTo, within, type Piece } from "./pieces.ts";
import type { Workbench } from "./workbench.ts";

/** A press of one of the builder's buttons. */
export interface Press {
  readonly bench: Workbench;
  readonly layout: Layout;
  readonly key: string;
  readonly name: string;
  /** The kind of effect to add, or the menu that a cleared field goes back to. */
  readonly value: string;
  /** Says where the keyboard goes next: to the first field inside this element, or else to the element. */
  readonly focus: (id: string) => void;
}

type Commands = Readonly<Record<string, (press: Press) => unknown>>;

/** Shared by every builder, so that a piece of one item can be pasted into another. */
export const clipboard: { piece?: Piece } = {};

const NEW_POWER = { img: "icons/svg/aura.svg", ranks: 1 };

const pieceIn = ({ bench, key }: Press): Piece | undefined => trailTo(bench.saved, key)[0];

function put(press: Press, piece: Piece, edit = insert(press.key, press.name, piece)): Promise<unknown> {
  const saving = press.bench.edit(edit);
  press.layout.menu = undefined;
  press.layout.open.add(piece.key);
  press.focus(`${piece.key}-body`);
  return saving;
}

/** These change only what is in view, so anyone who can see the item may use them. */
export const LOOKING: Commands = {
  fold: ({ layout, key }) => layout.toggle(key),
  foldAll: ({ layout, bench }) => (layout.open.size ? layout.open.clear() : layout.unfoldAll(bench.saved)),
  foldTable: ({ layout }) => (layout.tableFolded = !layout.tableFolded),
  evolve: ({ layout }) => (layout.evolved = !layout.evolved),
  copy(press) {
    const piece = pieceIn(press);
    clipboard.piece = piece ?? clipboard.piece;
    if (piece) notify("info", t("builder.copied", { name: titleOf(piece) }));
  },
  showMistake({ bench, layout, focus }) {
    const { mistakes } = bench.review();
    for (const piece of within(bench.saved).toReversed())
      for (const name of ["kind", ...Object.keys(blueprintOf(piece).fields)].toReversed()) {
        if (!mistakes.has(slotOf(piece, name))) continue;
        layout.reveal(bench.saved, piece.key, name);
        focus(slotOf(piece, name));
      }
  },
};

export const CHANGING: Commands = {
  menu({ layout, key, focus }) {
    layout.menu = layout.menu === key ? undefined : key;
    focus(`${key}-menu`);
  },
  addField({ layout, key, name, focus }) {
    layout.added.add(slotOf({ key }, name));
    layout.menu = undefined;
    focus(slotOf({ key }, name));
  },
  dropField(press) {
    const { bench, layout, key, name, value, focus } = press;
    const piece = pieceIn(press);
    const initial = piece && blueprintOf(piece).fields[name]?.initial;
    layout.added.delete(slotOf({ key }, name));
    bench.type({ key, name, typed: typeof initial === "boolean" ? initial : String(initial), done: true });
    focus(`${value}-open`);
    return bench.settle();
  },
  add(press) {
    const holder = pieceIn(press);
    const sort = (holder && blueprintOf(holder).lists[press.name]) ?? "effect";
    const values =
      sort === "effect"
        ? { kind: press.value }
        : { name: t(`entry.${sort}.one`), ...(sort === "carried" && NEW_POWER) };
    return put(press, pieceOf(sort, blank(sort, values)));
  },
  paste: (press) => clipboard.piece && put(press, copyOf(clipboard.piece)),
  duplicate(press) {
    const piece = pieceIn(press);
    const copy = piece && copyOf(piece);
    return copy && put(press, copy, insertAfter(press.key, copy));
  },
  up: ({ bench, key }) => bench.edit(move(key, -1)),
  down: ({ bench, key }) => bench.edit(move(key, 1)),
  remove({ bench, key, focus }) {
    focus("undo");
    return bench.edit(remove(key));
  },
  undo: ({ bench }) => bench.undo(),
  discard: ({ bench }) => bench.drafts.clear(),
};
