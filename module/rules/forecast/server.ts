import { literalLabel } from "../core/parts.ts";
import { type Reason, Refusal, refuse } from "../core/refusal.ts";
import { type FightRecord, playFight, recordFight, type Stage, stageFor } from "./fight.ts";
import { type UnusedPower, unusedPowers } from "./report.ts";
import type { Scenario } from "./scenario.ts";
import type { FightResult } from "./tally.ts";

/** What a worker can be asked, and what it answers. A scenario holds until the next one. */
export interface ForecastCalls {
  readonly load: (scenario: Scenario) => null;
  readonly play: (fight: readonly [seed: number, fight: number]) => FightResult;
  readonly record: (fight: readonly [seed: number, fight: number]) => FightRecord;
  readonly unused: (results: readonly FightResult[]) => UnusedPower[];
}

export type ForecastRequest = readonly [call: keyof ForecastCalls, given: unknown];

export type ForecastReply = { readonly answer: unknown } | { readonly reason: Reason };

/** Everything that a worker does. */
export function forecastServer(): (request: ForecastRequest) => ForecastReply {
  let stage: Stage | undefined;
  const loaded = (): Stage => stage ?? refuse("forecastNeedsSides");
  const calls: ForecastCalls = {
    load(scenario) {
      stage = stageFor(scenario, stage);
      return null;
    },
    play: (fight) => playFight(loaded(), ...fight),
    record: (fight) => recordFight(loaded(), ...fight),
    unused: (results) => unusedPowers(loaded(), results),
  };
  return ([call, given]) => {
    try {
      return { answer: (calls[call] as (given: unknown) => unknown)(given) };
    } catch (error) {
      if (error instanceof Refusal) return { reason: error.reason };
      return { reason: { key: "failed", slots: { cause: literalLabel(String(error)) } } };
    }
  };
}
