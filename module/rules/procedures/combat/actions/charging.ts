import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes } from "../../../mechanics/positions/charge.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { provokesUnarmed } from "../../../mechanics/positions/threat.ts";
import type { Character } from "../../../model/characters/character.ts";
import { FISTS, isDropped, UNARMED, type Weapon } from "../../../model/gear/weapon.ts";
import { strikeWith, weaponLabel } from "../weapon-attack.ts";
import type { CombatAction, CombatActionIntent } from "./combat-action.ts";

const STOPPED = "stopped";

const meleeWeaponsOf = (character: Character): Weapon[] => [
  ...character.build.weapons.filter(({ id, handling }) => handling === "melee" && !isDropped(character, id)),
  FISTS,
];

const chosenWeapon = (ctx: RowContext, { actor, options }: CombatActionIntent): Weapon =>
  [...ctx.get(actor).build.weapons, FISTS].find(({ id }) => id === options?.weapon) ?? refuse("itemGone");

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
    needs: [weapon === UNARMED ? "body" : "hands", "attention"],
  }),

  open(ctx, intent) {
    const {
      actor,
      targets: [target = ""],
    } = intent;
    const stopped =
      !chargeAt(ctx, actor, target) ||
      (provokesUnarmed(ctx.get(actor), chosenWeapon(ctx, intent)) &&
        provokeAttacks(ctx, actor, { from: target }).stopped) ||
      ctx.rules.fireEvent(ctx, actor, "attacking");
    if (stopped) ctx.recordFact(STOPPED, 1);
  },

  target(ctx, intent, target) {
    if (!ctx.fact(STOPPED))
      strikeWith(ctx, intent.actor, chosenWeapon(ctx, intent), target, {
        bonus: intent.bonus,
        modifiers: [CHARGE_BONUS],
      });
  },
};
