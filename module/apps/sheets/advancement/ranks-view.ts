import { MOST_SCORE } from "../../../data/actors.ts";
import { MOST_RANKS } from "../../../rules/core/limits.ts";
import { total } from "../../../rules/core/parts.ts";
import { scoreCost, usualScores } from "../../../rules/model/advancement/ability-points.ts";
import { classSkillCap } from "../../../rules/model/advancement/class-skills.ts";
import { heroLevels } from "../../../rules/model/advancement/levels.ts";
import { isSkill } from "../../../rules/model/characters/skills.ts";
import { ABILITIES } from "../../../rules/model/characters/traits.ts";
import { LEVEL_RANKS, levelFor, USUAL_TOP_LEVEL } from "../../../rules/model/powers/levels.ts";
import type { Power } from "../../../rules/model/powers/power.ts";
import { costParts } from "../../../rules/powers/advancement/ranks.ts";
import { learnedPowers } from "../../../rules/powers/advancement/skill-points.ts";
import { keepingUp, type Rankable, rankablesOf } from "../../../rules/powers/advancement/spending.ts";
import { ranksBought } from "../../../rules/powers/definition/stats.ts";
import { counted, listText, t, textOf } from "../../../text/words.ts";
import { violationText } from "../../violations.ts";
import { evolutionNames } from "../evolution-names.ts";
import { skillsOf } from "../skills-view.ts";
import { faultsAt, type StepContext } from "./step-context.ts";

const stepper = ({ id, ranks, cap }: Rankable, path: string): Record<string, unknown> & { key: string } => ({
  ...{ key: id, value: ranks, path, cap, min: 0, max: MOST_RANKS, halves: true },
  capped: ranks >= cap,
});

export function scoresStep({ build, review }: StepContext): object {
  return {
    spreads:
      heroLevels(build).length <= 1 &&
      ABILITIES.map((id) => ({
        id,
        short: t(`abilityShort.${id}`),
        tip: usualScores(id)
          .map(([ability, score]) => `${t(`abilityShort.${ability}`)} ${score}`)
          .join(", "),
      })),
    scores: ABILITIES.map((id) => {
      const { score } = build.abilities[id];
      return {
        ...{
          key: id,
          name: t(`ability.${id}`),
          value: score,
          path: `system.abilities.${id}.score`,
          min: 1,
          max: MOST_SCORE,
        },
        cost: review.abilities && counted("build.costs", scoreCost(score)),
      };
    }),
    faults: ["abilities", ...ABILITIES].flatMap((at) => faultsAt(review, at)),
  };
}

export function skillsStep({ actor, build, review }: StepContext): object {
  const rankables = new Map(rankablesOf(build).map((one) => [one.id, one]));
  const skills = skillsOf({ build }).flatMap(({ id, label, ability }) => {
    const rankable = rankables.get(id);
    if (!rankable) return [];
    const place = isSkill(id)
      ? `skills.${id}`
      : `ownSkills.${build.ownSkills.findIndex((own) => own.id === id)}`;
    const names = { name: textOf(label), short: t(`abilityShort.${ability}`) };
    return {
      ...stepper(rankable, `system.${place}.ranks`),
      ...names,
      step: rankable.step,
      faults: faultsAt(review, id),
    };
  });
  const cap = classSkillCap(build);
  const nameOf = (id: string): string =>
    actor.items.get(id)?.name ?? skills.find((one) => one.key === id)?.name ?? "";
  const raised = heroLevels(build).length > 1 ? [...keepingUp(build)] : [];
  return {
    keepUp: listText(raised.map(([id, value]) => t("build.backTo", { name: nameOf(id), value }))),
    skillGroups: [
      { label: t("build.classSkills"), cap, skills: skills.filter(({ step }) => step === 1) },
      { label: t("build.crossClassSkills"), cap: cap / 2, skills: skills.filter(({ step }) => step < 1) },
    ].filter((group) => group.skills.length),
  };
}

function powerView({ build, review }: StepContext, power: Power, rankable: Rankable | undefined): object {
  const { id, name, img, crossClass } = power;
  const stats = { build, marks: [] };
  const top = build.topLevel ?? USUAL_TOP_LEVEL;
  const level = levelFor(ranksBought(stats, power), top);
  return {
    ...{ id, name, img, item: id },
    ...(rankable && stepper(rankable, "system.ranks")),
    level: level && t(`level.${level}`),
    facts: [
      rankable ? counted("build.costs", total(costParts(power))) : t("build.fromSkill"),
      rankable && t("build.cap", { cap: rankable.cap }),
      crossClass && t("build.crossClass"),
      level < top && t("build.nextLevel", { level: t(`level.${level + 1}`), ranks: LEVEL_RANKS[level] ?? 0 }),
      ...evolutionNames(stats, power),
    ].filter(Boolean),
    faults: [
      ...faultsAt(review, id),
      ...review.faults.filter(({ at }) => at.startsWith(`${id}.`)).map(violationText),
    ],
  };
}

export function powersStep(context: StepContext): object {
  const rankables = new Map(rankablesOf(context.build).map((one) => [one.id, one]));
  return {
    learned: learnedPowers(context.build).map((power) => powerView(context, power, rankables.get(power.id))),
  };
}
