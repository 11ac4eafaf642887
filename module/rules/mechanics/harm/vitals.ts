import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import { addCondition, isDead, woundsOf } from "../conditions/marks.ts";
import { removeMark } from "../marks/ongoing.ts";

const heldByHitPoints = ({ marks }: Character): Mark[] =>
  marks.filter((mark) => isCondition(mark) && mark.held === "hitPoints");

/** Whether the marks of being at 0 hit points are missing, or have outstayed it. */
export const vitalsAreStale = (character: Character): boolean =>
  !isDead(character) && (character.counters.hitPoints === 0) !== heldByHitPoints(character).length > 0;

/** At 0 hit points a character is Wounded and Unconscious, until one is regained. */
export function settleVitals(ctx: RowContext, who: string): void {
  const character = ctx.get(who);
  if (!vitalsAreStale(character)) return;
  for (const mark of heldByHitPoints(character)) removeMark(ctx, who, mark);
  if (character.counters.hitPoints > 0) return;
  for (const condition of ["wounded", "unconscious"])
    addCondition(ctx, who, condition, { held: "hitPoints" });
}

/** Lethal damage at 0 hit points makes a stabilised character Wounded again. */
export function reopenWound(ctx: RowContext, who: string): void {
  const character = ctx.get(who);
  if (!character.counters.hitPoints && !woundsOf(character).length)
    addCondition(ctx, who, "wounded", { held: "hitPoints" });
}
