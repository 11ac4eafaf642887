import type { SkillId } from "../characters/skills.ts";

/** What a hero should have before taking a class or an occupation, written as for a feat. */
export interface Prerequisites {
  readonly prerequisites: string;
  readonly prerequisiteText: string;
}

export const GAIN_KINDS = ["feature", "talent", "bonusFeat"] as const;

/** What a level of a class brings. Only a feature has a name. */
export interface LevelGain {
  readonly level: number;
  readonly kind: (typeof GAIN_KINDS)[number];
  readonly name: string;
}

/** What a class asks of a hero, and offers. Feats, talents and features are listed by name. */
export interface ClassPlan extends Prerequisites {
  /** With none listed, every skill is a class skill. */
  readonly classSkills: readonly SkillId[];

  readonly gains: readonly LevelGain[];
  readonly talents: readonly string[];
  readonly bonusFeats: readonly string[];
  /** Given only by a hero's first class. */
  readonly startingFeats: readonly string[];
  /** 0 for a class that has no last level. */
  readonly lastLevel: number;
}

export const EMPTY_PLAN: ClassPlan = {
  classSkills: [],
  prerequisites: "",
  prerequisiteText: "",
  gains: [],
  talents: [],
  bonusFeats: [],
  startingFeats: [],
  lastLevel: 0,
};
