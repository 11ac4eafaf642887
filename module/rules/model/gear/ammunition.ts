import { normalizeId, normalizeTyped } from "../../core/input.ts";
import { sum } from "../../core/parts.ts";
import type { Character } from "../characters/character.ts";
import { findGear, type Gear, ofType } from "./gear.ts";
import { figureOf, type Weapon } from "./weapon.ts";

const kindOfRound = ({ ammunition }: Gear | Weapon): string => normalizeId(normalizeTyped(ammunition));

/** The ammunition that a character carries for a weapon. */
export const boxesFor = (holder: Character, weapon: Weapon): Gear[] =>
  ofType(holder, "ammunition").filter((box) => box.count > 0 && kindOfRound(box) === kindOfRound(weapon));

const isCounted = (holder: Character, { id }: Weapon): boolean => findGear(holder, id)?.endless === false;

/** Rounds that are carried outside the weapon. Infinity where they are not counted. */
export const spareRounds = (holder: Character, weapon: Weapon): number =>
  isCounted(holder, weapon) && kindOfRound(weapon)
    ? sum(boxesFor(holder, weapon).map(({ count }) => count))
    : Infinity;

/** What its magazine holds when full. It is 0 for a weapon with none, or whose shots are not counted. */
export const magazineOf = (holder: Character, weapon: Weapon): number =>
  isCounted(holder, weapon) ? figureOf(weapon, "magazine") : 0;

/** Rounds that can be fired with no pause: those in the magazine or, as for a bow, all that are carried. */
export function roundsReady(holder: Character, weapon: Weapon): number {
  const magazine = magazineOf(holder, weapon);
  const spent = findGear(holder, weapon.id)?.spent ?? 0;
  return magazine ? Math.max(0, magazine - spent) : spareRounds(holder, weapon);
}

export const canBeReloaded = (holder: Character, weapon: Weapon): boolean =>
  weapon.feed !== "consumed" && magazineOf(holder, weapon) > 0 && !!findGear(holder, weapon.id)?.spent;
