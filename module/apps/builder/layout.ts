import { blueprintOf } from "./blueprints.ts";
import { slotOf, trailTo, within, type Piece } from "./pieces.ts";

/** A group of fields folds by itself, like a piece. */
export const groupKey = (piece: Piece, group: string): string => slotOf(piece, `group-${group}`);

/** What the user has opened. None of it is stored. */
export class Layout {
  readonly open = new Set<string>();
  /** The slots of fields and lists that are in view although nothing is set in them. */
  readonly added = new Set<string>();
  /** The one menu of things to add that is open. */
  menu: string | undefined;
  /** Whether the table of levels is folded, and whether it counts every evolution as taken. */
  tableFolded = false;
  evolved = false;

  toggle(key: string): void {
    if (!this.open.delete(key)) this.open.add(key);
  }

  unfoldAll(root: Piece): void {
    for (const piece of within(root)) {
      this.open.add(piece.key);
      for (const group of Object.keys(blueprintOf(piece).groups)) this.open.add(groupKey(piece, group));
    }
  }

  /** Opens all that hides a piece, or one of its fields. */
  reveal(root: Piece, key: string, name = ""): void {
    const trail = trailTo(root, key);
    for (const piece of trail) this.open.add(piece.key);
    const [piece] = trail;
    for (const [group, names] of Object.entries(piece ? blueprintOf(piece).groups : {}))
      if (piece && names.includes(name)) this.open.add(groupKey(piece, group));
  }
}
