import {
  diceFormula,
  effectList,
  flag,
  formula,
  option,
  readFields,
  text,
  type Values,
} from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { type Label, literalLabel } from "../../core/parts.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { Need } from "../actions/action.ts";
import type { Character, StatSource } from "../characters/character.ts";
import { historyOf } from "../characters/history.ts";
import { sizesLarger } from "../characters/traits.ts";

export const WEAPON_GROUPS = [
  "simple",
  "archaic",
  "exoticMelee",
  "personalFirearms",
  "exoticFirearms",
] as const;

export const WEAPON_FIELDS = {
  handling: option("handling", ["melee", "thrown", "fired"]),
  damage: diceFormula("1d6"),
  damageType: text(),
  attackBonus: formula(),
  threat: formula("20"),
  touch: flag(),
  /** Feet that it adds to its wielder's reach. */
  reach: formula(),
  /** Like a spear, it strikes only beyond its wielder's own reach. */
  notAdjacent: flag(),
  increment: formula(),
  size: option("weaponSize", ["none", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]),
  strength: option("strengthShare", ["usual", "none", "half", "full", "halfAgain"]),
  proficiency: option("proficiency", ["none", ...WEAPON_GROUPS]),
  unfamiliar: flag(),
  material: text(),
  stuns: flag(),
  trips: flag(),
  natural: option("naturalAttack", ["no", "primary", "secondary"]),
  /** How many a creature has of a natural weapon: two claws. */
  times: formula("1"),
  magazine: formula(),
  feed: option("feed", ["box", "cylinder", "internal", "linked", "consumed"]),
  ammunition: text(),
  autofire: option("autofire", ["no", "optional", "only"]),
  longarm: flag(),
  falloff: flag(),
  burst: formula(),
  dc: formula("15"),
  splash: diceFormula(),
  effects: effectList(),
};

export interface Weapon extends Values<typeof WEAPON_FIELDS> {
  readonly id: string;
  readonly name: string;
  readonly img: string;
}

export const UNARMED = "unarmed";

export const FISTS: Weapon = {
  ...readFields(WEAPON_FIELDS, { damage: "1d3" }),
  id: UNARMED,
  name: "",
  img: "",
};

export const weaponLabel = ({ id, name }: Weapon): Label =>
  id === UNARMED ? "part.unarmed" : literalLabel(name);

export const MOST_INCREMENTS = { melee: 0, thrown: 5, fired: 10 } as const;

/** The fields that are the same whoever holds the weapon, and so may name nothing of theirs. */
export const FIXED_FIGURES = ["reach", "times", "magazine", "burst"] as const;

/** One of those as a whole number. It is 0 if it cannot be read, which the weapon's own check reports. */
export function figureOf(weapon: Weapon, field: (typeof FIXED_FIGURES)[number]): number {
  const value = orRefusal(() => valueOf(weapon[field], {}));
  return value instanceof Refusal ? 0 : Math.max(0, Math.floor(value));
}

/** Claws, a bite and the like, which need no hands and cannot be dropped. */
export const isNatural = ({ natural }: Weapon): boolean => natural !== "no";

export const needsOfWeapon = (weapon: Weapon): Need[] => [
  weapon.id === UNARMED || isNatural(weapon) ? "body" : "hands",
  "attention",
];

export const isExplosive = (weapon: Weapon): boolean =>
  weapon.handling !== "melee" && figureOf(weapon, "burst") > 0;

export const isSplash = (weapon: Weapon): boolean =>
  weapon.handling !== "melee" && !isExplosive(weapon) && !isBlank(weapon.splash);

/** By how many sizes a weapon is larger than its wielder. Below 0 it is light, and above 0 it takes two hands. */
export function sizesOver({ build }: StatSource, weapon: Weapon): number {
  if (weapon.id === UNARMED || isNatural(weapon)) return -1;
  return weapon.size === "none" ? 0 : sizesLarger(weapon.size, build.size);
}

export const droppedKey = (weapon: string): string => `dropped:${weapon}`;

export const isDropped = (character: Character, weapon: string): boolean =>
  character.gear?.some(({ id, dropped }) => dropped && id === weapon) === true ||
  historyOf(character, droppedKey(weapon)).length > 0;
