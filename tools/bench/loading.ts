import type { Sandbox } from "../../sandbox/server/index.ts";
import { type Figure, type Measure, median } from "./measure.ts";
import { ownShare, startProfile } from "./profiles.ts";
import { demo, quiet, type Rig } from "./rig.ts";
import { HANDOVER_MS } from "./stages.ts";
import { type Pair, ratio, TENFOLD } from "./times.ts";
import { actorsUpTo, CAMPAIGN } from "./worlds.ts";

interface Load {
  readonly cpuMs: number;
  readonly ownMs: number;
  readonly heapMb: number;
}

/** From a new browser until the world is ready, and a GM has played whatever was due. */
async function load(rig: Rig, sandbox: Sandbox, user?: string): Promise<Load> {
  const client = await rig.client();
  await startProfile(client, 1000);
  await client.join(sandbox, user);
  await quiet(sandbox, HANDOVER_MS);
  await client.call("run");
  const cpuMs = await client.cpuMs();
  const ownMs = cpuMs * (await ownShare(client, [[0, Infinity]], `Loading as ${user ?? "the GM"}`));
  await client.devtools.send("Profiler.disable");
  const heapMb = (await client.heapBytes()) / 1e6;
  await client.page.close();
  return { cpuMs, ownMs, heapMb };
}

async function compareLoads(
  count: number,
  sides: Pair<() => Promise<Load>>,
  most: number,
): Promise<Figure[]> {
  const loads: Pair<Load[]> = [[], []];
  for (let round = 0; round < count; round += 1)
    for (const index of [0, 1] as const) loads[index].push(await sides[index]());
  const medians = (key: keyof Load): number[] => loads.map((side) => median(side.map((one) => one[key])));
  return [
    ratio("ours", medians("ownMs"), "ms"),
    ratio("all", medians("cpuMs"), "ms", most),
    ratio("memory held", medians("heapMb"), "MB", most),
  ];
}

export const loading = (sizes: Pair): Measure => ({
  name: `Loading a world, by actors, ${sizes[0]} → ${sizes[1]}`,
  async take(rig) {
    const loadOf = (size: number) => async () =>
      load(rig, await rig.host(14, { ...demo, actors: actorsUpTo(size) }));
    return compareLoads(1, [loadOf(sizes[0]), loadOf(sizes[1])], TENFOLD);
  },
});

export const gmLoading = (most: number): Measure => ({
  name: `Loading ${CAMPAIGN.name}, a player → the GM`,
  async take(rig) {
    const sandbox = await rig.host(14, await CAMPAIGN.world(rig));
    return compareLoads(3, [() => load(rig, sandbox, "Player1"), () => load(rig, sandbox)], most);
  },
});
