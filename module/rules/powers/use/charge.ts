import { isBlank, valueOf } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { RowContext } from "../../engine/row-context.ts";
import { removeMark } from "../../mechanics/marks/ongoing.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { isRated } from "../../model/ratings/ratings.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { damageOf } from "../definition/stats.ts";

const USUAL_ROUNDS = 3;

export const chargeOf = (stats: StatSource, power: string): OngoingEffect | undefined =>
  ongoingOf(stats).find((mark) => mark.charging && mark.power?.id === power);

/** A power can say how long it may be charged. Otherwise anyone with a rating can charge what deals damage. */
export function mostCharge(user: StatSource, { power, scope }: PreparedPower): number {
  if (!isBlank(power.charging)) return Math.max(0, valueOf(power.charging, scope));
  // A charge goes into the use itself, and not into what that leaves standing.
  const atOnce = power.effects.filter(
    ({ kind }) => kind !== "zone" && kind !== "trigger" && kind !== "summon",
  );
  return isRated(user) && scope.cost && damageOf(atOnce, scope) ? USUAL_ROUNDS : 0;
}

/** Lets go of what has been charged, and returns the rounds of it that were paid for at this use's cost. */
export function releaseCharge(ctx: RowContext, who: string, { power, scope }: PreparedPower): number {
  const mark = chargeOf(ctx.get(who), power.id);
  if (!mark) return 0;
  removeMark(ctx, who, mark);
  const paidFor = scope.cost ? Math.floor((mark.power?.energy ?? 0) / scope.cost) : Infinity;
  const rounds = Math.min(mark.points ?? 0, paidFor);
  if (rounds) ctx.note(who, "released", { seconds: rounds * ROUND, times: rounds + 1 });
  return rounds;
}
