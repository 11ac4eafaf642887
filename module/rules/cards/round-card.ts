import { ROUND } from "../core/measures.ts";
import type { Change } from "../engine/changes.ts";
import { type Line, type RollLine, type Row, targetIndex } from "../engine/outcome.ts";
import { conditionOf } from "../model/conditions/table.ts";
import { isCondition } from "../model/marks/mark.ts";
import type { CombatRound, RoundEntry, TimeIntent } from "../procedures/time/passing.ts";
import type { Card } from "./card.ts";

/** The round whose upkeep and recovery a card gathers, if it is such a card. */
export const roundOf = ({ intent }: Card): TimeIntent["round"] =>
  intent.type === "time" ? intent.round : undefined;

export const roundEntryOf = (card: Card, row: Row): RoundEntry | undefined =>
  roundOf(card)?.entries[targetIndex(row)];

/** A check against dying, or for control of a surge. */
export const isStruggle = ({ label }: RollLine): boolean => ["roll.dying", "roll.control"].includes(label);

function isNotableLine(line: Line): boolean {
  if (line.t === "note") return ["lapses", "told"].includes(line.key) || line.private === true;
  return line.t === "roll" && isStruggle(line);
}

function isNotableChange(change: Change): boolean {
  if (change.t === "mark") return change.by > 0 && (isCondition(change.mark) || "surge" in change.mark);
  if (change.t !== "edit") return change.t === "move" || (change.t === "summon" && change.by > 0);
  const from = change.from.condition;
  const to = change.to.condition;
  return Boolean(from && to && conditionOf({ condition: to }).tier > conditionOf({ condition: from }).tier);
}

const isDieOf = ({ key }: Row, name: string): boolean => name.startsWith(`${key}-`);

/** The rows of a turn that ask nothing and hold no news, such as upkeep paid and Recovery checks. */
export function routineRows({ intent, rows, dice }: Card): Row[] {
  if (intent.type !== "time" || (intent.elapsed ?? 0) > ROUND) return [];
  // Dice that rows share keep them on one card.
  if (!Object.keys(dice).every((name) => rows.some((row) => isDieOf(row, name)))) return [];
  return rows.filter(
    ({ state, lines, changes }) =>
      state === "applied" && !lines.some(isNotableLine) && !changes.some(isNotableChange),
  );
}

export const withOnlyRows = (card: Card, rows: readonly Row[]): Card => ({
  ...card,
  rows,
  dice: Object.fromEntries(
    Object.entries(card.dice).filter(([name]) => rows.some((row) => isDieOf(row, name))),
  ),
});

interface Grown {
  readonly card: Card;
  /** What a die of the turn is called on the round's card. */
  readonly renameDie: (name: string) => string;
}

/** Puts the rows of a turn at the end of a round's card, or starts one. Each row takes a new key, and so do its dice. */
export function addToRound(
  before: Card | undefined,
  turn: Card,
  round: CombatRound,
  entryFor: (row: Row) => RoundEntry,
): Grown {
  const targets = before?.intent.targets ?? [];
  const keys = new Map(turn.rows.map(({ key }, index) => [key, `t${targets.length + index}`]));
  const rename = (name: string): string => name.replace(/^t\d+/, (key) => keys.get(key) ?? key);
  const rows = turn.rows.map((row) => ({
    ...row,
    key: rename(row.key),
    lines: row.lines.map((line) => (line.t === "roll" ? { ...line, die: rename(line.die) } : line)),
  }));
  const dice = Object.entries(turn.dice).map(([name, faces]) => [rename(name), faces] as const);
  const entries = [...((before && roundOf(before)?.entries) ?? []), ...turn.rows.map(entryFor)];
  const card: Card = {
    ...(before ?? turn),
    intent: {
      type: "time",
      scene: turn.intent.scene,
      targets: [...targets, ...rows.map(({ who }) => who)],
      round: { ...round, entries },
    },
    dice: { ...before?.dice, ...Object.fromEntries(dice) },
    rows: [...(before?.rows ?? []), ...rows],
  };
  return { card, renameDie: rename };
}
