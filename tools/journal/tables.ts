import { atRank, loadAt, MILE, TON } from "../../module/rules/core/measures.ts";
import { type Part, total } from "../../module/rules/core/parts.ts";
import { keysOf } from "../../module/rules/core/records.ts";
import { COVERS } from "../../module/rules/mechanics/map/cover.ts";
import type { TaskTime } from "../../module/rules/model/actions/action.ts";
import { DEAREST_SCORE, FREE_SCORE, scoreCost } from "../../module/rules/model/advancement/ability-points.ts";
import {
  CHALLENGE_IDS,
  type ChallengeId,
  CHALLENGES,
} from "../../module/rules/model/challenges/challenges.ts";
import {
  classAttack,
  classDefense,
  type ClassLevels,
  classReputation,
  classSave,
  DEFENSE_PROGRESSIONS,
  PROGRESSIONS,
  REPUTATION_PROGRESSIONS,
} from "../../module/rules/model/characters/classes.ts";
import { SKILL_IDS, SKILLS } from "../../module/rules/model/characters/skills.ts";
import { SIZES } from "../../module/rules/model/characters/traits.ts";
import {
  type ConditionId,
  CONDITIONS,
  FAMILIES,
  TREE_IDS,
  TREES,
} from "../../module/rules/model/conditions/table.ts";
import { ENGINE_SIZES, FUEL_COSTS, RATINGS } from "../../module/rules/model/gear/tables.ts";
import { FIXTURES, MANUFACTURED, SUBSTANCES } from "../../module/rules/model/objects/materials.ts";
import { LEVEL_RANKS } from "../../module/rules/model/powers/levels.ts";
import type { Source } from "../sources.ts";
import { AP_TABLES } from "./ap-tables.ts";
import { fairFightGuide } from "./foes.ts";
import { across, range, table, type Cell } from "./markdown.ts";
import { signed, t, timeText } from "./words.ts";

export type Sources = ReadonlyMap<string, Source>;

const FRACTIONS: Readonly<Record<number, string>> = { 0.125: "⅛", 0.25: "¼", 0.5: "½", 0.75: "¾" };
const figure = (value: number): string => FRACTIONS[value] ?? value.toLocaleString("en");

const takesText = (takes: TaskTime): string =>
  typeof takes === "number" ? timeText(takes) : t(`action.${takes}`);
const distanceText = (feet: number): string =>
  feet < MILE / 2 ? `${figure(feet)} ft` : `${figure(feet / MILE)} mi`;
const weightText = (pounds: number): string =>
  pounds < 3 * TON ? `${figure(pounds)} lb` : `${figure(pounds / TON)} tons`;

function challengeRow(id: ChallengeId): Cell[] {
  const { on, costs } = CHALLENGES[id];
  const price = (cost: number): string => (on === "dc" ? `DC ${signed(cost)}` : signed(-cost));
  const [first = 0] = costs;
  const cost =
    costs.length > 2 ? `${price(first)}, up to ${costs.length} times` : costs.map(price).join(" or ");
  return [t(`challenge.${id}`), cost, t(`challengeText.${id}`)];
}

const conditionRow = (id: ConditionId): Cell[] => [`**${t(`condition.${id}`)}**`, t(`conditionText.${id}`)];

function progressionRow(levels: number): Cell[] {
  const flags = { fortitude: false, reflex: false, will: false };
  const at = (rates: Partial<ClassLevels>): ClassLevels[] => [
    {
      name: "",
      levels,
      hitDie: 0,
      skillPoints: 0,
      attack: "poor",
      defense: "poor",
      goodSaves: flags,
      ...rates,
    },
  ];
  const saves = at({ goodSaves: { ...flags, reflex: true }, greatSaves: { ...flags, will: true } });
  const list = (bonuses: Part[][]): string => bonuses.map((parts) => signed(total(parts))).join(" / ");
  return [
    levels,
    list(PROGRESSIONS.map((attack) => classAttack(at({ attack })))),
    list(DEFENSE_PROGRESSIONS.map((defense) => classDefense(at({ defense })))),
    list((["fortitude", "reflex", "will"] as const).map((save) => classSave(saves, save))),
    list(REPUTATION_PROGRESSIONS.slice(1).map((reputation) => classReputation(at({ reputation })))),
  ];
}

function classRow({ name, system }: Source): Cell[] {
  const { hitDie, attack, defense, reputation, goodSaves, greatSaves, skillPoints } =
    system as Partial<ClassLevels>;
  const saves = (flags: object = {}): string =>
    Object.keys(flags)
      .map((save) => t(`save.${save}`))
      .join(", ");
  const rates = [attack, defense, reputation].map((rate = "average") => t(`progression.${rate}`));
  return [name, `d${hitDie ?? ""}`, ...rates, saves(goodSaves), saves(greatSaves), skillPoints ?? ""];
}

function foeRows(sources: Sources): Cell[][] {
  const powerLevel = ({ system }: Source): number => Number(system?.powerLevel);
  return [...sources]
    .filter(([slug]) => slug.startsWith("actors/"))
    .filter(([, { type }]) => type === "npc")
    .sort(([, a], [, b]) => powerLevel(a) - powerLevel(b))
    .map(([slug, foe]) => {
      const [, role = "", what = ""] = /^\*\*(.*?)\.\*\* ([^]*?\.)\s/.exec(foe.story ?? "") ?? [];
      return [`[${foe.name}](../../packs/${slug}.yaml)`, role, powerLevel(foe), what.replace(/\s+/g, " ")];
    });
}

