import { FUMBLE, type Reading, readTables } from "../../core/ap-tables.ts";
import { type Label, type Part, sum, total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { chancesOfThrows, thrownOf } from "./dice.ts";

export const ACTION_VALUES = ["av", "ov", "ev", "rv"] as const;
export type ActionValue = (typeof ACTION_VALUES)[number];

/** All that decides an action apart from the dice. */
export interface ActionTerms extends Readonly<
  Record<ActionValue | "ovShifts" | "rvShifts", readonly Part[]>
> {
  readonly label: Label;
  /** What conditions add to the dice. */
  readonly parts: readonly Part[];
  /** The character whose secret OV and RV are. */
  readonly rival?: string;
  readonly impotent?: boolean;
  readonly keepsDoubles?: boolean;
}

export interface ActionRoll extends ActionTerms {
  readonly faces: readonly number[];
}

export interface ActionResult extends Reading {
  readonly total: number;
}

export const apsOf = (parts: readonly Part[]): number => Math.max(0, total(parts));

function resultAt(terms: ActionTerms, thrown: number): ActionResult {
  const contest = {
    ...recordOf(ACTION_VALUES, (value) => apsOf(terms[value])),
    ovShift: total(terms.ovShifts),
    rvShift: total(terms.rvShifts),
  };
  const fumbled = thrown === FUMBLE;
  const rolled = fumbled ? thrown : thrown + total(terms.parts);
  return { ...readTables(contest, fumbled || terms.impotent ? -Infinity : rolled), total: rolled };
}

export const resultOf = (roll: ActionRoll): ActionResult => resultAt(roll, thrownOf(roll.faces));

export interface ActionOdds {
  /** From 0 to 1. */
  readonly chance: number;
  /** Half of all successes earn at least this many. */
  readonly raps: number;
}

export function oddsOfAction(terms: ActionTerms): ActionOdds {
  const successes = [...chancesOfThrows(terms.keepsDoubles ?? false)]
    .map(([thrown, chance]) => ({ chance, ...resultAt(terms, thrown) }))
    .filter(({ success }) => success);
  const chance = sum(successes.map((one) => one.chance));
  let passed = 0;
  return { chance, raps: successes.find((one) => (passed += one.chance) > chance / 2)?.raps ?? 0 };
}
