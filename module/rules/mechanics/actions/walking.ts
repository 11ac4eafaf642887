import { sum } from "../../core/parts.ts";
import { countThisRound } from "../../engine/history.ts";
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

/** The full-round actions that bring their own movement, and rule out a 5-foot step. */
const PACES = ["run", "withdraw", "charge"] as const;
export type Pace = (typeof PACES)[number];

const STEP = 5;

export const dragsOf = (character: Character): HistoryEntry[] => entriesThisRound(character, DRAG);
export const feetMoved = (character: Character): number =>
  sum(dragsOf(character).map(({ points = 0 }) => points));

export const paceOf = (character: Character): Pace | undefined =>
  PACES.find((pace) => timesThisRound(character, pace));

/** The feet that a run, a withdrawal or a charge has paid for. */
export const feetAtPace = (character: Character): number =>
  sum(PACES.flatMap((pace) => entriesThisRound(character, pace)).map(({ points = 0 }) => points));

/** Whether a turn's whole movement is a 5-foot step. A diagonal counts, however the ruler measures it. */
export const isFiveFootStep = (character: Character, feet: number): boolean =>
  feet < 1.5 * STEP + 1 && !paceOf(character) && !timesThisRound(character, RUSHED);

/** The move actions that this turn's walking comes to. */
export function movesWalked(character: Character): number {
  const [feet, speed] = [feetMoved(character), speedOf(character)];
  if (isFiveFootStep(character, feet) || feet <= feetAtPace(character)) return 0;
  // More than this says no more than that the turn is overspent.
  const most = 10;
  return speed ? Math.min(most, Math.ceil((feet - feetAtPace(character)) / speed)) : 1;
}

export function recordDrag(ctx: RowContext, who: string, feet: number, { x, y }: Point): void {
  countThisRound(ctx, who, DRAG, { points: feet, at: { x, y } });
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
