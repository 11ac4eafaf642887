import type { RowContext } from "../../engine/row-context.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { perceive } from "../../mechanics/senses/perception.ts";

/** The creatures that a character could pick out, nearest first: those on the map or, with no map, in the fight. */
export function creaturesAround(ctx: RowContext, who: string): string[] {
  const { state } = ctx;
  const present = state.tokensOf(who).length
    ? state.map?.tokens
    : state.snapshot.turnOrderOf?.(who)?.combatants;
  const feetTo = (other: string): number => gapBetween(ctx, who, other)?.feet ?? 0;
  return [...new Set(present?.flatMap((one) => one.who ?? []))]
    .filter((other) => {
      const character = other !== who && state.character(other);
      if (!character || isDead(character) || (character.build.construct && !character.build.speed))
        return false;
      return !state.isHidden(other) && perceive(ctx, who, other).sensed;
    })
    .toSorted((a, b) => feetTo(a) - feetTo(b));
}
