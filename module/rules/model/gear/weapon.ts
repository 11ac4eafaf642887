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
import type { Character } from "../characters/character.ts";
import { historyOf } from "../characters/history.ts";

export const WEAPON_FIELDS = {
  handling: option("handling", ["melee", "thrown", "fired"]),
  damage: diceFormula("1d6"),
  increment: formula(),
  threat: formula("20"),
  material: text(),
  stuns: flag(),
  unfamiliar: flag(),
  effects: effectList(),
};

export interface Weapon extends Values<typeof WEAPON_FIELDS> {
  readonly id: string;
  readonly name: string;
  readonly img: string;
}

export const UNARMED = "unarmed";

export const MOST_INCREMENTS = { melee: 0, thrown: 5, fired: 10 } as const;

export const droppedKey = (weapon: string): string => `dropped:${weapon}`;

export const isDropped = (character: Character, weapon: string): boolean =>
  historyOf(character, droppedKey(weapon)).length > 0;

export const FISTS: Weapon = {
  ...readFields(WEAPON_FIELDS, { damage: "1d3" }),
  id: UNARMED,
  name: "",
  img: "",
};
