import { sum } from "../../core/parts.ts";
import type { Build } from "../characters/character.ts";
import { characterLevel } from "../characters/classes.ts";
import { ABILITIES, type Ability } from "../characters/traits.ts";

export const USUAL_ABILITY_POINTS = 25;
export const FREE_SCORE = 8;
export const DEAREST_SCORE = 18;
const LEVELS_PER_INCREASE = 4;

const COSTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16];

/** What a score costs to buy. One below 8 gives nothing back, and points buy nothing past 18. */
export const scoreCost = (score: number): number => COSTS[Math.min(score, DEAREST_SCORE) - FREE_SCORE] ?? 0;

const lastStep = (score: number): number => scoreCost(score) - scoreCost(score - 1);

const USUAL_SCORES = [15, 14, 13, 12, 10, 8];
const USUAL_ORDER: readonly Ability[] = ["con", "dex", "int", "wis", "str", "cha"];

/** The usual six scores, which cost the usual points, with the best in one ability. */
export const usualScores = (best: Ability): [Ability, number][] =>
  [best, ...USUAL_ORDER.filter((id) => id !== best)].map((id, index) => [
    id,
    USUAL_SCORES[index] ?? FREE_SCORE,
  ]);

export interface Budget {
  readonly spent: number;
  readonly total: number;
}

export interface AbilityBudget {
  readonly points: Budget;
  /** The +1 to any score that every fourth level gives. */
  readonly increases: Budget;
}

/**
 * Nothing records which score an increase went to. They pay for whatever is above 18, and then for as few
 * steps as bring the rest within the points: the cheapest step that is enough, or else the dearest.
 */
export function abilityBudget({ abilities, classes }: Build, points: number): AbilityBudget {
  const written = ABILITIES.map((id) => abilities[id].score);
  const bought = written.map((score) => Math.min(score, DEAREST_SCORE));
  const earned = Math.floor(characterLevel(classes) / LEVELS_PER_INCREASE);
  const over = (): number => sum(bought.map(scoreCost)) - points;
  let increases = sum(written) - sum(bought);
  for (; increases < earned && over() > 0; increases += 1) {
    bought.sort((a, b) => a - b);
    const enough = bought.findIndex((score) => lastStep(score) >= over());
    bought.splice(enough, 1, (bought.at(enough) ?? 0) - 1);
  }
  return {
    points: { spent: points + over(), total: points },
    increases: { spent: increases, total: earned },
  };
}
