import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type CDPSession, type Page } from "@playwright/test";
import { rollup } from "rollup";
import { typescript } from "../../sandbox/build.ts";
import type * as Server from "../../sandbox/server/index.ts";
import { browserPath } from "../browser.ts";
import type { Bench } from "./page/main.ts";

/** A seed for the sandbox. */
export interface World {
  readonly actors: readonly object[];
  readonly scenes?: readonly object[];
}

interface Demo extends World {
  readonly scenes: readonly { readonly walls: readonly object[] }[];
  readonly settings: readonly object[];
}

export const demo = JSON.parse(await readFile("build/demo.json", "utf8")) as Demo;

const { startSandbox } = (await import(pathToFileURL("build/sandbox/server.js").href)) as typeof Server;
const bundle = await rollup({ input: "tools/bench/page/main.ts", plugins: [typescript] });
const [{ code: pageScript }] = (await bundle.generate({ format: "iife" })).output;

export const browser = await chromium.launch({ executablePath: browserPath() });

const PATIENCE_MS = 40_000;

/** One user's browser. */
export class Client {
  readonly #failed: Promise<never>;

  private constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {
    this.#failed = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        if (message.type() === "error") reject(new Error(message.text()));
      });
    });
    this.#failed.catch(() => null);
  }

  static async open(): Promise<Client> {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return new Client(page, devtools);
  }

  async join({ url }: Server.Sandbox, user = "Gamemaster"): Promise<this> {
    await this.page.goto(`${url}/game?user=${user}`, { timeout: PATIENCE_MS });
    await this.page.waitForFunction("game.ready", null, { polling: 100, timeout: PATIENCE_MS });
    await this.page.evaluate(pageScript);
    return this;
  }

  /** Calls the page's half of the bench. An error in the page fails the measure. */
  call<K extends keyof Bench>(
    name: K,
    ...args: Parameters<Bench[K]>
  ): Promise<Awaited<ReturnType<Bench[K]>>> {
    const late = new Promise<never>((_, reject) =>
      setTimeout(reject, PATIENCE_MS, new Error(`${name} never finished`)).unref(),
    );
    const answer = this.page.evaluate<Awaited<ReturnType<Bench[K]>>>(
      `bench.${name}(...${JSON.stringify(args)})`,
    );
    return Promise.race([answer, this.#failed, late]);
  }

  async #metrics(...names: string[]): Promise<number[]> {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return names.map((name) => metrics.find((metric) => metric.name === name)?.value ?? NaN);
  }

  /** In milliseconds: the CPU time of the page's main thread so far, and the clock that its profiles keep. */
  async clocks(): Promise<{ cpuMs: number; now: number }> {
    const [cpu = NaN, now = NaN] = await this.#metrics("TaskDuration", "Timestamp");
    return { cpuMs: 1000 * cpu, now: 1000 * now };
  }

  /** Script, style, layout and paint, but no waiting. */
  async cpuMs(): Promise<number> {
    return (await this.clocks()).cpuMs;
  }

  async heapBytes(): Promise<number> {
    await this.devtools.send("HeapProfiler.collectGarbage");
    return (await this.#metrics("JSHeapUsedSize"))[0] ?? NaN;
  }
}

/** The sandboxes and browsers of one measure, which all go when it ends. */
export class Rig {
  readonly #closers: (() => Promise<unknown>)[] = [];

  async host(generation: 13 | 14 = 14, world: World = demo): Promise<Server.Sandbox> {
    const folder = await mkdtemp(path.join(tmpdir(), "open-sky-bench-"));
    this.#closers.push(() => rm(folder, { recursive: true }));
    const seed = path.join(folder, "seed.json");
    await writeFile(seed, JSON.stringify(world));
    const sandbox = await startSandbox({ system: "dist", seed, world: folder, generation });
    this.#closers.push(() => sandbox.close());
    return sandbox;
  }

  async client(): Promise<Client> {
    const client = await Client.open();
    this.#closers.push(() => client.page.close());
    return client;
  }

  async join(sandbox: Server.Sandbox, user?: string): Promise<Client> {
    return (await this.client()).join(sandbox, user);
  }

  async close(): Promise<void> {
    for (const close of this.#closers.toReversed()) await close();
  }
}

/** Waits until nothing has been written for a while. */
export async function quiet({ requests }: Server.Sandbox, milliseconds: number): Promise<void> {
  for (let count = -1; count !== requests.length;) {
    count = requests.length;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}
