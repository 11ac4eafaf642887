import { mkdir, writeFile } from "node:fs/promises";
import { median, sum, type Figure, type Measure } from "./measure.ts";
import type { TrialName } from "./page/main.ts";
import { demo, quiet, type Client } from "./rig.ts";

type Pair = readonly [small: number, large: number];

const TENFOLD = 12;

const [WARM_UPS, SAMPLES, MEMORY_SAMPLES, LOADS] = [4, 15, 3, 3];

/** A target of a few tenths takes more samples to tell from noise. */
const CLOSE_SAMPLES = 61;

/** Longer than the system waits before it looks at the map or the clock, so that this work is counted too. */
const SETTLING_MS = 90;

/** Takes both sizes by turns, so that whatever else the machine is doing falls on both. */
async function byTurns<T>(
  count: number,
  sides: readonly T[],
  take: (side: T) => Promise<number>,
): Promise<Pair> {
  const samples = sides.map((): number[] => []);
  for (let round = 0; round < count; round += 1)
    for (const [index, side] of sides.entries()) samples[index]?.push(await take(side));
  const [small = NaN, large = NaN] = samples.map(median);
  return [small, large];
}

function ratio(of: string, [small, large]: Pair, unit: string, most: number): Figure {
  const value = large / small;
  return {
    of,
    shown: `${small.toFixed(1)} → ${large.toFixed(1)} ${unit}, ×${value.toFixed(2)}`,
    value,
    most,
  };
}

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

const bytesUnder = ({ selfSize, children }: HeapNode): number => selfSize + sum(children.map(bytesUnder));

interface Side {
  readonly client: Client;
  readonly step: (name: "run" | "reset") => Promise<void>;
}

async function cpuMs({ client, step }: Side): Promise<number> {
  const before = await client.cpuMs();
  await step("run");
  const taken = (await client.cpuMs()) - before;
  await step("reset");
  return taken;
}

/** Everything that a run allocates, what is collected meanwhile included, so it bounds the peak. */
async function allocatedMb({ client: { devtools }, step }: Side): Promise<number> {
  await devtools.send("HeapProfiler.startSampling", {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await step("run");
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  await step("reset");
  return bytesUnder(profile.head) / 1e6;
}

async function saveProfile(name: string, side: Side): Promise<void> {
  const { devtools } = side.client;
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.start");
  for (let count = 0; count < SAMPLES; count += 1) await cpuMs(side);
  await mkdir("build/profiles", { recursive: true });
  await writeFile(
    `build/profiles/${name}.cpuprofile`,
    JSON.stringify((await devtools.send("Profiler.stop")).profile),
  );
}

/** Times a trial at two sizes, each in a world of its own. Memory has a target only in the tenfold rule. */
export const compared = (name: string, trial: TrialName, sizes: Pair, most = TENFOLD): Measure => ({
  name: `${name}, ${sizes[0]} → ${sizes[1]}`,
  async take(rig) {
    const sides: Side[] = [];
    for (const size of sizes) {
      const sandbox = await rig.host();
      const client = await rig.join(sandbox);
      await client.call("setUp", trial, size);
      await quiet(sandbox, 1000);
      const step: Side["step"] = async (what) => {
        const written = sandbox.requests.length;
        await client.call(what);
        if (sandbox.requests.length > written) await quiet(sandbox, SETTLING_MS);
      };
      sides.push({ client, step });
    }
    await byTurns(WARM_UPS, sides, cpuMs);
    const samples = most === TENFOLD ? SAMPLES : CLOSE_SAMPLES;
    const time = ratio("time", await byTurns(samples, sides, cpuMs), "ms", most);
    if (process.env.PROFILE)
      for (const [index, side] of sides.entries()) await saveProfile(`${trial}-${sizes[index] ?? 0}`, side);
    if (most !== TENFOLD) return [time];
    return [time, ratio("memory", await byTurns(MEMORY_SAMPLES, sides, allocatedMb), "MB", most)];
  },
});

/** From a new browser to `ready`, in a world filled with copies of the demo's actors. */
export const loading = (sizes: Pair): Measure => ({
  name: `Loading a world, by actors, ${sizes[0]} → ${sizes[1]}`,
  async take(rig) {
    const sides = [];
    for (const size of sizes) {
      const copies = Array.from({ length: size - demo.actors.length }, (_, index) => ({
        ...demo.actors[index % demo.actors.length],
        _id: undefined,
        name: `Extra ${index}`,
      }));
      sides.push({
        sandbox: await rig.host(14, { ...demo, actors: [...demo.actors, ...copies] }),
        heap: NaN,
      });
    }
    const time = await byTurns(LOADS, sides, async (side) => {
      const client = await rig.join(side.sandbox);
      await quiet(side.sandbox, 1000);
      await client.call("run");
      const taken = await client.cpuMs();
      side.heap = (await client.heapBytes()) / 1e6;
      await client.page.close();
      return taken;
    });
    const [small = NaN, large = NaN] = sides.map(({ heap }) => heap);
    return [ratio("time", time, "ms", TENFOLD), ratio("memory held", [small, large], "MB", TENFOLD)];
  },
});
