import { literalLabel } from "../../core/parts.ts";
import { Refusal, refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { whyCannotPay } from "../../mechanics/energy/sources.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import type { EnergySource } from "../../model/gear/energy-source.ts";
import { isAlwaysOn, whyFeatIsSpent } from "../../model/powers/feat-uses.ts";
import { activityOf } from "../definition/needs.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { timeOf } from "../definition/stats.ts";
import { useComponent } from "./component.ts";
import { allowsOveruse, cooldownLeft, recoveryLeft } from "./recovery.ts";

/** Takes the action, or refuses a use that the character is in no state to make. */
export function checkAble(ctx: RowContext, who: string, prepared: PreparedPower, source: EnergySource): void {
  const { power, scope } = prepared;
  const user = ctx.get(who);
  const slots = { name: ctx.nameOf(who), power: literalLabel(power.name) };

  const { cost: energy = 0 } = scope;
  if (isAlwaysOn(power)) refuse("reactive", slots);
  const lack = whyCannotPay(user, power, source, energy);
  if (lack) throw new Refusal({ ...lack, slots: { ...lack.slots, ...slots } });
  const spent = whyFeatIsSpent(user, power, scope);
  if (spent) ctx.forbid(spent.key, spent.slots);
  takeAction(ctx, who, activityOf(power, timeOf(prepared)));
  const seconds = Math.max(cooldownLeft(user, power), allowsOveruse(power) ? 0 : recoveryLeft(user, power));
  if (seconds) ctx.forbid("recovering", { ...slots, seconds });
  useComponent(ctx, who, power);
  if (ongoingOn(ctx, who).some((mark) => mark.wild && mark.power?.id === power.id))
    ctx.forbid("surgingAlready", slots);
}
