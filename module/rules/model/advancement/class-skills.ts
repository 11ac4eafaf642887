import { findId } from "../../core/input.ts";
import { literalLabel, type Part, sum } from "../../core/parts.ts";
import type { Build } from "../characters/character.ts";
import { characterLevel, type ClassLevels, planOf } from "../characters/classes.ts";
import { isSkill, SKILL_IDS, type SkillId } from "../characters/skills.ts";
import type { Grant } from "../marks/triggers.ts";

/** Every set of classes is tried, so past this many a hero's skills are all priced as class skills. */
const MOST_CLASSES_COMPARED = 10;

/** The skill points that the levels of one class have brought. */
export interface PointPool {
  readonly of: ClassLevels;
  readonly points: number;
}

export const heroClasses = ({ classes }: Pick<Build, "classes">): ClassLevels[] =>
  classes.filter(({ racial }) => !racial);

/** A specialty goes by its listed skill. A skill that a user made up has none. */
const listedSkill = ({ ownSkills }: Build, id: string): SkillId | "" =>
  isSkill(id) ? id : (ownSkills.find((own) => own.id === id)?.base ?? "");

function classHas(of: ClassLevels, skill: SkillId): boolean {
  const { classSkills } = planOf(of);
  return !classSkills.length || classSkills.includes(skill);
}

/** For any of the classes given, which are all of the hero's unless some are named. */
export function isClassSkill(build: Build, id: string, classes = heroClasses(build)): boolean {
  const skill = listedSkill(build, id);
  if (!skill || !classes.length || build.background?.occupation?.chosen.includes(skill)) return true;
  const isGranted = ({ what, name }: Grant): boolean =>
    what === "classSkill" && findId(name, [skill, id]) !== undefined;
  return (
    classes.some((of) => classHas(of, skill)) ||
    (build.passives ?? []).some(({ grants }) => grants?.some(isGranted))
  );
}

export const classSkillCap = ({ classes }: Build): number => characterLevel(classes) + 3;

export const skillCap = (build: Build, id: string): number =>
  classSkillCap(build) / (isClassSkill(build, id) ? 1 : 2);

/** An occupation's skill that the hero's first class has already is worth +1. */
export function occupationParts(build: Build, skill: SkillId | undefined): Part[] {
  const occupation = build.background?.occupation;
  if (!skill || !occupation?.chosen.includes(skill)) return [];
  const [first] = heroClasses(build);
  return first && classHas(first, skill) ? [[literalLabel(occupation.name), 1]] : [];
}

/** The ranks in each listed skill and each of the character's own, by id. */
export const skillRanks = ({ skills, ownSkills }: Build): Record<string, number> =>
  Object.fromEntries([
    ...SKILL_IDS.map((id) => [id, skills[id].ranks] as const),
    ...ownSkills.map(({ id, ranks }) => [id, ranks] as const),
  ]);

/**
 * What ranks cost beyond a point each: one more for each that has to come from a class that lacks the skill.
 * Nothing records which level bought a rank, so the points are shared out in the cheapest way. That is a maximum
 * flow from classes to skills, found as the least cut over every set of classes.
 */
export function crossClassCost(build: Build, pools: readonly PointPool[]): number {
  if (!pools.length || pools.length > MOST_CLASSES_COMPARED) return 0;
  const bought = Object.entries(skillRanks(build))
    .filter(([, ranks]) => ranks > 0)
    .map(([id, ranks]) => ({
      ranks,
      classBits: sum(pools.map(({ of }, index) => (isClassSkill(build, id, [of]) ? 1 << index : 0))),
    }));
  const cuts = Array.from({ length: 1 << pools.length }, (_, set) =>
    sum([
      ...pools.map(({ points }, index) => (set & (1 << index) ? points : 0)),
      ...bought.map(({ ranks, classBits }) => (classBits & ~set ? ranks : 0)),
    ]),
  );
  const foreign = sum(bought.map(({ ranks, classBits }) => (classBits ? 0 : ranks)));
  // Ranks that no points at all are left for are overspent, and not cross-class too.
  return foreign + Math.min(cuts[0] ?? 0, cuts.at(-1) ?? 0) - Math.min(...cuts);
}
