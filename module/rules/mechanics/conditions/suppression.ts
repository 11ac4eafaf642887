import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Verdict } from "../../model/checks/check.ts";
import {
  focusBlocker,
  isNeutralized,
  NEUTRALIZED_TIER,
  suppressionOf,
} from "../../model/conditions/power-limits.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { ConditionMark, OngoingEffect } from "../../model/marks/mark.ts";
import { levelFor } from "../../model/powers/levels.ts";
import { rollD20 } from "../checks/roll.ts";
import { endEffect, ongoingOn } from "../marks/ongoing.ts";
import { isDead } from "./marks.ts";

const DRAINED_TIER = 2;
const DC_BY_HAND = 15;

function rankCheck(ctx: RowContext, who: string, ranks: number, withPower: boolean): Verdict {
  const causes = conditionSummary(ctx.get(who)).worst("suppression");
  const dc = Math.max(...causes.map((mark) => mark.dc ?? DC_BY_HAND));
  const parts = [["part.ranks", ranks] as const];
  return rollD20(ctx, {
    who,
    kind: "power",
    name: "activation",
    label: "roll.activation",
    parts,
    dc,
    withPower,
  });
}

/** The ranks that get through a Suppressed or Drained character's activation check. */
export function ranksAvailable(ctx: RowContext, who: string, ranks: number): number {
  const tier = suppressionOf(ctx.get(who));
  if (!tier || tier >= NEUTRALIZED_TIER) return ranks;
  const { success, margin } = rankCheck(ctx, who, ranks, true);
  if (!success) return 0;
  return tier === DRAINED_TIER ? Math.min(ranks, margin) : ranks;
}

function survivesDraining(
  ctx: RowContext,
  who: string,
  { ranks, level }: NonNullable<OngoingEffect["power"]>,
): boolean {
  return levelFor(Math.min(ranks, rankCheck(ctx, who, ranks, false).margin)) >= level;
}

/** Ends the running powers that a new condition leaves the character unable to hold. */
export const dropPowers: RuleStep<[Character, ConditionMark]> = {
  name: "powers",
  run(ctx, before) {
    const who = before.id;
    const after = ctx.get(who);
    const drained = suppressionOf(after) === DRAINED_TIER && suppressionOf(before) < DRAINED_TIER;
    const unfocused = isDead(after) || focusBlocker(after) !== undefined;
    for (const mark of ongoingOn(ctx, who)) {
      const { power, upkeep, concentration, wild } = mark;
      const own = power && !power.innate && !mark.maker;
      const lapses = unfocused && (upkeep ?? concentration) && !wild;
      if (lapses || (own && (isNeutralized(after) || (drained && !survivesDraining(ctx, who, power))))) {
        ctx.note(who, "powerLost", { power: mark.cause });
        endEffect(ctx, who, mark);
      }
    }
  },
};
