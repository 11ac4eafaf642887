import { literalLabel } from "../../core/parts.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { focusBlocker, isNeutralized } from "../../mechanics/conditions/suppression.ts";
import { whyCannotPay } from "../../mechanics/energy/sources.ts";
import { checkNotConcentrating, ongoingOn } from "../../mechanics/marks/ongoing.ts";
import type { Need } from "../../model/actions/action.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { EnergySource } from "../../model/gear/energy-source.ts";
import { SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import { isAggressive, type Power } from "../../model/powers/power.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { timeOf } from "../definition/stats.ts";
import { allowsOveruse, cooldownLeft, recoveryLeft } from "./recovery.ts";

function needsOf(power: Power): Need[] {
  const physical: Need[] = isAggressive(power) ? ["body", "movement"] : ["body"];
  return [
    ...(power.mental ? [] : physical),
    ...(power.spoken ? (["speech"] as const) : []),
    ...((!power.device && SPECIAL_EFFECT_RULES[power.specialEffect].needs) || []),
  ];
}

/** Takes the action, or refuses a use that the character is in no state to make. */
export function checkAble(ctx: RowContext, who: string, prepared: PreparedPower, source: EnergySource): void {
  const { power, scope } = prepared;
  const user = ctx.get(who);
  const slots = { name: ctx.nameOf(who), power: literalLabel(power.name) };
  const conditions = conditionSummary(user);
  const { cost: energy = 0 } = scope;
  if (power.reactive) refuse("reactive", slots);
  const lack = whyCannotPay(user, power, source, energy);
  if (lack) throw new Refusal({ ...lack, slots: { ...lack.slots, ...slots } });
  takeAction(ctx, who, { takes: timeOf(prepared), needs: needsOf(power), inSpiteOfHolds: true });
  checkNotConcentrating(ctx, who, power.id);
  if (isNeutralized(user) && !power.innate)
    ctx.forbid("cannotUse", { ...slots, condition: conditions.label("suppression") });
  const tree = isAggressive(power) || power.specialEffect === "telekinetic" ? focusBlocker(user) : undefined;
  if (tree) ctx.forbid("cannotUse", { ...slots, condition: conditions.label(tree) });
  const seconds = Math.max(cooldownLeft(user, power), allowsOveruse(power) ? 0 : recoveryLeft(user, power));
  if (seconds) ctx.forbid("recovering", { ...slots, seconds });
  if (ongoingOn(ctx, who).some((mark) => mark.wild && mark.power?.id === power.id))
    ctx.forbid("surgingAlready", slots);
}