/** The manual's tables that come from the game's own data, by the name that a page asks for. */
export const TABLES: Readonly<Record<string, (sources: Sources) => string>> = {
  ...AP_TABLES,
  "standard-challenges": () =>
    table(
      ["Challenge", "Cost", "Benefit"],
      CHALLENGE_IDS.filter((id) => !CHALLENGES[id].skill).map(challengeRow),
    ),
  "skill-challenges": () =>
    table(
      ["Skill", "Challenge", "Cost", "Benefit"],
      CHALLENGE_IDS.flatMap((id) => {
        const { skill } = CHALLENGES[id];
        return skill ? [[t(`skill.${skill}`), ...challengeRow(id)]] : [];
      }),
    ),
  trees: () =>
    TREE_IDS.map((tree) => {
      const tiers = TREES[tree].map((id) => [CONDITIONS[id].tier, ...conditionRow(id)]);
      return `### ${t(`tree.${tree}`)}\n\n${table(["Tier", "Condition", "Does"], tiers)}`;
    }).join("\n\n"),
  stacking: () => table(["Condition", "Does"], FAMILIES.stacking.map(conditionRow)),
  "other-conditions": () =>
    table(
      ["Condition", "Does", "Tier"],
      [...FAMILIES.disruption, ...FAMILIES.miscellaneous, ...FAMILIES.complex].map((id) => [
        ...conditionRow(id),
        id === "dead" ? "" : CONDITIONS[id].tier,
      ]),
    ),
  statuses: () => table(["Status", "Does"], FAMILIES.status.map(conditionRow)),
  cover: () =>
    across(
      ["Cover", "Defense", "Reflex"],
      COVERS.map(({ defense, reflex }, step) => [t(`cover.${step}`), signed(defense), signed(reflex)]),
    ),
  classes: (sources) =>
    table(
      ["Class", "Hit die", "Attack", "Defense", "Reputation", "Good saves", "Great saves", "Skill points"],
      [...sources.values()].filter(({ type }) => type === "class").map(classRow),
    ),
  foes: (sources) => table(["Foe", "Role", "Power level", "Is"], foeRows(sources)),
  "fair-fights": fairFightGuide,
  "score-costs": () =>
    across(
      ["Score", "Costs"],
      range(FREE_SCORE, DEAREST_SCORE).map((score) => [score, scoreCost(score)]),
    ),
  progressions: () =>
    table(
      [
        "Levels",
        "Attack: poor / average / good",
        "Defense: poor / fair / average / high / good",
        "Saves: poor / good / great",
        "Reputation: poor / average / good / great",
      ],
      range(1, 10).map(progressionRow),
    ),
  skills: () =>
    table(
      ["Skill", "Ability", "Takes", "Needs a rank"],
      SKILL_IDS.map((id) => {
        const { ability, takes, trainedOnly } = SKILLS[id];
        return [t(`skill.${id}`), t(`ability.${ability}`), takesText(takes), trainedOnly ? "Yes" : ""];
      }),
    ),
  sizes: () =>
    table(
      ["Size", "Attack and Defense", "Load"],
      keysOf(SIZES).map((id) => [
        t(`size.${id}`),
        signed(SIZES[id].modifier),
        `× ${figure(SIZES[id].carrying)}`,
      ]),
    ),
  loads: () =>
    across(
      ["Strength", "Pounds"],
      range(4, 12).map((half) => [2 * half, loadAt(2 * half)]),
    ),
  levels: () =>
    across(
      ["Level", "Ranks"],
      LEVEL_RANKS.map((ranks, index) => [t(`level.${index + 1}`), ranks]),
    ),
  measures: () =>
    table(
      ["Rank", "Time", "Distance", "Mass"],
      range(-5, 20).map((rank) => [
        rank < 0 ? signed(rank) : rank,
        atRank("time", rank) < 1 ? `${figure(atRank("time", rank))} second` : timeText(atRank("time", rank)),
        distanceText(atRank("distance", rank)),
        weightText(atRank("mass", rank)),
      ]),
    ),
  materials: () =>
    table(
      ["Material", "Hardness", "Health", "Break DC"],
      [
        ...Object.entries(SUBSTANCES).map(([id, one]) => [
          t(`material.${id}`),
          one.hardness,
          `${one.hitPoints} an inch`,
          "—",
        ]),
        ...Object.entries(FIXTURES).map(([id, one]) => [
          t(`material.${id}`),
          one.hardness,
          one.hitPoints,
          one.breakDc ?? "",
        ]),
        ...Object.entries(MANUFACTURED).map(([id, one]) => [
          `Manufactured, ${t(`size.${id}`)}`,
          one.hardness,
          one.hitPoints,
          one.breakDc ?? "",
        ]),
      ],
    ),
  "engine-ratings": () => across(["Energy a round", "Purchase DC"], Object.entries(RATINGS)),
  "fuel-costs": () =>
    across(
      ["Fuel cost", "Purchase DC"],
      Object.entries(FUEL_COSTS).map(([cost, price]) => [cost, signed(price)]),
    ),
  "engine-sizes": () =>
    across(
      ["Size", "Slots", "Purchase DC"],
      Object.entries(ENGINE_SIZES).map(([id, { slots, price }]) => [
        t(`size.${id}`),
        Number.isFinite(slots) ? figure(slots) : "Too big",
        signed(price),
      ]),
    ),
};
