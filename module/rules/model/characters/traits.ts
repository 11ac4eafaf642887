import { keysOf } from "../../core/records.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["fortitude", "reflex", "will", "toughness"] as const;
export type Save = (typeof SAVES)[number];

export const SAVE_ABILITIES: Readonly<Record<Save, Ability>> = {
  fortitude: "con",
  reflex: "dex",
  will: "wis",
  toughness: "con",
};

/** What each size adds to attack and Defense, and how it multiplies a load. */
export const SIZES = {
  fine: { modifier: 8, carrying: 1 / 8 },
  diminutive: { modifier: 4, carrying: 1 / 4 },
  tiny: { modifier: 2, carrying: 1 / 2 },
  small: { modifier: 1, carrying: 3 / 4 },
  medium: { modifier: 0, carrying: 1 },
  large: { modifier: -1, carrying: 2 },
  huge: { modifier: -2, carrying: 4 },
  gargantuan: { modifier: -4, carrying: 8 },
  colossal: { modifier: -8, carrying: 16 },
} as const;
export type Size = keyof typeof SIZES;

export const modifierOf = (score: number): number => Math.floor(score / 2) - 5;

export const isAbility = (trait: string): trait is Ability => ABILITIES.includes(trait as Ability);
export const isSave = (trait: string): trait is Save => SAVES.includes(trait as Save);

/** By how many categories one size is larger than another. */
export const sizesLarger = (a: Size, b: Size): number => keysOf(SIZES).indexOf(a) - keysOf(SIZES).indexOf(b);
