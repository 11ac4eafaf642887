import { literalLabel, type Part, sum, total, withoutZeros } from "../../core/parts.ts";
import { languageCost } from "../../model/advancement/background.ts";
import { crossClassCost, heroClasses, type PointPool } from "../../model/advancement/class-skills.ts";
import { heroLevels } from "../../model/advancement/levels.ts";
import type { Build } from "../../model/characters/character.ts";
import type { ClassLevels } from "../../model/characters/classes.ts";
import { modifierOf } from "../../model/characters/traits.ts";
import { type Power, rankedPowers } from "../../model/powers/power.ts";
import { costParts } from "./ranks.ts";

const FIRST_LEVEL_TIMES = 4;

/** What one level of a class gives. It goes by the written Intelligence, so no boost buys ranks. */
export const pointsPerLevel = (
  { abilities }: Build,
  skillPoints: number,
  int = abilities.int.score,
): number => Math.max(1, skillPoints + modifierOf(int));

/**
 * A level's points are settled when a later one is taken, by the Intelligence of that time. A hero who had no ranks
 * by then was still being made. The first level counts four times.
 */
function poolsOf(build: Build): PointPool[] {
  const points = new Map<ClassLevels, number>();
  let int: number | undefined;
  for (const { level, of, record } of heroLevels(build).reverse()) {
    const times = level === 1 ? FIRST_LEVEL_TIMES : 1;
    points.set(of, (points.get(of) ?? 0) + times * pointsPerLevel(build, of.skillPoints, int));
    const { skills = {}, powers = [], scores } = record?.before ?? {};
    if (Object.keys(skills).length || powers.length) int = scores?.int;
  }
  return heroClasses(build).map((of) => ({ of, points: points.get(of) ?? 0 }));
}

/** Skill points earned, by class. */
export const earnedParts = (build: Build): Part[] =>
  poolsOf(build).map(({ of, points }) => [literalLabel(of.name), points]);

/** A power in a device is paid for with Wealth. */
export const learnedPowers = (build: Build): Power[] => rankedPowers(build).filter(({ device }) => !device);

/** Skills and powers draw on the same points. */
export const spentParts = (build: Build): Part[] =>
  withoutZeros([
    ["stat.skills", sum([...Object.values(build.skills), ...build.ownSkills].map(({ ranks }) => ranks))],
    ["part.crossClass", crossClassCost(build, poolsOf(build))],
    ["background.languages", languageCost(build.background)],
    ["tab.powers", sum(learnedPowers(build).map((power) => total(costParts(power))))],
  ]);

/** The ranks that one skill point buys. */
export const ranksPerPoint = ({ crossClass }: Power): number => (crossClass ? 1 / 2 : 1);

export const pointsToSpend = (build: Build): number =>
  Math.max(0, Math.floor(total(earnedParts(build)) - total(spentParts(build))));
