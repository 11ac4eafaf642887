import { Refusal } from "../../rules/core/refusal.ts";
import { checkSides, type Scenario } from "../../rules/forecast/scenario.ts";
import {
  type ForecastCalls,
  type ForecastReply,
  type ForecastRequest,
  forecastServer,
} from "../../rules/forecast/server.ts";
import type { FightResult } from "../../rules/forecast/tally.ts";

const MOST_WORKERS = 8;

/** Each worker has its next fight waiting, so that it never waits for the page. */
const IN_FLIGHT = 2;

/** One worker. Where a host does not let it load, as from another origin, its work is done on the page a fight at a time. */
class Runner {
  #worker: Worker | undefined;
  readonly #waiting: { request: ForecastRequest; settle: (reply?: ForecastReply) => void }[] = [];
  readonly #serve = forecastServer();

  constructor() {
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      return;
    }
    this.#worker.onmessage = ({ data }: MessageEvent<ForecastReply>) => this.#waiting.shift()?.settle(data);
    this.#worker.onerror = () => {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#waiting.forEach(() => this.#serveHere());
    };
  }

  /** Undefined if it is stopped first. */
  async ask<K extends keyof ForecastCalls>(
    call: K,
    given: Parameters<ForecastCalls[K]>[0],
  ): Promise<ReturnType<ForecastCalls[K]> | undefined> {
    const reply = await new Promise<ForecastReply | undefined>((settle) => {
      if (this.#worker) this.#worker.postMessage([call, given]);
      else this.#serveHere();
      this.#waiting.push({ request: [call, given], settle });
    });
    if (reply && "reason" in reply) throw new Refusal(reply.reason);
    return reply?.answer as ReturnType<ForecastCalls[K]> | undefined;
  }

  stop(): void {
    this.#worker?.terminate();
    for (const { settle } of this.#waiting.splice(0)) settle();
  }

  #serveHere(): void {
    setTimeout(() => {
      const next = this.#waiting.shift();
      next?.settle(this.#serve(next.request));
    });
  }
}

/** Plays the fights of one scenario after another. Its workers start when they are first needed, and run until `stop`. */
export class ForecastPool {
  #runners: Runner[] = [];
  #loaded: Scenario | undefined;
  #runs = 0;

  /**
   * Adds to `results` until it holds `fights`, always in the order of their numbers. False if it is stopped, or another
   * run takes its place.
   */
  async run(
    scenario: Scenario,
    { seed, fights }: { readonly seed: number; readonly fights: number },
    results: FightResult[],
    onProgress?: () => void,
  ): Promise<boolean> {
    const run = (this.#runs += 1);
    const early = new Map<number, FightResult>();
    let next = results.length;
    const work = async (runner: Runner): Promise<void> => {
      while (run === this.#runs && next < fights) {
        const fight = next++;
        const result = await runner.ask("play", [seed, fight]);
        if (!result || run !== this.#runs) return;
        early.set(fight, result);
        for (let due = early.get(results.length); due; due = early.get(results.length)) results.push(due);
        onProgress?.();
      }
    };
    const loading = this.#load(scenario);
    const working = this.#runners.flatMap((runner) => Array.from({ length: IN_FLIGHT }, () => work(runner)));
    await Promise.all([loading, ...working]);
    return run === this.#runs;
  }

  /** Asks one worker something about a scenario. */
  async ask<K extends "record" | "unused">(
    scenario: Scenario,
    call: K,
    given: Parameters<ForecastCalls[K]>[0],
  ): Promise<ReturnType<ForecastCalls[K]> | undefined> {
    const [, answer] = await Promise.all([this.#load(scenario), this.#runners[0]?.ask(call, given)]);
    return answer;
  }

  stop(): void {
    this.#runs += 1;
    this.#loaded = undefined;
    for (const runner of this.#runners.splice(0)) runner.stop();
  }

  #load(scenario: Scenario): Promise<unknown> {
    checkSides(scenario);
    const count = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
    while (this.#runners.length < count) this.#runners.push(new Runner());
    const stale = scenario === this.#loaded ? [] : this.#runners;
    this.#loaded = scenario;
    return Promise.all(stale.map((runner) => runner.ask("load", scenario)));
  }
}
