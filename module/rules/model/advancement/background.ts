import { SKILL_IDS } from "../characters/skills.ts";
import type { Prerequisites } from "./class-plan.ts";

/** An occupation may offer a language in place of a skill. */
export const OCCUPATION_SKILLS = [...SKILL_IDS, "language"] as const;
export type OccupationSkill = (typeof OCCUPATION_SKILLS)[number];

export const MOST_ALLEGIANCES = 3;

export interface Occupation extends Prerequisites {
  readonly id: string;
  readonly name: string;

  readonly skills: readonly OccupationSkill[];
  /** How many of its skills a hero picks. */
  readonly skillCount: number;
  readonly chosen: readonly OccupationSkill[];
  /** A hero takes one of these, if there are any. */
  readonly bonusFeats: readonly string[];
  readonly wealth: number;
  readonly reputation: number;
}

/** Where a character comes from. */
export interface Background {
  readonly occupation?: Occupation;
  /** The most important comes first. */
  readonly allegiances: readonly string[];
  readonly languages: readonly string[];
  /** What the GM has added to its Reputation. */
  readonly reputation: number;
}

/** The entries of a list that was typed with commas, each once. */
export const entriesIn = (typed: string): string[] =>
  typed
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .filter(
      (entry, index, all) =>
        entry && all.findIndex((other) => other.toLowerCase() === entry.toLowerCase()) === index,
    );

export const skillsToPick = ({ skills, skillCount, chosen }: Occupation): number =>
  Math.min(skillCount, skills.length) - chosen.length;

/** Skill points. A native language is free, and so is one from an occupation. */
export function languageCost(background: Background | undefined): number {
  const free = background?.occupation?.chosen.includes("language") ? 2 : 1;
  return Math.max(0, (background?.languages.length ?? 0) - free);
}
