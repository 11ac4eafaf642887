import type { Counter, HistoryEntry } from "../model/characters/character.ts";
import type { Construct } from "../model/characters/construct.ts";
import type { Gear, GearSettings, GearStocks } from "../model/gear/gear.ts";
import type { ConditionMark, Mark, OngoingEffect } from "../model/marks/mark.ts";

type Editable = Pick<
  ConditionMark,
  "condition" | "next" | "deathCheck" | "pinned" | "noticedBy" | "ends" | "since" | "complex" | "order"
> &
  Pick<OngoingEffect, "surge" | "tick" | "linger" | "upkeep" | "concentration" | "bearers">;

/** Fields of a mark. Null stands for a field that is absent. */
export type MarkPatch = { readonly [K in keyof Editable]?: Editable[K] | null };

/** The numbers on a mark that rise and fall. */
export type Tally = "points" | "failures";

interface ChangeBase {
  /** Left out on a card when it is the character of the row. */
  readonly who?: string;
}

/** Everything that play can do to the world. Each one has an inverse. */
export type Change = ChangeBase &
  (
    | { readonly t: "counter"; readonly counter: Counter; readonly by: number }
    | { readonly t: "mark"; readonly mark: Mark; readonly by: number }
    | { readonly t: "time"; readonly by: number }
    | {
        readonly t: "tally";
        readonly id: string;
        readonly tally: Tally;
        readonly count?: string;
        readonly by: number;
      }
    | { readonly t: "edit"; readonly id: string; readonly from: MarkPatch; readonly to: MarkPatch }
    | { readonly t: "deed"; readonly deed: HistoryEntry; readonly by: number }
    | {
        readonly t: "move";
        readonly piece: string;
        /** Where it starts from. Cards of format 2 do not say. */
        readonly at?: readonly [x: number, y: number, elevation: number];
        readonly dx: number;
        readonly dy: number;
        readonly dz?: number;
      }
    | { readonly t: "stock"; readonly item: string; readonly stock: keyof GearStocks; readonly by: number }
    | {
        readonly t: "tune";
        readonly item: string;
        readonly from: Partial<GearSettings>;
        readonly to: Partial<GearSettings>;
      }
    | {
        readonly t: "hand";
        readonly item: string;
        readonly from: string;
        readonly to: string;
        readonly as: string;
      }
    /** Takes some of a stack into a new one, `as`. A negative number puts them back. */
    | { readonly t: "split"; readonly item: string; readonly as: string; readonly by: number }
    /** Takes an item out of the world. `source` is its document as JSON, from which undo makes it again. */
    | { readonly t: "item"; readonly gear: Gear; readonly source?: string; readonly by: number }
    | {
        readonly t: "turn";
        readonly combat: string;
        readonly round: number;
        readonly from: string;
        readonly to: string;
      }
    | { readonly t: "summon"; readonly construct: Construct; readonly by: number }
    | { readonly t: "dial"; readonly dial: string; readonly from: number | null; readonly to: number | null }
  );

export function inverse(change: Change): Change {
  switch (change.t) {
    case "edit":
      return { ...change, from: change.to, to: change.from };
    case "dial":
      return { ...change, from: change.to, to: change.from };
    case "turn":
      return { ...change, from: change.to, to: change.from };
    case "tune":
      return { ...change, from: change.to, to: change.from };
    case "hand":
      return { ...change, from: change.to, to: change.from, item: change.as, as: change.item };
    case "move": {
      const { at, dx, dy, dz } = change;
      const end = at && ([at[0] + dx, at[1] + dy, at[2] + (dz ?? 0)] as const);
      return { ...change, at: end, dx: -dx, dy: -dy, dz: dz && -dz };
    }
    default:
      return { ...change, by: -change.by };
  }
}

function subjectOf(change: Change): string | undefined {
  if (change.t === "counter") return change.counter;
  if (change.t === "mark") return change.mark.id;
  return "id" in change ? change.id : undefined;
}

function merged(earlier: Change, later: Change): Change | undefined {
  if (earlier.t === "edit" && later.t === "edit")
    return { ...later, from: { ...later.from, ...earlier.from }, to: { ...earlier.to, ...later.to } };
  if (earlier.t === "counter" && later.t === "counter") return { ...later, by: earlier.by + later.by };
  if (earlier.t === "mark" && later.t === "mark" && earlier.by * later.by > 0)
    return { ...later, by: earlier.by + later.by };
  return undefined;
}

/** Adds a change to a list, folding it into the last one about the same thing where that loses nothing. */
export function append(changes: Change[], change: Change): void {
  const subject = subjectOf(change);
  const earlier =
    subject && changes.findLast((other) => other.who === change.who && subjectOf(other) === subject);
  const both = earlier && merged(earlier, change);
  if (both) changes[changes.indexOf(earlier)] = both;
  else changes.push(change);
}
