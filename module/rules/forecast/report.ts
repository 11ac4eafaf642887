import { sum } from "../core/parts.ts";
import { keysOf, recordOf } from "../core/records.ts";
import type { Character } from "../model/characters/character.ts";
import type { Power } from "../model/powers/power.ts";
import { playFight, type Stage, stageFor } from "./fight.ts";
import type { Tactic } from "./repertoire.ts";
import type { Scenario } from "./scenario.ts";
import type { FightResult, Fortune } from "./tally.ts";

/** Each word holds while the first side wins at least this often, and loses someone no more often than this. */
export const DIFFICULTIES = {
  easy: { wins: 0.95, deaths: 0.05, aim: 0.985 },
  fair: { wins: 0.8, deaths: 0.25, aim: 0.88 },
  hard: { wins: 0.6, deaths: 0.45, aim: 0.7 },
  desperate: { wins: 0.35, deaths: 0.7, aim: 0.48 },
  deadly: { wins: 0, deaths: 1, aim: 0.2 },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;

/** Chances are from 0 to 1, and amounts are averages for one fight. */
export interface CombatantReport extends Record<Exclude<keyof Fortune, "used">, number> {
  readonly who: string;
  readonly name: string;
  readonly side: number;
}

export interface UnusedPower {
  readonly who: string;
  readonly name: string;
  readonly power: string;
  /** `judgement`: nothing that it does can be weighed. `outweighed`: there was always something better. */
  readonly why: "judgement" | "outweighed";
}

export interface ForecastReport {
  readonly fights: number;
  /** The first side's share. */
  readonly wins: number;
  /** The true share is within this much of `wins`, 19 times in 20. */
  readonly margin: number;
  readonly draws: number;
  /** That anyone on the first side dies. */
  readonly deaths: number;
  readonly surges: number;
  readonly difficulty: Difficulty;
  /** The average. */
  readonly rounds: number;
  /** How many fights ended in each round, from the first. */
  readonly byRound: readonly { readonly won: number; readonly lost: number }[];
  readonly combatants: readonly CombatantReport[];
}

const Z_95 = 1.96;

/** Wilson's 95% interval, which stays honest when every fight goes one way. */
export function intervalOf(share: number, fights: number): [low: number, high: number] {
  const spread = Z_95 ** 2 / fights;
  const centre = (share + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return [share ? centre - half : 0, share < 1 ? centre + half : 1];
}

/** To the further end of the interval. */
export const marginOf = (share: number, fights: number): number =>
  Math.max(...intervalOf(share, fights).map((end) => Math.abs(end - share)));

export const difficultyOf = (wins: number, deaths: number): Difficulty =>
  keysOf(DIFFICULTIES).find(
    (word) => wins >= DIFFICULTIES[word].wins && deaths <= DIFFICULTIES[word].deaths,
  ) ?? "deadly";

const nameIn = ({ map }: Scenario, who: string): string =>
  map.tokens.find((token) => token.who === who)?.name ?? "";

export function reportOn(scenario: Scenario, results: readonly FightResult[]): ForecastReport {
  const fights = results.length;
  const mean = (of: (result: FightResult) => number | boolean | undefined): number =>
    sum(results.map((result) => Number(of(result) ?? 0))) / fights;
  const wins = mean(({ winner }) => winner === 0);
  const deaths = mean(({ fortunes }) => scenario.sides[0].some((who) => fortunes[who]?.dead));
  const byRound = Array.from({ length: Math.max(...results.map(({ rounds }) => rounds)) }, (_, index) => {
    const ended = results.filter(({ rounds }) => rounds === index + 1);
    const won = ended.filter(({ winner }) => winner === 0).length;
    return { won, lost: ended.length - won };
  });
  const measures = ["down", "dead", "fled", "health", "heroPoints", "dealt", "taken"] as const;
  return {
    ...{
      fights,
      wins,
      deaths,
      byRound,
      margin: marginOf(wins, fights),
      difficulty: difficultyOf(wins, deaths),
    },
    draws: mean(({ winner }) => winner === null),
    surges: mean(({ surged }) => surged),
    rounds: mean(({ rounds }) => rounds),
    combatants: scenario.sides.flatMap((members, side) =>
      members.map((who) => ({
        ...{ who, side, name: nameIn(scenario, who) },
        ...recordOf(measures, (measure) => mean(({ fortunes }) => fortunes[who]?.[measure])),
      })),
    ),
  };
}

const worksByItself = ({ build }: Character, { id }: Power): boolean =>
  build.passives?.some(({ power }) => power?.id === id) ?? false;

/** The powers that nobody of their kind used in any fight. Those that work just by being known are always in play. */
export function unusedPowers(
  { scenario, appraisals }: Stage,
  results: readonly FightResult[],
): UnusedPower[] {
  return [...new Set(appraisals.values())].flatMap((appraisal) => {
    const { model, attacks } = appraisal;
    const kin = [...appraisals].flatMap(([who, other]) => (other === appraisal ? who : []));
    const used = new Set(results.flatMap(({ fortunes }) => kin.flatMap((who) => fortunes[who]?.used ?? [])));
    const [who = ""] = kin;
    const foe = appraisals.get(scenario.sides[scenario.sides[0].includes(who) ? 1 : 0][0] ?? "") ?? appraisal;
    const hurts = (tactic: Tactic): boolean => {
      const { harm, worn, hindrance } = appraisal.expect(tactic, foe);
      return harm + worn + hindrance > 0;
    };
    const isWeighed = (id: string): boolean =>
      attacks.some((tactic) => tactic.item === id && hurts(tactic)) ||
      appraisal.preparationsFor(foe).some(({ tactic }) => tactic.item === id);
    return model.build.powers
      .filter((power) => !used.has(power.id) && !worksByItself(model, power))
      .map(({ id, name }) => ({
        ...{ who, name: nameIn(scenario, who), power: name },
        why: isWeighed(id) ? "outweighed" : "judgement",
      }));
  });
}

/** Plays every fight here and now. The page uses workers instead. */
export function forecastFights(
  scenario: Scenario,
  fights: number,
  seed = 1,
): ForecastReport & { unused: UnusedPower[] } {
  const stage = stageFor(scenario);
  const results = Array.from({ length: fights }, (_, fight) => playFight(stage, seed, fight));
  return { ...reportOn(scenario, results), unused: unusedPowers(stage, results) };
}
