import { keysOf } from "../../core/records.ts";
import type { StatSource } from "../characters/character.ts";
import type { Doing } from "../checks/occasion.ts";
import { figureOf, isNatural, sizesOver, UNARMED, type Weapon } from "./weapon.ts";

/** What `using(name)` finds of a weapon in a character's hands. */
export function weaponTags(user: StatSource, weapon: Weapon): string[] {
  const { id, name, handling, proficiency, autofire, longarm } = weapon;
  const firearm = proficiency === "personalFirearms" || proficiency === "exoticFirearms";
  const traits = {
    weapon: true,
    ranged: handling !== "melee",
    unarmed: id === UNARMED,
    natural: isNatural(weapon),
    secondary: weapon.natural === "secondary",
    firearm,
    automatic: autofire !== "no",
    semiautomatic: firearm && autofire !== "only" && figureOf(weapon, "magazine") > 1,
    longarm,
    light: sizesOver(user, weapon) < 0,
    twoHanded: longarm || sizesOver(user, weapon) > 0,
  };
  return [name, handling, proficiency, ...keysOf(traits).filter((tag) => traits[tag])];
}

export const tagsOfDoing = (user: StatSource, { tags, weapon }: Doing): string[] => [
  ...tags,
  ...(weapon ? weaponTags(user, weapon) : []),
];
