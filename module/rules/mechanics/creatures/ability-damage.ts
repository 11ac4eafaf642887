import { DAY, ROUND } from "../../core/measures.ts";
import { type Label, total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { scoreParts } from "../../model/characters/stats.ts";
import type { Ability } from "../../model/characters/traits.ts";
import { BEFORE_TURNS } from "../../model/time/moment.ts";
import { die } from "../conditions/death.ts";
import { addCondition } from "../conditions/marks.ts";
import { ongoingOn, startEffect } from "../marks/ongoing.ts";

export interface AbilityLoss {
  readonly ability: Ability;
  readonly points: number;
  readonly permanent: boolean;
  readonly cause: Label;
  readonly img?: string;
}

const ROUNDS_IN_A_DAY = DAY / ROUND;

/** The damage to one ability shares a mark, since one point of it returns each day whatever caused it. */
function addToDamage(ctx: RowContext, who: string, { ability, points, cause, img }: AbilityLoss): void {
  const held = ongoingOn(ctx, who).find(
    ({ drains, returns, power }) => drains === ability && returns === ROUNDS_IN_A_DAY && !power,
  );
  if (held) ctx.change(who, { t: "tally", id: held.id, tally: "points", by: points });
  else {
    const tick = ctx.get(who).now[0] + DAY;
    startEffect(ctx, who, { cause, img, points, drains: ability, returns: ROUNDS_IN_A_DAY, tick });
  }
}

/** What poison and disease do. A Constitution of 0 kills, and any other 0 leaves its victim helpless until a point returns. */
export function damageAbility(ctx: RowContext, who: string, loss: AbilityLoss): void {
  const { ability, points, permanent, cause, img } = loss;
  if (permanent) startEffect(ctx, who, { cause, img, points, drains: ability });
  else addToDamage(ctx, who, loss);
  ctx.secretNote(who, permanent ? "drained" : "abilityDamaged", { trait: `ability.${ability}`, points });
  if (total(scoreParts(ctx.get(who), ability)) > 0) return;
  if (ability === "con") {
    die(ctx, who, { cause });
    return;
  }
  const marks = ongoingOn(ctx, who).filter(({ drains }) => drains === ability);
  const tick = marks.find((mark) => mark.tick !== undefined)?.tick;
  const lasts = tick === undefined ? { anchor: marks.at(-1)?.id } : { ends: [tick, BEFORE_TURNS] as const };
  for (const condition of ["helpless", "immobile"]) addCondition(ctx, who, condition, { cause, ...lasts });
}
