import { type Label, literalLabel, type Part, sum, withoutZeros } from "../../core/parts.ts";
import { type ClassPlan, EMPTY_PLAN } from "../advancement/class-plan.ts";
import type { Save } from "./traits.ts";

export const PROGRESSIONS = ["poor", "average", "good"] as const;
export type Progression = (typeof PROGRESSIONS)[number];

export const DEFENSE_PROGRESSIONS = ["poor", "fair", "average", "high", "good"] as const;
export const REPUTATION_PROGRESSIONS = ["none", ...PROGRESSIONS, "great"] as const;

type SaveFlags = Readonly<Record<Exclude<Save, "toughness">, boolean>>;

export interface ClassLevels {
  readonly id?: string;
  readonly name: string;
  readonly levels: number;
  readonly hitDie: number;
  readonly attack: Progression;
  readonly defense: (typeof DEFENSE_PROGRESSIONS)[number];
  readonly goodSaves: SaveFlags;
  /** Better than good, as an advanced class's best save is. */
  readonly greatSaves?: SaveFlags;
  readonly reputation?: (typeof REPUTATION_PROGRESSIONS)[number];
  readonly plan?: ClassPlan;
  /** For each level, before Intelligence. */
  readonly skillPoints: number;
  /** Set for a creature's racial Hit Dice, which have no name and may be a fraction of one. */
  readonly racial?: { readonly dice: number; readonly extraHealth: number };
}

const CLASSLESS_HIT_DIE = 6;

const ATTACK_PER_LEVEL = { poor: 1 / 2, average: 3 / 4, good: 1 } as const;

// These reproduce the d20 Modern tables for levels 1 to 10, and carry them on past 10.
const DEFENSE: Readonly<Record<ClassLevels["defense"], (levels: number) => number>> = {
  poor: (levels) => (levels + 1) / 3,
  fair: (levels) => (levels + 1) / 2,
  average: (levels) => (2 * levels + 7) / 5,
  high: (levels) => (2 * levels + 2) / 3,
  good: (levels) => levels / 2 + 3,
};

const REPUTATION: Readonly<Record<NonNullable<ClassLevels["reputation"]>, (levels: number) => number>> = {
  none: () => 0,
  poor: (levels) => (levels - 1) / 4,
  average: (levels) => levels / 3,
  good: (levels) => (levels + 2) / 3,
  great: (levels) => (levels + 5) / 3,
};

function saveBonus({ levels, racial, goodSaves, greatSaves }: ClassLevels, save: keyof SaveFlags): number {
  if (greatSaves?.[save] || (racial && goodSaves[save])) return 2 + levels / 2;
  return goodSaves[save] ? (2 * levels + 6) / 5 : levels / 3;
}

/** A creature's poor attack lags a class's until this many Hit Dice. */
const POOR_ATTACK_CATCHES_UP = 8;

function attackBonus({ levels, attack, racial }: ClassLevels): number {
  const lags = racial && attack === "poor" && levels < POOR_ATTACK_CATCHES_UP;
  return (lags ? levels - 1 : levels) * ATTACK_PER_LEVEL[attack];
}

const classLabel = ({ name, racial }: ClassLevels): Label => (racial ? "part.hitDice" : literalLabel(name));

const byClass = (classes: readonly ClassLevels[], value: (of: ClassLevels) => number): Part[] =>
  withoutZeros(classes.map((of) => [classLabel(of), Math.floor(value(of))]));

export const characterLevel = (classes: readonly ClassLevels[]): number =>
  Math.max(1, sum(classes.map(({ levels }) => levels)));

export const classAttack = (classes: readonly ClassLevels[]): Part[] => byClass(classes, attackBonus);

export const classDefense = (classes: readonly ClassLevels[]): Part[] =>
  byClass(classes, ({ levels, defense, racial }) => (racial ? 0 : DEFENSE[defense](levels)));

export const classSave = (classes: readonly ClassLevels[], save: Save): Part[] =>
  save === "toughness" ? [] : byClass(classes, (of) => saveBonus(of, save));

export const classReputation = (classes: readonly ClassLevels[]): Part[] =>
  byClass(classes, ({ levels, reputation = "none" }) => REPUTATION[reputation](levels));

export const planOf = ({ plan }: ClassLevels): ClassPlan => plan ?? EMPTY_PLAN;

/** Racial Hit Dice give their exact average, and at least 1 each. */
function racialHealth({ levels, hitDie, racial }: ClassLevels, con: number): Part[] {
  if (!racial) return [];
  const rolled = Math.max(1, Math.floor((racial.dice * (hitDie + 1)) / 2));
  return [
    ["part.hitDice", rolled],
    ["part.extraHealth", racial.extraHealth],
    ["ability.con", Math.max(con * levels, levels - rolled)],
  ];
}

/** A full die at the first level and the average, rounded up, after it. Every level gives at least 1. */
export function classHealth(all: readonly ClassLevels[], con: number): Part[] {
  const racial = all.flatMap((of) => racialHealth(of, con));
  const classes = all.filter((of) => !of.racial);
  const tracks = all.length
    ? classes.map(({ name, levels, hitDie }) => ({ label: literalLabel(name), levels, hitDie }))
    : [{ label: "part.noClass", levels: 1, hitDie: CLASSLESS_HIT_DIE }];
  const rolls = tracks.map(({ levels, hitDie }, track) =>
    Array.from({ length: levels }, (_, level) =>
      track + level === 0 && !racial.length ? hitDie : hitDie / 2 + 1,
    ),
  );
  const fromCon = sum(rolls.flat().map((roll) => Math.max(con, 1 - roll)));
  return withoutZeros([
    ...racial,
    ...tracks.map(({ label }, i): Part => [label, sum(rolls[i] ?? [])]),
    ["ability.con", fromCon],
  ]);
}
