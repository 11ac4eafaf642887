import { findId } from "../../../core/input.ts";
import type { Part } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import type { Character } from "../../../model/characters/character.ts";
import { attackBonusParts } from "../../../model/checks/attack-profile.ts";
import { isAtHand } from "../../../model/gear/holdings.ts";
import { FISTS, UNARMED, type Weapon, weaponLabel } from "../../../model/gear/weapon.ts";
import { profileOfWeapon } from "../weapons/profile.ts";
import { weaponOf } from "../weapons/strike.ts";
import type { CombatActionIntent, CombatActionOption, OptionValues } from "./combat-action.ts";

/** The melee weapons that a character holds and that pass a test, and then their bare hands. */
export const meleeWeaponsOf = (character: Character, suits = (_: Weapon): boolean => true): Weapon[] => [
  ...character.build.weapons.filter(
    (one) => one.handling === "melee" && isAtHand(character, one.id) && suits(one),
  ),
  FISTS,
];

/** The attack bonus with a weapon, or else with the one that is chosen by default. */
export const meleeBonusParts = (actor: Character, weapon = meleeWeaponsOf(actor)[0] ?? FISTS): Part[] =>
  attackBonusParts(actor, profileOfWeapon(actor, weapon));

export const weaponOption = (suits?: (weapon: Weapon) => boolean): CombatActionOption => ({
  name: "weapon",
  type: "choice",
  choices: (actor) => meleeWeaponsOf(actor, suits).map((weapon) => [weapon.id, weaponLabel(weapon)]),
});

/** Bare hands, for an action that offers no choice. */
export const weaponIn = (actor: Character, options?: OptionValues): Weapon =>
  weaponOf(actor, String(options?.weapon ?? UNARMED));

/** The target's item that an action names, by id or name, or else the first. */
export function pickedItem<T extends { id: string; name: string }>(
  ctx: RowContext,
  { targets: [target = ""], options }: CombatActionIntent,
  items: readonly T[],
  whyNone: string,
): T {
  const typed = options?.item;
  const slots = { target: ctx.nameOf(target) };
  if (!items.length) refuse(whyNone, slots);
  return items.find(({ id, name }) => !typed || findId(typed, [id, name])) ?? refuse("notInView", slots);
}

export const chosenWeapon = (ctx: RowContext, { actor, options }: CombatActionIntent): Weapon =>
  weaponIn(ctx.get(actor), options);
