import { refuse } from "../../../core/refusal.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes } from "../../../mechanics/positions/charge.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../../mechanics/positions/threat.ts";
import type { StatSource } from "../../../model/characters/character.ts";
import { reachWith } from "../../../model/characters/reach.ts";
import { needsOfWeapon, weaponLabel } from "../../../model/gear/weapon.ts";
import type { AttackIntent } from "../weapon-attack.ts";
import { strikeWith, weaponOf } from "../weapons/strike.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";
import { chosenWeapon, weaponIn, weaponOption } from "./weapon-option.ts";

/** The charge that ends in an attack. */
export function asCharge(user: StatSource, attack: AttackIntent): CombatActionIntent {
  const { item, full, offHand, autofire, thrown, ...rest } = attack;
  const weapon = weaponOf(user, item);
  if (weapon.handling !== "melee" || [full, offHand, autofire, thrown].some(Boolean))
    refuse("chargeIsOneBlow", { item: weaponLabel(weapon) });
  return { ...rest, type: "combatAction", action: "charge", options: { weapon: item } };
}

export const chargeAction: CombatAction = {
  group: "attack",
  aims: "one",
  attacks: true,
  options: [weaponOption()],
  activity: (actor, options) => ({
    takes: chargeTakes(actor),
    needs: needsOfWeapon(weaponIn(actor, options)),
  }),

  approach(ctx, intent, target) {
    const { actor } = intent;
    const weapon = chosenWeapon(ctx, intent);
    if (!chargeAt(ctx, actor, target, reachWith(ctx.get(actor), weapon))) return false;
    return !provokesUnarmed(ctx.get(actor), weapon) || !provokeAttacks(ctx, actor, { from: target }).stopped;
  },

  target(ctx, intent, target) {
    const weapon = chosenWeapon(ctx, intent);
    const modifiers = [CHARGE_BONUS];
    const event = { target, other: target, wielded: { item: weapon.id, modifiers } };
    if (!ctx.rules.fireEvent(ctx, intent.actor, "charges", event))
      strikeWith(ctx, intent.actor, weapon, target, { circumstances: intent, modifiers });
  },
};
