import { giftedAps } from "../ap/gift.ts";
import { weakened } from "../conditions/weakness.ts";
import { type Label, named, type Part, total } from "../../core/parts.ts";
import { boostsTo, isBoosted } from "./boosts.ts";
import type { Build, Counter, Figure } from "./character.ts";
import { classAttack, classHealth, classSave } from "./classes.ts";
import { isSkill, ruleOfOwnSkill, type SkillId, type SkillRule, SKILLS, type Training } from "./skills.ts";
import { type Ability, type Bonus, modifierOf, type Save, SAVE_ABILITIES, SIZES } from "./traits.ts";

export const scoreParts = (figure: Figure, ability: Ability): Part[] => [
  ["part.score", figure.build.abilities[ability].score],
  ...boostsTo(figure, ability),
];

export function abilityParts(figure: Figure, ability: Ability): Part[] {
  let score = 0;
  const parts = scoreParts(figure, ability).map(([label, value], index): Part => {
    const before = index ? modifierOf(score) : 0;
    score += value;
    return [index ? label : `ability.${ability}`, modifierOf(score) - before];
  });
  return weakened(figure, ability, parts);
}

export const abilityModifier = (figure: Figure, ability: Ability): number =>
  total(abilityParts(figure, ability));

export const abilityPart = (figure: Figure, ability: Ability): Part => [
  `ability.${ability}`,
  abilityModifier(figure, ability),
];

const withBonuses = (figure: Figure, trait: Bonus, parts: readonly Part[]): Part[] =>
  weakened(figure, trait, [
    ...parts,
    ["part.bonus", figure.build.bonuses[trait]],
    ...boostsTo(figure, trait),
  ]);

export const saveParts = (figure: Figure, save: Save): Part[] =>
  withBonuses(figure, save, [
    ...classSave(figure.build.classes, save),
    abilityPart(figure, SAVE_ABILITIES[save]),
    ...(save === "toughness" ? [] : boostsTo(figure, "saves")),
  ]);

export const initiativeParts = (figure: Figure): Part[] =>
  withBonuses(figure, "initiative", [abilityPart(figure, "dex")]);

export const weaponAttackParts = (figure: Figure, ability: Ability): Part[] =>
  withBonuses(figure, "attack", [
    ...classAttack(figure.build.classes),
    abilityPart(figure, ability),
    ["part.size", SIZES[figure.build.size].modifier],
  ]);

/** A power attacks with its ranks in place of a base attack bonus. */
export const powerAttackParts = (figure: Figure, ability: Ability, ranks: number): Part[] =>
  withBonuses(figure, "attack", [["part.ranks", ranks], abilityPart(figure, ability)]);

export interface Skill extends SkillRule, Training {
  readonly id: string;
  readonly label: Label;
  /** The listed skill whose challenges it offers. */
  readonly base?: SkillId;
}

export function skillOf({ skills, ownSkills }: Build, id: string): Skill | undefined {
  if (isSkill(id)) return { ...SKILLS[id], ...skills[id], id, label: `skill.${id}`, base: id };
  const own = ownSkills.find((skill) => skill.id === id);
  return own && { ...own, ...ruleOfOwnSkill(own), label: named(own.name), base: own.base || undefined };
}

export const MANUAL_RANKS = 5;

/** The stat by which a Datamind's operations manual stands in for ranks. */
export const manualFor = (skill: string): string => `manual:${skill}`;

/** A skill with the ranks that a manual or a bestower has lent it, where those are more. */
export function withLentRanks(figure: Figure, skill: Skill): Skill {
  const manual = isBoosted(figure, manualFor(skill.id)) ? MANUAL_RANKS : 0;
  const ranks = Math.max(manual, giftedAps(figure, "skill", skill.id));
  return ranks > skill.ranks ? { ...skill, ranks } : skill;
}

export const skillParts = (figure: Figure, skill: Skill): Part[] => {
  const { id, base, ranks, bonus, ability } = withLentRanks(figure, skill);
  return weakened(figure, id, [
    ["part.ranks", Math.floor(ranks)],
    abilityPart(figure, ability),
    ["part.bonus", bonus],
    ...[...new Set([base ?? id, id, "skills", `${ability}Skills`])].flatMap((stat) => boostsTo(figure, stat)),
  ]);
};

// Both maximums use the written Con score, so that no boost buys its own fuel.
export const healthParts = ({ healthOverride, classes, abilities }: Build): Part[] =>
  healthOverride === null
    ? classHealth(classes, modifierOf(abilities.con.score))
    : [["part.override", healthOverride]];

export const hitPointParts = ({ hitPointsOverride, abilities }: Build): Part[] =>
  hitPointsOverride === null
    ? [["ability.con", abilities.con.score]]
    : [["part.override", hitPointsOverride]];

export function maximumOf(build: Build, counter: Counter): number {
  if (counter === "health") return total(healthParts(build));
  return counter === "hitPoints" ? total(hitPointParts(build)) : Infinity;
}
