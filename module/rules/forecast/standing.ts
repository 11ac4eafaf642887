import { total } from "../core/parts.ts";
import type { HarmLine } from "../engine/outcome.ts";
import { isDown } from "../mechanics/conditions/marks.ts";
import type { Character } from "../model/characters/character.ts";
import { conditionSummary, tierOf } from "../model/conditions/summary.ts";
import { TREES } from "../model/conditions/table.ts";
import { isCondition, type Mark } from "../model/marks/mark.ts";

/** The trees whose last tier leaves a character no part in a fight. */
const DISABLING = ["fatigue", "impairment", "influence"] as const;

/** The share of a character's fighting that a condition of each tier is taken to cost. */
const HINDRANCE_BY_TIER = [0.05, 0.15, 0.35, 0.6, 1];

export function isOutOfFight(character: Character): boolean {
  const conditions = conditionSummary(character);
  return isDown(character) || DISABLING.some((tree) => conditions.tier(tree) === TREES[tree].length);
}

/** From 0 to 1. */
export const hindranceOf = (marks: readonly Mark[]): number =>
  marks.reduce(
    (worst, mark) => Math.max(worst, isCondition(mark) ? (HINDRANCE_BY_TIER[tierOf(mark)] ?? 0) : 0),
    0,
  );

/** The points that a character can still lose. */
export const pointsLeft = ({ counters }: Character): number => counters.health + counters.hitPoints;

export const isHero = ({ build }: Character): boolean => build.powerLevel === null;

/** The points of a hit that got through every defense. */
export const pointsThrough = ({ amount, steps }: HarmLine): number =>
  amount + total(steps.filter(([label]) => label !== "counter.health" && label !== "counter.hitPoints"));
