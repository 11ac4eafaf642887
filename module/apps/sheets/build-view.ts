import { ClassData } from "../../data/items.ts";
import { advancementTerms } from "../../data/settings.ts";
import { isBlank } from "../../rules/core/formula.ts";
import { total } from "../../rules/core/parts.ts";
import { keysOf } from "../../rules/core/records.ts";
import { type Budget, scoreCost } from "../../rules/model/advancement/ability-points.ts";
import type { Build, Character } from "../../rules/model/characters/character.ts";
import { ABILITIES } from "../../rules/model/characters/traits.ts";
import { LEVEL_RANKS, levelFor, USUAL_TOP_LEVEL } from "../../rules/model/powers/levels.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { costParts, rankCap, skillCap } from "../../rules/powers/advancement/ranks.ts";
import { leftOf, type Review, reviewOf, type RuleViolation } from "../../rules/powers/advancement/review.ts";
import {
  earnedParts,
  learnedPowers,
  pointsPerLevel,
  ranksPerPoint,
  spentParts,
} from "../../rules/powers/advancement/skill-points.ts";
import { powerError, ranksBought } from "../../rules/powers/definition/stats.ts";
import { mayEarn } from "../../rules/procedures/advancement/earning.ts";
import { counted, listText, reasonText, t, textOf } from "../../text/words.ts";
import { partViews, tooltipHtml } from "../breakdown.ts";
import { documentsIn } from "../journal/packs.ts";
import { violationText } from "../violations.ts";
import type { ActorContext } from "./actor-context.ts";
import { evolutionNames } from "./evolution-names.ts";
import { skillsOf } from "./skills-view.ts";

let basicClasses: Promise<Item.Implementation[]> | undefined;

function classView(build: Build, { id, uuid, name, img, system }: Item.Implementation): object[] {
  if (!(system instanceof ClassData)) return [];
  const { levels, hitDie, attack, defense, goodSaves, skillPoints } = system;
  const saves = keysOf(goodSaves).flatMap((save) => (goodSaves[save] ? t(`save.${save}`) : []));
  const figures = [
    { label: t("field.hitDie"), value: `d${hitDie}` },
    { label: t("build.perLevel"), value: pointsPerLevel(build, skillPoints) },
    { label: t("stat.attack"), value: t(`progression.${attack}`) },
    { label: t("stat.defense"), value: t(`progression.${defense}`) },
    ...(saves.length ? [{ label: t("build.goodSaves"), value: listText(saves) }] : []),
  ];
  const blurb = new DOMParser()
    .parseFromString(system.description, "text/html")
    .querySelector("p")?.textContent;
  return [{ id, uuid, name, img, blurb, figures, key: `levels|${id ?? ""}`, value: levels }];
}

async function classesView({ actor, character: { build } }: ActorContext): Promise<object> {
  const held = actor.items.filter(({ type }) => type === "class").sort((a, b) => a.sort - b.sort);
  const known = [
    ...(await (basicClasses ??= documentsIn<Item.Implementation>("classes"))),
    ...game.items.filter(({ type, visible }) => type === "class" && visible),
  ];
  return {
    classes: held.flatMap((item) => classView(build, item)),
    offered: known
      .filter((item) => !held.some(({ name }) => name === item.name))
      .sort((a, b) => a.name.localeCompare(b.name))
      .flatMap((item) => classView(build, item)),
  };
}

