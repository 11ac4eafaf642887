import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import type { Sandbox } from "../../sandbox/server/index.ts";
import type { Seat } from "../browser/seat.ts";
import { expect, test as tableTest } from "../browser/table.ts";
import { startSandbox } from "../sandbox/table.ts";

/** What a table would notice of everyone on the map. */
export const seen = (seat: Seat) =>
  seat.run(`return {
    zones: game.scenes.active.regions.size,
    tokens: Object.fromEntries(game.scenes.active.tokens.map(({ id, name, actor, _source: { x, y } }) => [id, {
      name, x, y,
      health: [actor.system.health.value, actor.system.health.max],
      heroPoints: actor.system.heroPoints.value,
      defense: actor.system.defense,
      statuses: [...actor.statuses].sort(),
      effects: actor.effects.map(({ name }) => name).sort(),
      items: actor.items.map(({ name }) => name).sort(),
    }])),
  }`);

/** Waits until what follows a commit, such as upkeep and zones, has been written too. */
export async function settled(requests: readonly unknown[]) {
  let count = -1;
  await expect.poll(() => count === (count = requests.length), { intervals: [700] }).toBe(true);
}

/** Takes back every card that can be, the newest first, and counts them. */
export const undoAll = (seat: Seat) =>
  seat.run(`
    const applied = game.messages.filter(({ system }) => system.record?.rows.some(({ state, changes }) => state === "applied" && changes.length));
    for (const message of applied.toReversed()) await api.undo(message);
    return applied.length;`);

export const readJson = async (file: string) => JSON.parse(await readFile(file, "utf8"));

export const savedWorld = (format: number | string) => readJson(`test/stored/format-${format}/world.json`);

export function stamp(world, format: number) {
  world.settings.push({ _id: "formatStamp00000", key: "open-sky.format", value: String(format) });
  return world;
}

export const formatOf = (seat: Seat) => seat.run(`return game.settings.get("open-sky", "format")`);

/** `open(world)` starts a sandbox on a saved world. Its `stored()` stops it and reads what is on the disk. */
export const test = tableTest.extend({
  open: async ({ browser, options }, use) => {
    const running: Sandbox[] = [];
    // A page that outlives its server reports whatever it next asks for.
    async function stop(host: Sandbox) {
      for (const page of browser.contexts().flatMap((context) => context.pages()))
        if (page.url().startsWith(`${host.url}/`)) await page.close();
      await host.close();
    }
    await use(async (world: object, system = "dist") => {
      const folder = await mkdtemp(`${options.world}/saved-`);
      await writeFile(`${folder}/world.json`, JSON.stringify(world));
      const host = await startSandbox({ ...options, system, world: folder });
      running.push(host);
      return { ...host, stored: () => stop(host).then(() => readJson(`${folder}/world.json`)) };
    });
    for (const host of running) await stop(host);
  },
});
