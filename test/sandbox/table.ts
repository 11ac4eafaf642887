import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { startSandbox } from "../../build/sandbox/server.js";
import type { Sandbox, SandboxOptions } from "../../sandbox/server/index.ts";
import { WarmBrowser } from "./warm-browser.ts";

const FIXTURE = fileURLToPath(new URL("fixture", import.meta.url));

export const TOKENS = {
  ada: "ada0000000000000",
  thug1: "thug100000000000",
  thug2: "thug200000000000",
  lurker: "lurker0000000000",
};

export interface Seat {
  page: Page;
  /** Runs the body of an async function in the page. Each of `TOKENS` is in scope, as its document. */
  run(script: string): Promise<unknown>;
  token(name: keyof typeof TOKENS): Locator;
}

interface Fixtures {
  options: SandboxOptions;
  sandbox: Sandbox;
  /** Console and page errors. A test must take out those it expects. */
  errors: string[];
  join(user: string, url?: string): Promise<Seat>;
}

export function isV14(): boolean {
  return base.info().project.name === "v14";
}

/** `waitForFunction` would first send each page a second copy of Playwright's own script. */
const UNTIL_READY = `(async () => {
  const deadline = performance.now() + 15_000;
  while (!game.ready) {
    if (performance.now() > deadline) throw new Error("The game was not ready after 15 seconds");
    await new Promise((next) => setTimeout(next, 10));
  }
})()`;

const HOUR = 3_600_000;

/** The build is the same in every test. Any other system may differ from one test to the next. */
const isCacheable = ({ system }: SandboxOptions) => system === "dist";

function seat(page: Page): Seat {
  const names = Object.entries(TOKENS).map(
    ([name, id]) => `${name} = game.scenes.active.tokens.get("${id}")`,
  );
  return {
    page,
    run: (script) => page.evaluate(`(async () => { const ${names.join(", ")}; ${script} })()`),
    token: (name) => page.locator(`#board [data-token-id="${TOKENS[name]}"]`),
  };
}

export const test = base.extend<Fixtures, { warmBrowser: WarmBrowser }>({
  warmBrowser: [
    async ({ browser }, use) => {
      const warm = await WarmBrowser.start(browser);
      await use(warm);
      await warm.close();
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  options: async ({}, use) => {
    const folder = await mkdtemp(path.join(tmpdir(), "sandbox-test-"));
    const system = path.join(folder, "system");
    await cp(path.join(FIXTURE, "system"), system, { recursive: true });
    await compilePack(path.join(FIXTURE, "gear"), path.join(system, "packs/gear"));
    await compilePack(path.join(FIXTURE, "maps"), path.join(system, "packs/maps"));
    const seed = path.join(FIXTURE, "seed.json");
    await use({ system, seed, world: path.join(folder, "world"), generation: isV14() ? 14 : 13 });
    await rm(folder, { recursive: true });
  },

  sandbox: async ({ options }, use) => {
    const sandbox = await startSandbox({ ...options, maxAge: isCacheable(options) ? HOUR : 0 });
    await use(sandbox);
    await sandbox.close();
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },

  join: async ({ browser, warmBrowser, options, sandbox, errors }, use) => {
    const pages: Page[] = [];
    const warmUrl = isCacheable(options) ? warmBrowser.leadTo(sandbox.url) : undefined;
    await use(async (user, url = warmUrl ?? sandbox.url) => {
      // A context each: the browser slows down every tab of a context but the front one.
      const page = await (url === warmUrl ? warmBrowser : browser).newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.goto(`${url}/game?user=${user}`);
      await page.evaluate(UNTIL_READY);
      return seat(page);
    });
    // Playwright reports what a page showed when its context closes. A failure ends the worker anyway.
    if (test.info().errors.length) await warmBrowser.closeContexts();
    await Promise.all(pages.map((page) => page.close()));
    await warmBrowser.reset();
  },
});

export { expect, startSandbox };
