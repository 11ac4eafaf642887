import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { type Plugin, rollup } from "rollup";
import { typescript } from "../../sandbox/build.ts";
import { type Measure, median } from "./measure.ts";
import type { Client, Rig } from "./rig.ts";
import { ratio } from "./times.ts";

const RELEASED = { commit: "8591bfc", folder: path.resolve("build/0.2.0") };

const [BOLTS, WARM_UPS, SAMPLES] = [500, 6, 9];

async function unpackReleased(): Promise<string> {
  const { commit, folder } = RELEASED;
  await mkdir(folder, { recursive: true });
  const input = execFileSync("git", ["archive", commit, "module/rules", "test/rules", "packs/powers"], {
    maxBuffer: Infinity,
  });
  execFileSync("tar", ["-x", "-C", folder], { input });
  return folder;
}

/** A version's own Bolt at 8 ranks. Its tests read the packs from the working directory. */
async function boltOf(root: string): Promise<unknown> {
  const builds = pathToFileURL(path.join(root, "test/rules/builds.ts")).href;
  const { power } = (await import(builds)) as { power: (slug: string, ranks: number) => unknown };
  const home = process.cwd();
  process.chdir(root);
  try {
    return power("bolt", 8);
  } finally {
    process.chdir(home);
  }
}

/** Defines `prepare(count, fresh)`, and `run()`, which gives the Health that the last of those Bolts took. */
const trialFor = (root: string, bolt: unknown): string => `
  import { resolve } from ${JSON.stringify(path.join(root, "module/rules/cards/resolve.ts"))};
  import { World } from ${JSON.stringify(path.join(root, "test/rules/world.ts"))};
  const cast = { hero: { powers: [${JSON.stringify(bolt)}], at: [0, 0] }, foe: { powerLevel: 5, at: [4, 0] } };
  const world = new World(cast).fight("hero", "foe");
  const roll = ({ count, faces }) => Array(count).fill(faces === 20 ? 12 : 3);
  function inputsNow() {
    const inputs = world.inputs(roll);
    const characters = new Map(Object.keys(cast).map((who) => [who, structuredClone(world.get(who))]));
    return { ...inputs, snapshot: { ...inputs.snapshot, characters } };
  }
  const kept = inputsNow();
  let prepared = [];
  globalThis.prepare = (count, fresh) => {
    prepared = Array.from({ length: count }, () => (fresh ? inputsNow() : kept));
  };
  globalThis.run = () => {
    let card;
    for (const inputs of prepared)
      ({ card } = resolve({ type: "power", actor: "hero", item: "bolt", targets: ["foe"] }, inputs));
    return card.rows.flatMap(({ lines }) => lines).find(({ t }) => t === "harm").amount;
  };`;

async function boltScript(root: string): Promise<string> {
  const code = trialFor(root, await boltOf(root));
  const entry: Plugin = {
    name: "entry",
    resolveId: (id) => (id === "\0bolt" ? id : null),
    load: (id) => (id === "\0bolt" ? code : null),
  };
  const bundle = await rollup({
    input: "\0bolt",
    plugins: [entry, nodeResolve(), typescript],
    // What reads the packs is not used in the page.
    external: [/^node:/, "yaml", /pack-files/],
    treeshake: { moduleSideEffects: "no-external" },
    onwarn: () => undefined,
  });
  return (await bundle.generate({ format: "iife" })).output[0].code;
}

async function pageFor(rig: Rig, root: string): Promise<Client> {
  const client = await rig.client();
  await client.page.evaluate(await boltScript(root));
  return client;
}

/** Four dice that show 3, on a hit and a failed save. */
const DAMAGE = 12;

async function microseconds(client: Client, fresh: boolean): Promise<number> {
  await client.page.evaluate(`prepare(${BOLTS}, ${fresh})`);
  const before = await client.cpuMs();
  const damage = await client.page.evaluate<number>("run()");
  const taken = (await client.cpuMs()) - before;
  if (damage !== DAMAGE) throw new Error(`The Bolt dealt ${damage}, not ${DAMAGE}.`);
  return (1000 * taken) / BOLTS;
}

async function byTurns(pages: readonly Client[], fresh: boolean): Promise<number[]> {
  const samples = pages.map((): number[] => []);
  for (let round = 0; round < WARM_UPS + SAMPLES; round += 1)
    for (const [index, page] of pages.entries()) samples[index]?.push(await microseconds(page, fresh));
  return samples.map((all) => median(all.slice(WARM_UPS)));
}

export const boltSpeed = (most: number): Measure => ({
  name: "One Bolt in the rules, 0.2.0 → now",
  async take(rig) {
    const pages = [await pageFor(rig, await unpackReleased()), await pageFor(rig, process.cwd())];
    return [
      ratio("between the same characters", await byTurns(pages, false), "µs", most),
      ratio("between new copies of them", await byTurns(pages, true), "µs"),
    ];
  },
});
