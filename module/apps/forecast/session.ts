import { USUAL_FIGHTS } from "../../play/forecast/api.ts";
import { ForecastPool } from "../../play/forecast/workers.ts";
import { sum } from "../../rules/core/parts.ts";
import type { FightRecord } from "../../rules/forecast/fight.ts";
import { balancedCounts, withTroops } from "../../rules/forecast/lineup.ts";
import {
  type Difficulty,
  type ForecastReport,
  reportOn,
  type UnusedPower,
} from "../../rules/forecast/report.ts";
import { MOST_COMBATANTS, MOST_FIGHTS, type Scenario } from "../../rules/forecast/scenario.ts";
import type { FightResult } from "../../rules/forecast/tally.ts";
import type { Muster } from "./muster.ts";

/** Enough to tell one word from the next, while "Make it fair" tries one lineup after another. */
const FIGHTS_PER_TRIAL = 40;
const FIRST_FIGHTS = 10;

/** A forecast that is being worked on: its lineup, and the fights played so far. */
export class ForecastSession {
  readonly muster: Muster;
  scenario: Scenario | undefined;
  results: FightResult[] = [];
  unused: readonly UnusedPower[] = [];
  seed = 1;
  fights = USUAL_FIGHTS;
  /** How many foes the search for a difficulty is trying. */
  trying: number | undefined;
  isRunning = false;
  readonly #pool = new ForecastPool();
  readonly #onChange: (isSettled: boolean) => void;
  #tasks = 0;

  /** `onChange` hears of each fight, and with `true` of each start and end. */
  constructor(muster: Muster, onChange: (isSettled: boolean) => void) {
    [this.muster, this.#onChange] = [muster, onChange];
  }

  get report(): ForecastReport | undefined {
    return this.scenario && this.results.length ? reportOn(this.scenario, this.results) : undefined;
  }

  /** Starts again, from the world and the lineup as they now are. */
  restart(): Promise<void> {
    return this.#task(async () => {
      [this.scenario, this.results, this.unused, this.fights] = [undefined, [], [], USUAL_FIGHTS];
      const { scenario, troops } = this.muster.read();
      if (!troops.some(({ count }) => count)) this.#pool.stop();
      else await this.#play((this.scenario = withTroops(scenario, troops)));
    });
  }

  /** Finishes what was cancelled, or else doubles the number of fights. */
  playMore(): Promise<void> {
    const { scenario } = this;
    if (!scenario) return this.restart();
    if (this.results.length >= this.fights) this.fights = Math.min(MOST_FIGHTS, 2 * this.fights);
    return this.#task(() => this.#play(scenario));
  }

  /** Sets the numbers of the foes to those that come nearest to a difficulty, and forecasts them. */
  async balance(wanted: Difficulty): Promise<void> {
    let counts: number[] | undefined;
    await this.#task(async () => {
      const { scenario, troops } = this.muster.read();
      counts = await balancedCounts(
        troops,
        MOST_COMBATANTS - scenario.sides[0].length,
        wanted,
        async (trial) => {
          const lineup = withTroops(
            scenario,
            troops.map((troop, index) => ({ ...troop, count: trial[index] ?? 0 })),
          );
          const results: FightResult[] = [];
          this.trying = sum(trial);
          this.#onChange(false);
          const isWhole = await this.#pool.run(
            lineup,
            { seed: this.seed, fights: FIGHTS_PER_TRIAL },
            results,
          );
          return isWhole ? reportOn(lineup, results) : undefined;
        },
      );
    });
    if (!counts) return;
    for (const [index, group] of this.muster.groups.entries()) group.count = counts[index] ?? 0;
    await this.restart();
  }

  async record(fight: number): Promise<FightRecord | undefined> {
    return this.scenario && this.#pool.ask(this.scenario, "record", [this.seed, fight]);
  }

  stop(): void {
    this.#pool.stop();
  }

  async #play(scenario: Scenario): Promise<void> {
    const [{ results, seed }, task] = [this, this.#tasks];
    for (const fights of [FIRST_FIGHTS, this.fights]) {
      if (!(await this.#pool.run(scenario, { seed, fights }, results, () => this.#onChange(false)))) return;
      // What is left unused is nearly settled by the first few fights.
      const unused = await this.#pool.ask(scenario, "unused", results);
      if (!unused || task !== this.#tasks) return;
      this.unused = unused;
    }
  }

  /** A later task takes the place of an earlier one. */
  async #task(work: () => Promise<void>): Promise<void> {
    const task = (this.#tasks += 1);
    [this.isRunning, this.trying] = [true, undefined];
    const working = work();
    this.#onChange(true);
    try {
      await working;
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      if (task === this.#tasks) [this.isRunning, this.trying] = [false, undefined];
      this.#onChange(true);
    }
  }
}