function powerView({ build }: Character, power: Power, faults: readonly RuleViolation[]): object {
  const { id, name, img, ranks, crossClass, ranksFrom } = power;
  const stats = { build, marks: [] };
  const top = build.topLevel ?? USUAL_TOP_LEVEL;
  const level = levelFor(ranksBought(stats, power), top);
  const own = isBlank(ranksFrom);
  return {
    ...{ id, name, img },
    level: level && t(`level.${level}`),
    key: own && `ranks|${id}`,
    value: ranks,
    by: ranksPerPoint(power),
    facts: [
      own ? counted("build.costs", total(costParts(power))) : t("build.fromSkill"),
      own && !powerError(power) && t("build.cap", { cap: rankCap(stats, power) }),
      crossClass && t("build.crossClass"),
      level < top && t("build.nextLevel", { level: t(`level.${level + 1}`), ranks: LEVEL_RANKS[level] ?? 0 }),
      ...evolutionNames(stats, power),
    ].filter(Boolean),
    faults: faults.flatMap((violation) =>
      violation.at === id
        ? reasonText(violation.reason)
        : violation.at.startsWith(`${id}.`)
          ? violationText(violation)
          : [],
    ),
  };
}

function meters({ abilities, skillPoints }: Review, build: Build): object[] {
  const meter = (name: string, budget: Budget | undefined, tip: string): object[] =>
    budget
      ? [
          {
            ...{ name, tip, ...budget },
            label: t(`build.${name}`),
            left: Math.abs(leftOf(budget)),
            over: leftOf(budget) < 0,
            percent: Math.round((100 * budget.spent) / Math.max(1, budget.total)),
          },
        ]
      : [];
  const explained = (name: string): string => tooltipHtml(t(`build.${name}`), [], t(`build.${name}Text`));
  const parts = [
    ...earnedParts(build),
    ...spentParts(build).map(([label, spent]) => [label, -spent] as const),
  ];
  const increases = abilities?.increases;
  return [
    ...meter("abilityPoints", abilities?.points, explained("abilityPoints")),
    ...meter(
      "increases",
      increases?.total || increases?.spent ? increases : undefined,
      explained("increases"),
    ),
    ...meter(
      "skillPoints",
      skillPoints,
      tooltipHtml(t("build.skillPoints"), partViews(parts), t("build.skillPointsText")),
    ),
  ];
}

/** What to do next. It is always one line, so that no stepper moves from under the pointer. */
function verdictOf({ abilities, skillPoints, faults }: Review, { classes }: Build): object {
  if (faults.length) {
    const overspent = faults.find(({ at }) => at === "points");
    const text = overspent ? reasonText(overspent.reason) : counted("build.faults", faults.length);
    return { tone: "bad", icon: "fa-triangle-exclamation", text };
  }
  const next = !classes.length
    ? "pickClass"
    : leftOf(abilities?.points) + leftOf(abilities?.increases) > 0
      ? "raiseScores"
      : leftOf(skillPoints) >= 1 && "buyRanks";
  return next
    ? { tone: "next", icon: "fa-arrow-right", text: t(`build.${next}`) }
    : { tone: "good", icon: "fa-circle-check", text: t("build.ready") };
}

/** Making and advancing a hero: what there is to spend, a stepper for all that it buys, and each broken rule in place. */
export async function buildView(actorCtx: ActorContext): Promise<object> {
  const { character } = actorCtx;
  const { build } = character;
  const review = reviewOf(character, advancementTerms());
  const faultsAt = (place: string): string[] =>
    review.faults.filter(({ at }) => at === place).map(({ reason }) => reasonText(reason));
  return {
    ...(await classesView(actorCtx)),
    meters: meters(review, build),
    verdict: verdictOf(review, build),
    mayEarn: mayEarn(character),
    scores: ABILITIES.map((id) => {
      const { score } = build.abilities[id];
      const cost = review.abilities && counted("build.costs", scoreCost(score));
      return {
        key: `score|${id}`,
        name: t(`ability.${id}`),
        value: score,

        cost,
      };
    }),
    scoreFaults: ["abilities", ...ABILITIES].flatMap(faultsAt),
    learned: learnedPowers(build).map((power) => powerView(character, power, review.faults)),
    cap: skillCap(build),
    ranked: skillsOf(character).map(({ id, label, ranks, ability }) => ({
      key: `skill|${id}`,
      name: textOf(label),
      short: t(`abilityShort.${ability}`),
      value: ranks,
      faults: faultsAt(id),
    })),
  };
}
