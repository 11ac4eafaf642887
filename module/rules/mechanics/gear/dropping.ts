import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { droppedKey, isDropped, isNatural, type Weapon, weaponLabel } from "../../model/gear/weapon.ts";

/** The weapon that a character stands to lose: the first on their sheet that is still in their hands. */
export const heldWeaponOf = (character: Character): Weapon | undefined =>
  character.build.weapons.find((weapon) => !isNatural(weapon) && !isDropped(character, weapon.id));

/** With no weapon, the card leaves it to the table what was dropped. */
export function dropWeapon(ctx: RowContext, who: string, weapon: Weapon | undefined): void {
  if (weapon) addHistory(ctx, who, { what: droppedKey(weapon.id) });
  ctx.note(who, "disarmed", { item: weapon ? weaponLabel(weapon) : "part.heldItem" });
}
