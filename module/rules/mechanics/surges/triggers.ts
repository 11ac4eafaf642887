import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { hasTrait } from "../../model/characters/special-traits.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";

export const SURGE_TRIGGERS = ["effort", "fumble", "stunned", "stress"] as const;
export type SurgeTrigger = (typeof SURGE_TRIGGERS)[number];

export const SURGE_STUN = "cause.surgeStun";
export const STRESS = "cause.stress";

export const triggerFact = (trigger: SurgeTrigger): string => `surge-${trigger}`;

export const canSurge = (ctx: RowContext, who: string): boolean =>
  ctx.campaign.surges && hasTrait(ctx.get(who), "surges");

export function provokeSurge(ctx: RowContext, who: string, trigger: SurgeTrigger): void {
  if (canSurge(ctx, who)) ctx.defer(who, triggerFact(trigger));
}

/** Stunned and awake, by anything but a surge. */
export function isShaken(character: Character): boolean {
  const conditions = conditionSummary(character);
  return (
    !conditions.has("unconscious") && conditions.causes("stunned").some(({ cause }) => cause !== SURGE_STUN)
  );
}

export const isStressed = ({ marks }: Character): boolean => marks.some(({ cause }) => cause === STRESS);

export const surgeOnFumble: RuleStep<[Check, Verdict]> = {
  name: "surges",
  run(ctx, { who, withPower }, { natural }) {
    if (withPower && natural === 1) provokeSurge(ctx, who, "fumble");
  },
};

/** A stun that lasts calls for only the one save, when it begins. */
export const surgeOnStun: RuleStep<[Character, ConditionMark]> = {
  name: "surges",
  run(ctx, before) {
    if (!isShaken(before) && isShaken(ctx.get(before.id))) provokeSurge(ctx, before.id, "stunned");
  },
};
