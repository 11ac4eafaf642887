import { type Measure, median } from "./measure.ts";
import { type Client, quiet, type Rig } from "./rig.ts";
import { ratio } from "./times.ts";

const [LOADS, PAGES, LATER_SHEETS] = [7, 3, 5];

/** Long enough for what the system does once the page has settled. */
const IDLE_MS = 3500;

/** The same system on both sides, with its styles and texts, but one is served an empty script. */
export const emptyWorldLoading = (most: number): Measure => ({
  name: "Loading an empty world, a system with no code → ours",
  async take(rig) {
    const sandbox = await rig.host(14, { actors: [] });
    async function load(hasCode: boolean): Promise<number> {
      const client = await rig.client();
      await client.page.route("**/open-sky.js*", (route) =>
        hasCode ? route.continue() : route.fulfill({ contentType: "text/javascript", body: "" }),
      );
      await client.page.goto(`${sandbox.url}/game?user=Gamemaster`);
      await client.page.waitForFunction("game.ready", null, { polling: 50 });
      await client.page.waitForLoadState("networkidle");
      const taken = await client.cpuMs();
      await client.page.close();
      return taken;
    }
    const [bare, ours] = [[] as number[], [] as number[]];
    for (let round = 0; round < LOADS; round += 1) {
      bare.push(await load(false));
      ours.push(await load(true));
    }
    return [ratio("all", [median(bare), median(ours)], "ms", most)];
  },
});

async function openSheet(client: Client): Promise<number> {
  const sheet = `game.actors.getName("Kestrel").sheet`;
  const drawn = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))";
  const before = await client.cpuMs();
  await client.page.evaluate(`${sheet}.render({ force: true }).then(() => ${drawn})`);
  const taken = (await client.cpuMs()) - before;
  // A sheet keeps its rows until its actor changes.
  await client.page.evaluate(`${sheet}.close({ animate: false }).then(({ actor }) => actor.reset())`);
  return taken;
}

async function openings(rig: Rig): Promise<[first: number, later: number]> {
  const sandbox = await rig.host();
  const client = await rig.join(sandbox);
  await quiet(sandbox, IDLE_MS);
  const [first, later] = [await openSheet(client), [] as number[]];
  while (later.length < LATER_SHEETS) later.push(await openSheet(client));
  await client.page.close();
  return [first, median(later)];
}

export const firstSheet = (most: number): Measure => ({
  name: "Opening a sheet, a later one → the first",
  async take(rig) {
    const pages: [number, number][] = [];
    while (pages.length < PAGES) pages.push(await openings(rig));
    const [first, later] = [median(pages.map(([one]) => one)), median(pages.map(([, one]) => one))];
    return [ratio("all", [later, first], "ms", most)];
  },
});
