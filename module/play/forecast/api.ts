import { readInteger } from "../../rules/core/input.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { type FightRecord, recordFight, stageFor } from "../../rules/forecast/fight.ts";
import { type ForecastReport, reportOn, type UnusedPower } from "../../rules/forecast/report.ts";
import { MOST_FIGHTS, MOST_SEED } from "../../rules/forecast/scenario.ts";
import type { FightResult } from "../../rules/forecast/tally.ts";
import { scenarioOn } from "./scene.ts";
import { ForecastPool } from "./workers.ts";

type AnyToken = TokenDocument.Implementation | foundry.canvas.placeables.Token.Implementation;

export interface ForecastOptions {
  readonly sides?: readonly Iterable<AnyToken>[];
  readonly fights?: number | string;
  readonly seed?: number | string;
}

export interface Forecast extends ForecastReport {
  readonly unused: readonly UnusedPower[];
  /** All that happened in one of its fights, counted from 1. */
  readonly fight: (number: number) => FightRecord;
}

export const USUAL_FIGHTS = 200;

function tokensOf(side: unknown): TokenDocument.Implementation[] {
  if (typeof side !== "object" || !side || !(Symbol.iterator in side)) refuse("forecastNeedsTokens");
  return [...(side as Iterable<{ document?: unknown } | undefined>)].map((one) => {
    const token = one instanceof TokenDocument ? one : one?.document;
    return token instanceof TokenDocument ? token : refuse("forecastNeedsTokens");
  });
}

export async function forecastTokens({ sides, ...asked }: ForecastOptions): Promise<Forecast> {
  if (!game.user.isGM) refuse("gmOnly");
  if (sides?.length !== 2) refuse("forecastNeedsTokens");
  const fights = readInteger(asked.fights ?? USUAL_FIGHTS, "forecast.fights", 1, MOST_FIGHTS);
  const seed = readInteger(asked.seed ?? 1, "forecast.seed", 0, MOST_SEED);
  const [first, second] = [tokensOf(sides[0]), tokensOf(sides[1])];
  const scene = first[0]?.parent ?? refuse("forecastNeedsSides");
  if ([...first, ...second].some(({ parent }) => parent !== scene)) refuse("forecastNeedsTokens");
  const [scenario, pool] = [scenarioOn(scene, [first, second]), new ForecastPool()];
  const results: FightResult[] = [];
  try {
    await pool.run(scenario, { seed, fights }, results);
    return {
      ...reportOn(scenario, results),
      unused: (await pool.ask(scenario, "unused", results)) ?? [],
      fight: (number) =>
        recordFight(stageFor(scenario), seed, readInteger(number, "forecast.fight", 1, fights) - 1),
    };
  } finally {
    pool.stop();
  }
}
