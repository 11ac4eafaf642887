import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import { isV14, test as sandboxTest } from "../sandbox/table.ts";
import { Seat } from "./seat.ts";

const DEMO = JSON.parse(await readFile("build/demo.json", "utf8"));
/** The chat starts empty, without the welcome card. */
const SEED = JSON.stringify({ ...DEMO, messages: [] });

/** The built system on the demo world. Any console error fails the test. */
export const test = sandboxTest.extend<{
  sit: (user: string, url?: string) => Promise<Seat>;
  gm: Seat;
  player: Seat;
  psychic: Seat;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  options: async ({}, use) => {
    const world = await mkdtemp(path.join(tmpdir(), "open-sky-"));
    const seed = path.join(world, "seed.json");
    await writeFile(seed, SEED);
    await use({ system: "dist", seed, world, generation: isV14() ? 14 : 13 });
    await rm(world, { recursive: true });
  },

  sit: async ({ join }, use) => {
    const tokens = [...DEMO.scenes[0].tokens];
    await use(async (user, url) => new Seat((await join(user, url)).page, tokens));
  },

  gm: async ({ sit }, use) => use(await sit("Gamemaster")),
  player: async ({ sit }, use) => use(await sit("Player1")),
  psychic: async ({ sit }, use) => use(await sit("Player2")),
});

export const RAIDERS = ["Raider 1", "Raider 2", "Raider 3", "Raider 4", "Raider 5"];

export { expect, isV14 };
