import { literalLabel, total } from "../../core/parts.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { abilityBudget, type AbilityBudget, type Budget } from "../../model/advancement/ability-points.ts";
import { skillCap } from "../../model/advancement/class-skills.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { SKILL_IDS } from "../../model/characters/skills.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import type { Power } from "../../model/powers/power.ts";
import { powerError } from "../definition/stats.ts";
import { choiceFaults } from "./choices-review.ts";
import { adviceOn, waitOf } from "./ranks.ts";
import { powerBreaches, scoreBreaches } from "./restrictions.ts";
import { earnedParts, learnedPowers, spentParts } from "./skill-points.ts";
import type { RuleViolation } from "./violation.ts";

/** What the GM has set for making characters. With no ability points, scores are rolled and not counted. */
export interface AdvancementSettings {
  readonly abilityPoints: number;
  readonly restrictions: boolean;
}

export interface Review {
  readonly abilities?: AbilityBudget;
  readonly skillPoints: Budget;
  readonly faults: readonly RuleViolation[];
}

const overspent = (at: string, key: string, budget: Budget | undefined): RuleViolation[] =>
  budget && budget.spent > budget.total ? [{ at, reason: { key, slots: { ...budget } } }] : [];

function skillFaults({ build }: StatSource): RuleViolation[] {
  return [
    ...SKILL_IDS.map((id) => ({ at: id, of: `skill.${id}`, ranks: build.skills[id].ranks })),
    ...build.ownSkills.map(({ id, name, ranks }) => ({ at: id, of: literalLabel(name), ranks })),
  ].flatMap(({ at, of, ranks }) => {
    const cap = ranks && skillCap(build, at);
    return ranks > cap ? { at, of, reason: { key: "overCap", slots: { cap } } } : [];
  });
}

function powerFaults(stats: StatSource, power: Power): RuleViolation[] {
  const at = power.id;
  const of = literalLabel(power.name);
  const found = powerError(power) ?? orRefusal(() => breachesIn(stats, power));
  if (Array.isArray(found)) return found;
  return [{ at, of, reason: found instanceof Refusal ? found.reason : found }];
}

function breachesIn(stats: StatSource, power: Power): RuleViolation[] {
  const at = power.id;
  const of = literalLabel(power.name);
  const waiting = power.evolutions.flatMap((evolution) => {
    const reason = evolution.taken ? waitOf(stats, power, evolution) : undefined;
    return reason
      ? { at: `${at}.${evolution.id}`, of: literalLabel(`${power.name}, ${evolution.name}`), reason }
      : [];
  });
  return [...adviceOn(stats, power).map((reason) => ({ at, of, reason })), ...waiting];
}

const campaignFaults = ({ build }: StatSource): RuleViolation[] => [
  ...ABILITIES.flatMap((at) => scoreBreaches(build, at).map((reason) => ({ at, reason }))),
  ...learnedPowers(build).flatMap((power) =>
    powerBreaches(power).map((reason) => ({ at: power.id, reason })),
  ),
];

/** What a character has to spend, what it has spent, and each rule that it breaks. No condition alters any of it. */
export function reviewOf(
  { build }: StatSource,
  { abilityPoints, restrictions }: AdvancementSettings,
): Review {
  const stats = { build, marks: [] };
  const abilities = abilityPoints ? abilityBudget(build, abilityPoints) : undefined;
  const skillPoints = { spent: total(spentParts(build)), total: total(earnedParts(build)) };
  return {
    abilities,
    skillPoints,
    faults: [
      ...overspent("abilities", "overAbilityPoints", abilities?.points),
      ...overspent("abilities", "overIncreases", abilities?.increases),
      ...overspent("points", build.classes.length ? "overSkillPoints" : "pointsNeedClass", skillPoints),
      ...skillFaults(stats),
      ...choiceFaults(build),
      ...learnedPowers(build).flatMap((power) => powerFaults(stats, power)),
      ...(restrictions ? campaignFaults(stats) : []),
    ],
  };
}

export const leftOf = (budget: Budget | undefined): number => (budget ? budget.total - budget.spent : 0);
