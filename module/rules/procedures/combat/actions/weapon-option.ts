import type { RowContext } from "../../../engine/row-context.ts";
import type { Character } from "../../../model/characters/character.ts";
import { FISTS, isDropped, UNARMED, type Weapon, weaponLabel } from "../../../model/gear/weapon.ts";
import { weaponOf } from "../weapons/strike.ts";
import type { CombatActionIntent, CombatActionOption } from "./combat-action.ts";

/** The melee weapons that a character holds and that pass a test, and then their bare hands. */
export const meleeWeaponsOf = (character: Character, suits = (_: Weapon): boolean => true): Weapon[] => [
  ...character.build.weapons.filter(
    (one) => one.handling === "melee" && !isDropped(character, one.id) && suits(one),
  ),
  FISTS,
];

export const weaponOption = (suits?: (weapon: Weapon) => boolean): CombatActionOption => ({
  name: "weapon",
  type: "choice",
  choices: (actor) => meleeWeaponsOf(actor, suits).map((weapon) => [weapon.id, weaponLabel(weapon)]),
});

/** Bare hands, for an action that offers no choice. */
export const chosenWeapon = (ctx: RowContext, { actor, options }: CombatActionIntent): Weapon =>
  weaponOf(ctx.get(actor), String(options?.weapon ?? UNARMED));
