import { ROUND } from "../../core/measures.ts";
import { sum } from "../../core/parts.ts";
import { addHistory, countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character, HistoryEntry } from "../../model/characters/character.ts";
import { entriesThisRound, timesThisRound } from "../../model/characters/history.ts";
import { speedOf } from "../../model/characters/movement.ts";
import type { Point } from "../../model/map/map.ts";

/** The history entry for one drag of a token, with its feet and where it began. */
const DRAG = "drag";
/** The history entry for each move action that has gone on walking. */
export const WALKED = "walked";
/** The history entry for a bull rush or an overrun, which rules out a 5-foot step. */
export const RUSHED = "rushed";

/** The history entry for a drag that went further than a step, though it cost no more. */
export const SWIFT = "swift";
/** The history entry for the feet of a drag that a GM made. They do not count against a player's limit. */
export const PLACED = "placed";
/** The history entry for moves that came with a power. */
export const STRIDE = "stride";
/** The history entry for a climb, swim or jump. Its points are the feet into the turn at which the check runs out. */
const CLEARED = "cleared";

/** The actions that bring their own movement, and rule out a 5-foot step. */
const PACES = ["run", "withdraw", "charge", "check"] as const;
export type Pace = (typeof PACES)[number];

const STEP = 5;

export const dragsOf = (character: Character): HistoryEntry[] => entriesThisRound(character, DRAG);
const pointsOf = (entries: readonly HistoryEntry[]): number => sum(entries.map(({ points = 0 }) => points));

export const feetMoved = (character: Character): number => pointsOf(dragsOf(character));

export const feetPlaced = (character: Character): number => pointsOf(entriesThisRound(character, PLACED));

export const feetMovedLastRound = ({ deeds, now }: Character): number =>
  pointsOf(deeds.filter(({ what, time }) => what === DRAG && time === now[0] - ROUND));

/** How much further this turn's checks let a character climb, swim or jump. */
export const feetCleared = (character: Character): number =>
  Math.max(0, ...entriesThisRound(character, CLEARED).map(({ points = 0 }) => points - feetMoved(character)));

export function clearWay(ctx: RowContext, who: string, feet: number): void {
  const mover = ctx.get(who);
  countThisRound(ctx, who, CLEARED, { points: feetMoved(mover) + feetCleared(mover) + feet });
}

export const paceOf = (character: Character): Pace | undefined =>
  PACES.find((pace) => timesThisRound(character, pace));

/** The feet that have come with some other action: a run, a withdrawal, a charge, a check or a power. */
export function feetAtPace(character: Character): number {
  const strides = pointsOf(entriesThisRound(character, STRIDE));
  return (
    pointsOf(PACES.flatMap((pace) => entriesThisRound(character, pace))) +
    (strides && strides * speedOf(character))
  );
}

/** Whether a turn's whole movement is a 5-foot step. A diagonal counts, however the ruler measures it. */
export const isFiveFootStep = (character: Character, feet: number): boolean =>
  feet < 1.5 * STEP + 1 &&
  !paceOf(character) &&
  !timesThisRound(character, RUSHED) &&
  !timesThisRound(character, SWIFT);

/** The history entry for the feet that were left of a move when an attack ended it. */
const FORFEITED = "forfeited";

export const feetForfeited = (character: Character): number =>
  pointsOf(entriesThisRound(character, FORFEITED));

export function forfeitMove(ctx: RowContext, who: string): void {
  const mover = ctx.get(who);
  const paid = feetAtPace(mover) + movesWalked(mover) * speedOf(mover);
  const points = paid - feetMoved(mover) - feetForfeited(mover);
  if (movesWalked(mover) && points > 0) countThisRound(ctx, who, FORFEITED, { points });
}

/** The move actions that this turn's walking comes to. */
export function movesWalked(character: Character): number {
  const feet = feetMoved(character);
  const speed = speedOf(character);
  if (isFiveFootStep(character, feet) || feet <= feetAtPace(character)) return 0;
  // More than this says no more than that the turn is overspent.
  const most = 10;
  return speed
    ? Math.min(most, Math.ceil((feet + feetForfeited(character) - feetAtPace(character)) / speed))
    : 1;
}

/** It is kept for a round longer than the rest of the turn, since a flier's stall is judged then. */
export const dragEntry = (
  { fight, now: [time] }: Character,
  feet: number,
  { x, y }: Point,
): HistoryEntry | undefined =>
  fight && { what: DRAG, time, round: fight.round, points: feet, at: { x, y }, until: time + 2 * ROUND };

export function recordDrag(ctx: RowContext, who: string, feet: number, from: Point): void {
  const entry = dragEntry(ctx.get(who), feet, from);
  if (entry) addHistory(ctx, who, entry);
}

/** A run, a withdrawal or a charge is the whole of a turn's movement. */
export function checkUnmoved(ctx: RowContext, who: string, pace: Pace): void {
  const character = ctx.get(who);
  if (feetMoved(character) || paceOf(character))
    ctx.forbid("movedAlready", { name: ctx.nameOf(who), action: `combatAction.${pace}` });
}

export function setPace(ctx: RowContext, who: string, pace: Pace, feet: number): void {
  countThisRound(ctx, who, pace, { points: feet });
}
