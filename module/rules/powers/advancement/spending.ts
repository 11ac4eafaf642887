import { isBlank } from "../../core/formula.ts";
import { total } from "../../core/parts.ts";
import { isClassSkill, skillCap, skillRanks } from "../../model/advancement/class-skills.ts";
import type { Build } from "../../model/characters/character.ts";
import { isSkill } from "../../model/characters/skills.ts";
import { powerError } from "../definition/stats.ts";
import { rankCap } from "./ranks.ts";
import { earnedParts, learnedPowers, ranksPerPoint, spentParts } from "./skill-points.ts";

/** A skill or power that ranks can be bought in. */
export interface Rankable {
  readonly id: string;
  readonly ranks: number;
  readonly cap: number;
  /** The ranks that a point buys. */
  readonly step: number;
}

export const rankablesOf = (build: Build): Rankable[] => [
  ...learnedPowers(build)
    .filter((power) => isBlank(power.ranksFrom))
    .map((power) => ({
      ...{ id: power.id, ranks: power.ranks, step: ranksPerPoint(power) },
      cap: powerError(power) ? power.ranks : rankCap({ build, marks: [] }, power),
    })),
  ...Object.entries(skillRanks(build)).map(([id, ranks]) => ({
    ...{ id, ranks, cap: skillCap(build, id) },
    step: isClassSkill(build, id) ? 1 : 1 / 2,
  })),
];

export function withRanks(build: Build, [id, ranks]: readonly [string, number]): Build {
  if (isSkill(id)) return { ...build, skills: { ...build.skills, [id]: { ...build.skills[id], ranks } } };
  const ranked = <T extends { id: string }>(list: readonly T[]): T[] =>
    list.map((one) => (one.id === id ? { ...one, ranks } : one));
  return { ...build, ownSkills: ranked(build.ownSkills), powers: ranked(build.powers) };
}

/** New ranks, by id: each of `wanted` is raised a step in turn, until it is at its cap or the points run out. */
export function spendOn(
  start: Build,
  wanted: readonly Rankable[],
  points = total(earnedParts(start)),
): Map<string, number> {
  const raised = new Map<string, number>();
  let build = start;
  const raise = ({ id, ranks, cap, step }: Rankable): boolean => {
    const now = raised.get(id) ?? ranks;
    const next = Math.min(cap, now + step);
    const tried = withRanks(build, [id, next]);
    if (next <= now || total(spentParts(tried)) > points) return false;
    build = tried;
    raised.set(id, next);
    return true;
  };
  for (let open = wanted; open.length;) open = open.filter(raise);
  return raised;
}

/** Spends what is left on what the hero has ranks in, beginning with those nearest their caps. */
export const keepingUp = (build: Build): Map<string, number> =>
  spendOn(
    build,
    rankablesOf(build)
      .filter(({ ranks }) => ranks > 0)
      .sort((a, b) => (a.cap - a.ranks) / a.step - (b.cap - b.ranks) / b.step),
  );
