import { clamp, type Part, total, withoutZeros } from "../../../core/parts.ts";
import type { Reason } from "../../../core/refusal.ts";
import { isBoosted } from "../../../model/characters/boosts.ts";
import type { Character, StatSource } from "../../../model/characters/character.ts";
import { boostWith } from "../../../model/characters/conditional-boosts.ts";
import { baseAttackParts } from "../../../model/characters/stats.ts";
import { routinesOf } from "../../../model/creatures/routines.ts";
import { weaponTags } from "../../../model/gear/weapon-tags.ts";
import {
  figureOf,
  isExplosive,
  isNatural,
  isSplash,
  sizesOver,
  UNARMED,
  type Weapon,
  weaponLabel,
} from "../../../model/gear/weapon.ts";

/** One of the attacks that an action makes. */
export interface Strike {
  readonly item: string;
  readonly modifiers?: readonly Part[];
  /** Points added to its damage. */
  readonly damage?: number;
  readonly offHand?: boolean;
  readonly tags?: readonly string[];
}

/** Its id among the sheet's actions, and on the hotbar. */
export const FULL_ATTACK = "fullAttack";

const STEP = 5;
const MOST_ITERATIVE = 4;
const MOST_OF_ONE_NATURAL = 20;
const TWO_WEAPONS = { primary: -6, offHand: -10, light: 2 } as const;

/** A second attack at a base attack bonus of +6, a third at +11 and a fourth at +16. */
export const iterativeAttacks = (user: StatSource): number =>
  clamp(Math.ceil(total(baseAttackParts(user)) / STEP), 1, MOST_ITERATIVE);

export const iterativePart = (earlier: number): Part => ["part.laterAttack", -STEP * earlier];

const isMelee = ({ handling }: Weapon): boolean => handling === "melee";

/** Whether it is aimed at one character at a time, as each attack of a full attack is. */
export const strikesSingly = (weapon: Weapon): boolean =>
  !isExplosive(weapon) && !isSplash(weapon) && weapon.autofire !== "only";

/** Why two weapons cannot be used together, if they cannot. */
export function whyNotPaired(user: Character, main: Weapon, other: Weapon): Reason | undefined {
  const slots = { item: weaponLabel(main), other: weaponLabel(other) };
  const heavy = [main, other].find((weapon) => sizesOver(user, weapon) > 0);
  if (heavy) return { key: "takesBothHands", slots: { item: weaponLabel(heavy) } };
  const same = main.id === other.id && main.id !== UNARMED;
  if (same || [main, other].some((weapon) => isNatural(weapon) || !strikesSingly(weapon)))
    return { key: "notPaired", slots };
  const mayMix = isBoosted(user, "offHandAttacks");
  return mayMix || isMelee(main) === isMelee(other) ? undefined : { key: "mixedPair", slots };
}

/** All of a creature's natural weapons that strike as this one does, in melee or at range, the primary ones first. */
function naturalStrikes({ build }: StatSource, chosen: Weapon): Strike[] {
  const rank = ({ id, natural }: Weapon): number =>
    (natural === "secondary" ? 2 : 0) + Number(id !== chosen.id);
  return build.weapons
    .filter((weapon) => isNatural(weapon) && strikesSingly(weapon) && isMelee(weapon) === isMelee(chosen))
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((weapon) =>
      Array.from({ length: clamp(figureOf(weapon, "times"), 1, MOST_OF_ONE_NATURAL) }, () => ({
        item: weapon.id,
      })),
    );
}

/** The attacks of a full attack, in the order in which they are made. */
export function fullAttackOf(user: StatSource, weapon: Weapon, offHand?: Weapon): Strike[] {
  const own = !offHand && routinesOf(user.build).find(([first]) => first?.weapon.id === weapon.id);
  if (own)
    return own.map(({ weapon: { id }, attack, damage }) => ({
      item: id,
      modifiers: withoutZeros([["combatAction.fullAttack", attack]]),
      ...(damage && { damage }),
    }));
  if (isNatural(weapon)) return naturalStrikes(user, weapon);
  const eased = offHand && sizesOver(user, offHand) < 0 ? TWO_WEAPONS.light : 0;
  const paired = (hand: "primary" | "offHand"): Part => [
    "part.twoWeapons",
    offHand ? TWO_WEAPONS[hand] + eased : 0,
  ];
  const tags = offHand && ["twoWeapons", ...(isMelee(weapon) === isMelee(offHand) ? [] : ["mixedPair"])];
  const more = (stat: string, used: Weapon): number =>
    clamp(boostWith(user, stat, weaponTags(user, used)), 0, MOST_ITERATIVE);
  const extra = more("extraAttacks", weapon);
  const main = Array.from({ length: extra + iterativeAttacks(user) }, (_, index) => ({
    item: weapon.id,
    modifiers: withoutZeros([iterativePart(Math.max(0, index - extra)), paired("primary")]),
    ...(tags && { tags }),
  }));
  if (!offHand) return main;
  const second = Array.from({ length: 1 + more("offHandAttacks", offHand) }, (_, index) => ({
    item: offHand.id,
    modifiers: withoutZeros([iterativePart(index), paired("offHand")]),
    offHand: true,
    tags,
  }));
  return [...main, ...second];
}
