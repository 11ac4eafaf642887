import type { Label } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isBoosted } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { lacksScore } from "../../model/creatures/creature.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import { die } from "../conditions/death.ts";
import { addCondition, isDead, woundsOf } from "../conditions/marks.ts";
import { removeMark } from "../marks/ongoing.ts";

const heldByHitPoints = ({ marks }: Character): Mark[] =>
  marks.filter((mark) => isCondition(mark) && mark.held === "hitPoints");

const isDestroyed = ({ build, counters }: Character): boolean =>
  lacksScore(build, "con") && !build.construct && !counters.health;

/** Whether the marks of being at 0 hit points are missing, or have outstayed it. */
export const vitalsAreStale = (character: Character): boolean =>
  !isDead(character) &&
  (isDestroyed(character) || (character.counters.hitPoints === 0) !== heldByHitPoints(character).length > 0);

/** At 0 hit points a character is Wounded and Unconscious, until one is regained. With no Con, 0 Health is the end. */
export function settleVitals(ctx: RowContext, who: string, cause?: Label): void {
  const character = ctx.get(who);
  if (!vitalsAreStale(character)) return;
  if (isDestroyed(character)) {
    die(ctx, who, { cause });
    return;
  }
  for (const mark of heldByHitPoints(character)) removeMark(ctx, who, mark);
  if (character.counters.hitPoints > 0) return;
  for (const condition of ["wounded", isBoosted(character, "staysConscious") ? "staggered" : "unconscious"])
    addCondition(ctx, who, condition, { held: "hitPoints" });
}

/** Lethal damage at 0 hit points makes a stabilised character Wounded again. */
export function reopenWound(ctx: RowContext, who: string): void {
  const character = ctx.get(who);
  if (!character.counters.hitPoints && !woundsOf(character).length)
    addCondition(ctx, who, "wounded", { held: "hitPoints" });
}
