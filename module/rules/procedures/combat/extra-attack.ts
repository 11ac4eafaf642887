import type { ExtraAttack } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { isDown } from "../../mechanics/conditions/marks.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { hasOpportunity, spendOpportunity } from "../../mechanics/positions/opportunity.ts";
import { FISTS, needsOfWeapon, type Weapon } from "../../model/gear/weapon.ts";
import { attemptTrip, whyNotTripped } from "./actions/trip.ts";
import { meleeWeaponsOf } from "./actions/weapon-option.ts";
import { chooseNewTarget, targetsInReach } from "./weapons/retarget.ts";
import { strikeWith, weaponReaches } from "./weapons/strike.ts";

function targetsOf(ctx: RowContext, { who, target, at }: ExtraAttack, weapon: Weapon): string[] {
  if (at === "target") return target !== who && weaponReaches(ctx, who, weapon, target) ? [target] : [];
  const isBeside = (other: string): boolean =>
    gapBetween(ctx, who, other)?.close === true && !isDown(ctx.state.character(other));
  if (at === "adjacent") return targetsInReach(ctx, who, weapon, [], isBeside);
  const chosen = chooseNewTarget(ctx, who, weapon, [], (other) => other !== target && isBeside(other));
  return chosen ? [chosen] : [];
}

function tripAtOnce(ctx: RowContext, actor: string, target: string): void {
  const intent = { type: "combatAction", action: "trip", actor, targets: [target] } as const;
  if (!whyNotTripped(ctx, actor, target)) attemptTrip(ctx, intent, target);
}

/** Plays an attack that a feat or power has earned. It takes no action, and stays on the row that led to it. */
export function makeExtraAttack(ctx: RowContext, extra: ExtraAttack): void {
  const { who, what, cause, opportunity, wielded } = extra;
  const held = meleeWeaponsOf(ctx.get(who));
  const weapon = what === "trip" ? FISTS : (held.find(({ id }) => id === wielded?.item) ?? held[0] ?? FISTS);
  const { result } = ctx.row;
  for (const target of targetsOf(ctx, extra, weapon)) {
    const isAble =
      ctx.state.character(target) && !whyCannotAct(ctx.get(who), { needs: needsOfWeapon(weapon) });
    if (!isAble || (opportunity && !hasOpportunity(ctx, who, target))) continue;
    if (opportunity) spendOpportunity(ctx, who, target);
    ctx.note(who, "extraAttack", { power: cause, name: ctx.nameOf(target) });
    ctx.during(who, { tags: [what, ...(opportunity ? ["opportunity"] : [])] }, () => {
      if (what === "trip") tripAtOnce(ctx, who, target);
      else if (!ctx.rules.fireEvent(ctx, who, "attacking"))
        strikeWith(ctx, who, weapon, target, weapon.id === wielded?.item ? wielded : {});
    });
  }
  ctx.row.result = result;
}
