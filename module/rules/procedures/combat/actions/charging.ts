import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes } from "../../../mechanics/positions/charge.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../../mechanics/positions/threat.ts";
import type { Character, StatSource } from "../../../model/characters/character.ts";
import { reachWith } from "../../../model/characters/reach.ts";
import { FISTS, isDropped, needsOfWeapon, type Weapon, weaponLabel } from "../../../model/gear/weapon.ts";
import type { AttackIntent } from "../weapon-attack.ts";
import { strikeWith, weaponOf } from "../weapons/strike.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";

const STOPPED = "stopped";

const meleeWeaponsOf = (character: Character): Weapon[] => [
  ...character.build.weapons.filter(({ id, handling }) => handling === "melee" && !isDropped(character, id)),
  FISTS,
];

const chosenWeapon = (ctx: RowContext, { actor, options }: CombatActionIntent): Weapon =>
  weaponOf(ctx.get(actor), String(options?.weapon));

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
  options: [
    {
      name: "weapon",
      type: "choice",
      choices: (actor) => meleeWeaponsOf(actor).map((weapon) => [weapon.id, weaponLabel(weapon)]),
    },
  ],
  activity: (actor, { weapon }) => ({
    takes: chargeTakes(actor),
    needs: needsOfWeapon(actor.build.weapons.find(({ id }) => id === weapon) ?? FISTS),
  }),

  open(ctx, intent) {
    const {
      actor,
      targets: [target = ""],
    } = intent;
    const stopped =
      !chargeAt(ctx, actor, target, reachWith(ctx.get(actor), chosenWeapon(ctx, intent))) ||
      (provokesUnarmed(ctx.get(actor), chosenWeapon(ctx, intent)) &&
        provokeAttacks(ctx, actor, { from: target }).stopped) ||
      ctx.rules.fireEvent(ctx, actor, "attacking");
    if (stopped) ctx.recordFact(STOPPED, 1);
  },

  target(ctx, intent, target) {
    if (!ctx.fact(STOPPED))
      strikeWith(ctx, intent.actor, chosenWeapon(ctx, intent), target, {
        circumstances: intent,
        modifiers: [CHARGE_BONUS],
      });
  },
};
