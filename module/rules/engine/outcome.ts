import type { Benchmark } from "../core/ap-benchmarks.ts";
import type { Label, Part } from "../core/parts.ts";
import type { Slots } from "../core/refusal.ts";
import type { ActionRoll } from "../model/ap/action-result.ts";
import { type D20Roll, GM_ONLY } from "../model/checks/check.ts";
import type { Change } from "./changes.ts";

interface About {
  /** Left out when it is the character of the row. */
  readonly who?: string;
}

export interface RollLine extends D20Roll, About {
  readonly t: "roll";
}

export interface ActionLine extends ActionRoll, About {
  readonly t: "action";
}

export interface DiceLine extends About {
  readonly t: "dice";
  readonly label: Label;
  readonly formula: string;
  readonly faces: readonly number[];
  readonly total: number;
  /** The named bonuses that the formula includes. */
  readonly parts?: readonly Part[];
}

export interface HarmLine extends About {
  readonly t: "harm";
  readonly amount: number;
  readonly lethal: boolean;
  /** What each step of the harm path took off. */
  readonly steps: readonly Part[];
}

export interface NoteLine extends About {
  readonly t: "note";
  readonly key: string;
  readonly slots?: Slots;
  /** Gives away the character's numbers, so it is for those who may see the sheet. */
  readonly secret?: boolean;
  /** It is for the character's own player. */
  readonly private?: boolean;
  /** Some APs, to be shown in everyday units after the sentence. */
  readonly measure?: readonly [Benchmark, aps: number];
}

/** One entry in the explanation of a row. */
export type Line = RollLine | ActionLine | DiceLine | HarmLine | NoteLine;

/** A choice that a row cannot go on without. */
export interface Question {
  readonly name: string;
  readonly kind:
    | "death"
    | "skip"
    | "check"
    | "reaction"
    | "consent"
    | "lastDitch"
    | "overrun"
    | "item"
    | "opportunity"
    | "retarget";
  /** The reactions, weapons or targets on offer. The answer is the place of one, or -1 for none. */
  readonly offers?: readonly Label[];
  /** The answer is a number up to this. */
  readonly most?: number;
  readonly who: string;
}

/** `pending` waits for a GM's click, `waiting` for an answer, and `queued` for an earlier card's answer. */
export type RowState = "applied" | "pending" | "waiting" | "queued" | "undone";

export type Result = "hit" | "miss" | "critical" | "saved" | "failed" | "won" | "lost" | "negated" | "unable";

export type Facts = Record<string, number>;

/** What an action did to one character. */
export interface Row {
  readonly key: string;
  readonly who: string;
  readonly name: string;
  readonly hidden?: boolean;
  /** Those in its lines whom the players cannot see. */
  unnamed?: string[];
  state: RowState;
  result?: Result;
  readonly lines: Line[];
  readonly changes: Change[];
  /** What later rows need to know about this one. */
  facts?: Facts;
  question?: Question;
  /** The changes that undo could not take back whole. */
  skipped?: Change[];
}

/** The acting character's rows: costs before the targets, and consequences after them. */
export const OPENING = "open";
export const CLOSING = "close";

export const isTargetRow = ({ key }: { readonly key: string }): boolean => key !== OPENING && key !== CLOSING;

/** A target row's place among its intent's targets. */
export const targetIndex = ({ key }: { readonly key: string }): number => Number(key.slice(1));

/** Whether two rows are for the same target, and the first comes earlier. */
export const precedes = (row: Pick<Row, "key" | "who">, later: Pick<Row, "key" | "who">): boolean =>
  row.who === later.who && isTargetRow(row) && isTargetRow(later) && targetIndex(row) < targetIndex(later);

export type Dice = Record<string, readonly number[]>;
export type Choices = Record<string, unknown>;

/** The characters that a row has changed, or would. Only a GM can add or remove a token, or pass the turn. */
export function touchedBy(row: Row): string[] {
  const touched: string[] = [];
  for (const change of row.changes)
    if (change.t === "hand") touched.push(change.from, change.to);
    else touched.push(change.t === "summon" || change.t === "turn" ? GM_ONLY : (change.who ?? row.who));
  return touched;
}

export const hasContent = ({ state, lines, changes, facts, result }: Row): boolean =>
  state !== "applied" ||
  lines.length > 0 ||
  changes.length > 0 ||
  facts !== undefined ||
  result !== undefined;
