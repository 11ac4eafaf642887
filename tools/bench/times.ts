import { median, sum, type Figure, type Measure } from "./measure.ts";
import type { TrialName } from "./page/main.ts";
import { ownShare, type Span, startProfile } from "./profiles.ts";
import { quiet } from "./rig.ts";
import { openStages, type Side } from "./stages.ts";
import { fresh, type Stage } from "./worlds.ts";

export type Pair<T = number> = readonly [small: T, large: T];

export const TENFOLD = 12;

/** Runs to warm up, and runs to time. A target of a few tenths takes more to tell from noise. */
const runsFor = (most: number): Pair => (most < 2 ? [5, 13] : [2, 5]);

/** Longer than the system waits before it looks at the map or the clock, so that this work is counted too. */
const SETTLING_MS = 80;

export function ratio(
  of: string,
  [small = NaN, large = NaN]: readonly number[],
  unit: string,
  most?: number,
): Figure {
  const value = large / small;
  return {
    of,
    shown: `${small.toFixed(1)} → ${large.toFixed(1)} ${unit}, ×${value.toFixed(2)}`,
    value,
    most,
  };
}

/** Takes a step of a trial until it is painted. What it returns waits for anything that its writes set off. */
async function step({ sandbox, client }: Side, what: "run" | "reset"): Promise<() => Promise<void>> {
  const written = sandbox.requests.length;
  await client.call(what);
  return () => (sandbox.requests.length > written ? quiet(sandbox, SETTLING_MS) : Promise.resolve());
}

const wholeStep = async (side: Side, what: "run" | "reset"): Promise<void> => (await step(side, what))();

interface Run {
  readonly cpuMs: number;
  readonly span: Span;
}

/** Runs each side once, by turns, so that whatever else the machine is doing falls on both. */
async function timeOnce(sides: readonly Side[]): Promise<Run[]> {
  const runs: Promise<Run>[] = [];
  for (const side of sides) {
    const before = await side.client.clocks();
    const settle = await step(side, "run");
    runs.push(
      settle()
        .then(() => side.client.clocks())
        .then(({ cpuMs, now }) => ({ cpuMs: cpuMs - before.cpuMs, span: [before.now, now] })),
    );
  }
  const timed = await Promise.all(runs);
  await Promise.all(sides.map((side) => wholeStep(side, "reset")));
  return timed;
}

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

const bytesUnder = ({ selfSize, children }: HeapNode): number => selfSize + sum(children.map(bytesUnder));

/** Everything that a run allocates, what is collected meanwhile included, so it bounds the peak. */
async function allocatedMb(side: Side): Promise<number> {
  const { devtools } = side.client;
  await devtools.send("HeapProfiler.startSampling", {
    samplingInterval: 2048,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await wholeStep(side, "run");
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  await side.client.call("reset");
  return bytesUnder(profile.head) / 1e6;
}

interface Comparison {
  readonly name: string;
  readonly trial: TrialName;
  readonly stages: Pair<Stage>;
  readonly sizes: Pair;
  readonly most: number;
  /** Which time has the target. The other is only reported. */
  readonly judged: "all" | "ours";
}

const comparison = ({ name, trial, stages, sizes, most, judged }: Comparison): Measure => ({
  name,
  async take() {
    const sides = await openStages(stages);
    await Promise.all(
      sides.map(async ({ sandbox, client }, index) => {
        await client.call("setUp", trial, sizes[index] ?? 0);
        await quiet(sandbox, SETTLING_MS);
      }),
    );
    const [warmUps, samples] = runsFor(most);
    await Promise.all(
      sides.map(async (side) => {
        for (let count = 0; count < warmUps; count += 1) await timeOnce([side]);
        await startProfile(side.client, judged === "ours" ? undefined : 1000);
      }),
    );
    const rounds: Run[][] = [];
    while (rounds.length < samples) rounds.push(await timeOnce(sides));
    const times = await Promise.all(
      sides.map(async ({ client }, index) => {
        const runs = rounds.flatMap((round) => round[index] ?? []);
        const [all, spans] = [median(runs.map(({ cpuMs }) => cpuMs)), runs.map(({ span }) => span)];
        return { all, ours: all * (await ownShare(client, spans, `${name} ${index + 1}`)) };
      }),
    );
    const figures = (["ours", "all"] as const).map((of) =>
      ratio(
        of,
        times.map((time) => time[of]),
        "ms",
        of === judged ? most : undefined,
      ),
    );
    if (most >= 2)
      figures.push(
        ratio("memory", await Promise.all(sides.map(allocatedMb)), "MB", judged === "all" ? most : undefined),
      );
    await Promise.all(sides.map(({ client }) => client.call("tearDown")));
    return figures;
  },
});

/** Times a trial at two sizes, each in a world of its own. */
export const compared = (name: string, trial: TrialName, sizes: Pair, most = TENFOLD): Measure =>
  comparison({
    ...{ name: `${name}, ${sizes[0]} → ${sizes[1]}`, trial, sizes, most },
    ...{ stages: [fresh("small"), fresh("large")], judged: "all" },
  });

/** Times one trial in two worlds. The sandbox does not scale as Foundry does, so the target is for our own time. */
export const across =
  (stages: Pair<Stage>, most: number) =>
  (name: string, trial: TrialName, size: number): Measure =>
    comparison({
      ...{ name: `${name}, ${stages[0].name} → ${stages[1].name}`, trial, stages, most },
      ...{ sizes: [size, size], judged: "ours" },
    });
