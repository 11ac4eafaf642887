import { named } from "../../core/parts.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { isNeutralized, unfocusedBy } from "../../mechanics/conditions/suppression.ts";
import { whyNot } from "../../mechanics/energy/sources.ts";
import { checkNotConcentrating, runningOn } from "../../mechanics/marks/ongoing.ts";
import type { Need } from "../../model/actions/action.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import type { Source } from "../../model/gear/energy-source.ts";
import { NATURES } from "../../model/gear/special-effects.ts";
import { isAggressive, type Power } from "../../model/powers/power.ts";
import type { Shaped } from "../definition/prepared.ts";
import { timeOf } from "../definition/stats.ts";
import { allowsOveruse, cooldownLeft, recoveryLeft } from "./recovery.ts";

function needsOf(power: Power): Need[] {
  const physical: Need[] = isAggressive(power) ? ["body", "movement"] : ["body"];
  return [
    ...(power.mental ? [] : physical),
    ...(power.spoken ? (["speech"] as const) : []),
    ...((!power.device && NATURES[power.specialEffect].needs) || []),
  ];
}

/** Takes the action, or refuses a use that the character is in no state to make. */
export function checkAble(play: Play, who: string, form: Shaped, source: Source): void {
  const { power, scope } = form;
  const user = play.get(who);
  const slots = { name: play.nameOf(who), power: named(power.name) };
  const afflictions = afflictionsOf(user);
  const { cost: energy = 0 } = scope;
  if (power.reactive) refuse("reactive", slots);
  const lack = whyNot(user, power, source, energy);
  if (lack) throw new Refusal({ ...lack, slots: { ...lack.slots, ...slots } });
  takeAction(play, who, { takes: timeOf(form), needs: needsOf(power), inSpiteOfHolds: true });
  checkNotConcentrating(play, who, power.id);
  if (isNeutralized(user) && !power.innate)
    play.forbid("cannotUse", { ...slots, condition: afflictions.label("suppression") });
  const tree = isAggressive(power) || power.specialEffect === "telekinetic" ? unfocusedBy(user) : undefined;
  if (tree) play.forbid("cannotUse", { ...slots, condition: afflictions.label(tree) });
  const seconds = Math.max(cooldownLeft(user, power), allowsOveruse(power) ? 0 : recoveryLeft(user, power));
  if (seconds) play.forbid("recovering", { ...slots, seconds });
  if (runningOn(play, who).some((mark) => mark.wild && mark.power?.id === power.id))
    play.forbid("surgingAlready", slots);
}
