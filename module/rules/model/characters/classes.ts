import { literalLabel, type Part, sum, withoutZeros } from "../../core/parts.ts";
import type { Save } from "./traits.ts";

export const PROGRESSIONS = ["poor", "average", "good"] as const;
export type Progression = (typeof PROGRESSIONS)[number];

export interface ClassLevels {
  readonly name: string;
  readonly levels: number;
  readonly hitDie: number;
  readonly attack: Progression;
  readonly defense: Progression;
  readonly goodSaves: Readonly<Record<Exclude<Save, "toughness">, boolean>>;
  /** For each level, before Intelligence. */
  readonly skillPoints: number;
}

const CLASSLESS_HIT_DIE = 6;

const ATTACK_PER_LEVEL = { poor: 1 / 2, average: 3 / 4, good: 1 } as const;

// These reproduce the d20 Modern tables for levels 1 to 10, and carry them on past 10.
const DEFENSE: Readonly<Record<Progression, (levels: number) => number>> = {
  poor: (levels) => (levels + 1) / 3,
  average: (levels) => (2 * levels + 7) / 5,
  good: (levels) => levels / 2 + 3,
};
const saveBonus = (levels: number, good: boolean): number => (good ? (2 * levels + 6) / 5 : levels / 3);

const byClass = (classes: readonly ClassLevels[], value: (of: ClassLevels) => number): Part[] =>
  withoutZeros(classes.map((of) => [literalLabel(of.name), Math.floor(value(of))]));

export const characterLevel = (classes: readonly ClassLevels[]): number =>
  Math.max(1, sum(classes.map(({ levels }) => levels)));

export const classAttack = (classes: readonly ClassLevels[]): Part[] =>
  byClass(classes, ({ levels, attack }) => levels * ATTACK_PER_LEVEL[attack]);

export const classDefense = (classes: readonly ClassLevels[]): Part[] =>
  byClass(classes, ({ levels, defense }) => DEFENSE[defense](levels));

export const classSave = (classes: readonly ClassLevels[], save: Save): Part[] =>
  save === "toughness" ? [] : byClass(classes, ({ levels, goodSaves }) => saveBonus(levels, goodSaves[save]));

/** A full die at the first level and the average, rounded up, after it. Every level gives at least 1. */
export function classHealth(classes: readonly ClassLevels[], con: number): Part[] {
  const tracks = classes.length
    ? classes.map(({ name, levels, hitDie }) => ({ label: literalLabel(name), levels, hitDie }))
    : [{ label: "part.noClass", levels: 1, hitDie: CLASSLESS_HIT_DIE }];
  const rolls = tracks.map(({ levels, hitDie }, track) =>
    Array.from({ length: levels }, (_, level) => (track + level === 0 ? hitDie : hitDie / 2 + 1)),
  );
  const fromCon = sum(rolls.flat().map((roll) => Math.max(con, 1 - roll)));
  return withoutZeros([
    ...tracks.map(({ label }, i): Part => [label, sum(rolls[i] ?? [])]),
    ["ability.con", fromCon],
  ]);
}
