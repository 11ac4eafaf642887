import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Sandbox, WriteRequest } from "../../sandbox/server/index.ts";
import { sum, type Figure, type Measure } from "./measure.ts";
import { quiet, type Client, type Rig } from "./rig.ts";

export type Route = "sheet" | "shift" | "hotbar";

/** More than any route could need, so that one that never gets there ends. */
const MOST_STEPS = 600;

interface Table {
  readonly sandbox: Sandbox;
  readonly gm: Client;
  readonly player: Client;
  /** What the player's browser has sent to the GM's. */
  readonly messages: string[];
}

async function seat(rig: Rig, generation: 13 | 14, targets: number): Promise<Table> {
  const sandbox = await rig.host(generation);
  const gm = await rig.join(sandbox);
  await gm.call("arm", targets);
  const [player, messages] = [await rig.client(), [] as string[]];
  player.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (payload.includes("system.open-sky")) messages.push(String(payload));
    }),
  );
  await player.join(sandbox, "Player1");
  await player.call("showSheet");
  return { sandbox, gm, player, messages };
}

/** Starts the power with the mouse, and then clicks whatever either user is asked to, until all have been struck. */
async function strike({ gm, player }: Table, route: Route, targets: number): Promise<void> {
  const { page } = player;
  const use = page.getByRole("button", { name: "Use Blast", exact: true });
  const slot = page.locator('#hotbar [data-slot="2"]');
  if (route === "hotbar") {
    await use.dragTo(slot);
    await slot.locator("img").waitFor();
  }
  await player.call("takeClicks");
  await (route === "hotbar" ? slot : use).click({ modifiers: route === "shift" ? ["Shift"] : [] });

  const raider = await page
    .locator(`#board [data-token-id="${await player.call("raiderId")}"] .handle`)
    .boundingBox();
  const asked = [
    page.locator(".os-form button[type=submit]"),
    gm.page.locator("#chat [data-os=apply]").first(),
  ];
  const placing = page.locator("#board .preview > *").first();
  for (let step = 0; (await player.call("struck")) < targets; step += 1) {
    if (step > MOST_STEPS || !raider) throw new Error(`The power never struck ${targets} targets.`);
    if (await placing.count()) {
      await page.mouse.move(raider.x + raider.width / 2, raider.y + raider.height / 2, { steps: 3 });
      await page.mouse.down();
      await page.mouse.up();
      await placing.waitFor({ state: "detached" });
    }
    for (const button of asked)
      if (await button.count()) {
        await button.click();
        await button.waitFor({ state: "detached" });
      }
    await page.waitForTimeout(50);
  }
}

export const clicks = (name: string, route: Route, most: number): Measure => ({
  name,
  onlyCounts: true,
  async take(rig) {
    const table = await seat(rig, 14, 5);
    await strike(table, route, 5);
    const value = (await table.player.call("takeClicks")) + (await table.gm.call("takeClicks"));
    return [{ shown: String(value), value, most }];
  },
});

/** The longest chain of requests in which each was sent only after the one before had its answer. */
function inARow(requests: readonly WriteRequest[]): number {
  const chains: { end: number; length: number }[] = [];
  for (const { start, end } of requests.toSorted((a, b) => a.start - b.start)) {
    const earlier = chains.filter((chain) => chain.end <= start).map(({ length }) => length);
    chains.push({ end, length: 1 + Math.max(0, ...earlier) });
  }
  return Math.max(0, ...chains.map(({ length }) => length));
}

/** A delay on the line, so that requests which are sent side by side can be seen to overlap. */
const LATENCY_MS = 600;

export const requests = (generation: 13 | 14, targets: number, most: number): Measure => ({
  name: `${generation === 14 ? "Requests on v14" : "Requests in a row on v13"}, ${targets} targets`,
  onlyCounts: true,
  async take(rig) {
    const table = await seat(rig, generation, targets);
    const { sandbox, messages } = table;
    await quiet(sandbox, 1000);
    sandbox.setLatency(LATENCY_MS);
    sandbox.requests.length = messages.length = 0;
    await strike(table, "sheet", targets);
    await quiet(sandbox, 3 * LATENCY_MS);
    const writes = generation === 14 ? sandbox.requests.length : inARow(sandbox.requests);
    const value = messages.length + writes;
    return [{ shown: `${value}: ${messages.length} to the GM, ${writes} to store`, value, most }];
  },
});

const kilobytes = (of: string, bytes: number, most?: number): Figure => ({
  of,
  shown: `${(bytes / 1000).toFixed(1)} KB`,
  value: bytes / 1000,
  most,
});

export const cardSize: Measure = {
  name: "Stored size of a card",
  onlyCounts: true,
  async take(rig) {
    const gm = await rig.join(await rig.host());
    const figures: Figure[] = [];
    for (const targets of [1, 5, 50])
      figures.push(kilobytes(`${targets} struck`, await gm.call("cardBytes", targets), 1.5 + targets));
    return figures;
  },
};

export const roundCards = (combatants: number, most: number): Measure => ({
  name: `Cards that a round of ${combatants} combatants posts by itself`,
  onlyCounts: true,
  async take(rig) {
    const value = await (await rig.join(await rig.host())).call("cardsInARound", combatants);
    return [{ shown: String(value), value, most }];
  },
});

/** Each file is compressed by itself, as a server sends it. */
const gzipped = async (files: readonly string[]): Promise<number> =>
  sum(await Promise.all(files.map(async (file) => gzipSync(await readFile(path.join("dist", file))).length)));

export const scriptSize = (most: number): Measure => ({
  name: "Script, minified and gzipped",
  async take(rig) {
    const [sandbox, player, fetched] = [await rig.host(), await rig.client(), new Set<string>()];
    player.page.on("request", (request) => fetched.add(path.basename(new URL(request.url()).pathname)));
    await player.join(sandbox, "Player1");
    await player.page.waitForLoadState("networkidle");
    const all = (await readdir("dist")).filter((file) => file.endsWith(".js"));
    return [
      kilobytes("at start-up", await gzipped(all.filter((file) => fetched.has(file)))),
      kilobytes(`all ${all.length} files`, await gzipped(all), most),
    ];
  },
});
