import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import {
  type ConditionMark,
  type EffortCost,
  isCondition,
  type OngoingEffect,
} from "../../model/marks/mark.ts";
import { die } from "../conditions/death.ts";
import { addCondition } from "../conditions/marks.ts";
import { removeMark } from "../marks/ongoing.ts";

export const FATIGUE_STEPS = ["fatigued", "exhausted", "unconscious"] as const;
export const LAST_DITCH_STEPS = ["staggered", "disabled", "dying", "dead"] as const;

const CAUSE = "cause.effort";

/** The steps of fatigue that are still ahead of a character. */
export function fatigueAhead(character: Character): readonly (typeof FATIGUE_STEPS)[number][] {
  const conditions = conditionSummary(character);
  return FATIGUE_STEPS.slice(conditions.has("unconscious") ? 3 : Math.min(2, conditions.tier("fatigue")));
}

const stepOf = ({ condition }: ConditionMark): number => FATIGUE_STEPS.findIndex((id) => id === condition);

/** Exertion conditions, worst first. */
export const exertionOf = ({ marks }: Character): ConditionMark[] =>
  marks
    .filter(isCondition)
    .filter(({ held, pinned }) => held === "exertion" && !pinned)
    .sort((a, b) => stepOf(b) - stepOf(a));

/** Takes an Exertion condition one step back. */
export function easeFatigue(ctx: RowContext, who: string, mark: ConditionMark): void {
  const lighter = FATIGUE_STEPS[stepOf(mark) - 1];
  const hasLighter = ctx.get(who).marks.some((other) => isCondition(other) && other.condition === lighter);
  if (lighter && !hasLighter) ctx.editMark(who, mark, { condition: lighter });
  else removeMark(ctx, who, mark);
}

/** The conditions that a toll will bring on a character. Death makes the lesser steps moot. */
export function conditionsOfEffort(character: Character, { fatigue, lastDitch = 0 }: EffortCost): string[] {
  const harm = LAST_DITCH_STEPS.slice(0, lastDitch);
  return [...fatigueAhead(character).slice(0, fatigue), ...(harm.includes("dead") ? ["dead"] : harm)];
}

function payEffortCost(ctx: RowContext, who: string, toll: EffortCost): void {
  for (const condition of conditionsOfEffort(ctx.get(who), toll)) {
    const exertion = FATIGUE_STEPS.some((step) => step === condition);
    if (condition === "dead") die(ctx, who, { cause: CAUSE });
    else
      addCondition(ctx, who, condition, {
        cause: CAUSE,
        ...(exertion && { held: "exertion", firm: toll.firm }),
      });
  }
}

/** Puts off the costs of an effort that lasts no longer than its card. */
export function deferEffortCost(
  ctx: RowContext,
  who: string,
  { fatigue, lastDitch = 0, firm }: EffortCost,
): void {
  if (fatigue) ctx.defer(who, "fatigue", fatigue);
  if (lastDitch) ctx.defer(who, "lastDitch", lastDitch);
  if (firm) ctx.defer(who, "firm");
}

export const effortCostAfterAction: RuleStep<[string, Readonly<Facts>]> = {
  name: "effort",
  run: (ctx, who, { fatigue = 0, lastDitch, firm }) =>
    payEffortCost(ctx, who, { fatigue, lastDitch, firm: firm ? true : undefined }),
};

export const effortCostAtEnd: RuleStep<[string, OngoingEffect]> = {
  name: "effort",
  run(ctx, who, { toll }) {
    if (toll) payEffortCost(ctx, who, toll);
  },
};
