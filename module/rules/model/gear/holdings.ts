import { literalText, type Part } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { ongoingOf } from "../characters/boosts.ts";
import type { Character } from "../characters/character.ts";
import { classDefense } from "../characters/classes.ts";
import { grantsOf } from "../characters/grants.ts";
import { abilityPart } from "../characters/stats.ts";
import { type Size, SIZES } from "../characters/traits.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { findGear, type Gear, hitPointsLeft, isWorking, ofType } from "./gear.ts";
import { sizeOf } from "./prices.ts";
import { FISTS, isDropped, isNatural, sizesOver, type Weapon } from "./weapon.ts";

/** Whether a power has made an item part of its holder, so that it cannot be struck or taken. */
export const isFused = (holder: Character, item: string): boolean =>
  grantsOf(holder).some((grant) => grant.what === "fused" && (grant.item ?? item) === item);

export const isAtHand = (holder: Character, id: string): boolean => {
  const gear = findGear(holder, id);
  return !isDropped(holder, id) && (!gear || isWorking(gear));
};

const isLoose = (holder: Character, id: string): boolean =>
  !isDropped(holder, id) && !findGear(holder, id)?.grafted && !isFused(holder, id);

/** The running power that a held weapon stands for, if it is made of one. */
export const markBehind = (holder: Character, { id }: Weapon): OngoingEffect | undefined =>
  ongoingOf(holder).find((mark) => mark.id === id);

function asWeapon(gear: Gear): Weapon {
  const size = sizeOf(gear);
  return {
    ...{ ...FISTS, id: gear.id, name: gear.name, handling: "fired" },
    size: size === "fine" || size === "diminutive" ? "tiny" : size,
  };
}

/** All that a character could be disarmed of, each as a weapon: real ones, those that powers make, and devices. */
export const holdingsOf = (holder: Character): Weapon[] => [
  ...holder.build.weapons.filter((weapon) => !isNatural(weapon) && isLoose(holder, weapon.id)),
  ...ongoingOf(holder)
    .filter(({ triggers }) => triggers?.some(({ wielded }) => wielded))
    .map(({ id, cause }) => ({ ...FISTS, id, name: literalText(cause) ?? "" })),
  ...ofType(holder, "device")
    .filter(({ id }) => isLoose(holder, id))
    .map(asWeapon),
];

/** The gear that is in plain view on a character, and so can be struck. */
export function exposedGear(holder: Character): Gear[] {
  const held = holdingsOf(holder).map(({ id }) => id);
  const isWorn = ({ id, type, location, worn }: Gear): boolean =>
    (location !== "" || (type === "armor" && worn)) && isLoose(holder, id);
  return (holder.gear ?? []).filter(
    (gear) => hitPointsLeft(gear) > 0 && (held.includes(gear.id) || isWorn(gear)),
  );
}

export function sizeOfHeld({ build }: Character, weapon: Weapon): Size {
  const sizes = keysOf(SIZES);
  return (
    sizes[Math.max(0, sizes.indexOf(build.size) + sizesOver({ build, marks: [] }, weapon))] ?? "colossal"
  );
}

export function sizeOfItem(holder: Character, gear: Gear): Size {
  const weapon = holder.build.weapons.find(({ id }) => id === gear.id);
  return weapon ? sizeOfHeld(holder, weapon) : sizeOf(gear);
}

const HELD_OBJECT = 10;

export const defenseOfHeld = (holder: Character, size: Size): Part[] => [
  ["part.heldObject", HELD_OBJECT],
  ["part.size", SIZES[size].modifier],
  abilityPart(holder, "dex"),
  ...classDefense(holder.build.classes),
];
