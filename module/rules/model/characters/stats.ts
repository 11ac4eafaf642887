import { memoized } from "../../core/memo.ts";
import { type Label, literalLabel, type Part, total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { occupationParts } from "../advancement/class-skills.ts";
import { giftedAps } from "../ap/gift.ts";
import { withWeakness } from "../conditions/weakness.ts";
import { rulesOfType } from "../creatures/creature-types.ts";
import { creatureOf, lacksScore } from "../creatures/creature.ts";
import { dexterityCap } from "../gear/burden.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { boostsTo, isBoosted, standingEffectsOf } from "./boosts.ts";
import type { Build, Counter, StatSource } from "./character.ts";
import { classAttack, classHealth, classSave } from "./classes.ts";
import { derivedFromStats } from "./derived.ts";
import { withoutLikeBonuses } from "./like-bonuses.ts";
import { isSkill, ruleOfOwnSkill, type SkillId, type SkillRule, SKILLS, type Training } from "./skills.ts";
import { ABILITIES, type Ability, modifierOf, type Save, SAVE_ABILITIES } from "./traits.ts";

export const scoreParts = (stats: StatSource, ability: Ability): Part[] => [
  ["part.score", stats.build.abilities[ability].score],
  ...(lacksScore(stats.build, ability) ? [] : boostsTo(stats, ability)),
];

export function abilityParts(stats: StatSource, ability: Ability): Part[] {
  if (lacksScore(stats.build, ability)) return [];
  let score = 0;
  const parts = scoreParts(stats, ability).map(([label, value], index): Part => {
    const before = index ? modifierOf(score) : 0;
    score += value;
    return [index ? label : `ability.${ability}`, modifierOf(score) - before];
  });
  const { burden } = stats.build;
  if (burden && ability === "dex") parts.push(dexterityCap(burden, total(parts)));
  return withWeakness(stats, ability, parts);
}

const MODIFIERS = recordOf(ABILITIES, (ability) =>
  derivedFromStats((stats) => total(abilityParts(stats, ability))),
);

export const abilityModifier = (stats: StatSource, ability: Ability): number => MODIFIERS[ability](stats);

const ABILITY_LABELS = recordOf(ABILITIES, (ability) => `ability.${ability}`);

export const abilityPart = (stats: StatSource, ability: Ability): Part => [
  ABILITY_LABELS[ability],
  abilityModifier(stats, ability),
];

/** A trait with what the sheet, running powers and conditions do to it. */
export const withBonuses = (stats: StatSource, trait: string, parts: readonly Part[]): Part[] =>
  withWeakness(stats, trait, [...parts, ...boostsTo(stats, trait)]);

function boostsToAny(stats: StatSource, raised: readonly string[]): Part[] {
  const parts: Part[] = [];
  for (const stat of raised) parts.push(...boostsTo(stats, stat));
  return parts.length > 1 ? withoutLikeBonuses(parts) : parts;
}

const typeToughness = (build: Build): Part => [
  "creature.type",
  rulesOfType(creatureOf(build).type).toughness ?? 0,
];

export const saveParts = (stats: StatSource, save: Save): Part[] =>
  withWeakness(stats, save, [
    ...classSave(stats.build.classes, save),
    abilityPart(stats, SAVE_ABILITIES[save]),
    ...(save === "toughness" ? [typeToughness(stats.build)] : []),
    ...boostsToAny(stats, save === "toughness" ? [save] : ["saves", save]),
  ]);

export const baseAttackParts = (stats: StatSource): Part[] => [
  ...classAttack(stats.build.classes),
  ...boostsTo(stats, "baseAttack"),
];

export const initiativeParts = (stats: StatSource): Part[] =>
  withBonuses(stats, "initiative", [abilityPart(stats, lacksScore(stats.build, "dex") ? "int" : "dex")]);

export interface Skill extends SkillRule, Training {
  readonly id: string;
  readonly label: Label;
  /** The listed skill whose challenges it offers. */
  readonly base?: SkillId;
}

export function skillOf({ skills, ownSkills, creature }: Build, id: string): Skill | undefined {
  if (id === "concentration" && creature?.type === "undead")
    return { ...SKILLS[id], ...skills[id], id, label: `skill.${id}`, base: id, ability: "cha" };
  if (isSkill(id)) return { ...SKILLS[id], ...skills[id], id, label: `skill.${id}`, base: id };
  const own = ownSkills.find((skill) => skill.id === id);
  return (
    own && { ...own, ...ruleOfOwnSkill(own), label: literalLabel(own.name), base: own.base || undefined }
  );
}

export const MANUAL_RANKS = 5;

/** The stat by which a Datamind's operations manual stands in for ranks. */
export const manualStat = (skill: string): string => `manual:${skill}`;

/** A skill with the ranks that a manual or a bestower has lent it, where those are more. */
export function withLentRanks(stats: StatSource, skill: Skill): Skill {
  const manual = isBoosted(stats, manualStat(skill.id)) ? MANUAL_RANKS : 0;
  const ranks = Math.max(manual, giftedAps(stats, "skill", skill.id));
  return ranks > skill.ranks ? { ...skill, ranks } : skill;
}

export const skillParts = (stats: StatSource, skill: Skill): Part[] => {
  const { id, base, ranks, bonus, ability } = withLentRanks(stats, skill);
  return withWeakness(stats, id, [
    ["part.ranks", Math.floor(ranks)],
    abilityPart(stats, ability),
    ["part.bonus", bonus],
    ...occupationParts(stats.build, base),
    ...boostsToAny(stats, [...new Set([base ?? id, id, "skills", `${ability}Skills`])]),
  ]);
};

const healthBoostsOf = ({ cause, boosts = [] }: OngoingEffect): Part[] =>
  boosts.filter(({ stat }) => stat === "health").map(({ value }) => [cause, value]);

// Both maximums use the written Con score, so that no boost buys its own fuel.
export const healthParts = (build: Build): Part[] =>
  build.healthOverride === null
    ? [
        ...classHealth(build.classes, modifierOf(build.abilities.con.score)),
        ...standingEffectsOf(build).flatMap(healthBoostsOf),
      ]
    : [["part.override", build.healthOverride]];

export const hitPointParts = ({ hitPointsOverride, abilities }: Build): Part[] =>
  hitPointsOverride === null
    ? [["ability.con", abilities.con.score]]
    : [["part.override", hitPointsOverride]];

const mostHealth = memoized((build: Build) => total(healthParts(build)));

export function maximumOf(build: Build, counter: Counter): number {
  if (counter === "health") return mostHealth(build);
  return counter === "hitPoints" ? total(hitPointParts(build)) : Infinity;
}
