import { mkdir, writeFile } from "node:fs/promises";
import type { Client } from "./rig.ts";

/** A stretch of the page's clock, in milliseconds. */
export type Span = readonly [from: number, to: number];

const INTERVAL_MICROSECONDS = 250;

/** Sampling takes time of its own, so a longer interval, in microseconds, suits a row that is judged on all its time. */
export async function startProfile({ devtools }: Client, interval = INTERVAL_MICROSECONDS): Promise<void> {
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval });
  await devtools.send("Profiler.start");
}

/** Ends a profile. Of the samples in some spans that found the page busy, this is the share with our script on the stack. */
export async function ownShare({ devtools }: Client, spans: readonly Span[], name: string): Promise<number> {
  const { profile } = await devtools.send("Profiler.stop");
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const ours = new Set<number>();
  const visit = (id: number, isUnderOurs: boolean): void => {
    const { callFrame, children = [] } = nodes.get(id) ?? {};
    if (isUnderOurs || callFrame?.url.includes("/systems/open-sky/")) ours.add(id);
    for (const child of children) visit(child, ours.has(id));
  };
  visit(profile.nodes[0]?.id ?? 0, false);

  let time = profile.startTime;
  const busy = (profile.samples ?? []).filter((id, index) => {
    time += profile.timeDeltas?.[index] ?? 0;
    const isInSpan = spans.some(([from, to]) => time >= 1000 * from && time <= 1000 * to);
    return isInSpan && nodes.get(id)?.callFrame.functionName !== "(idle)";
  });
  if (process.env.PROFILE) {
    await mkdir("build/profiles", { recursive: true });
    const measured = { ...profile, samples: busy, timeDeltas: busy.map(() => INTERVAL_MICROSECONDS) };
    await writeFile(`build/profiles/${name.replaceAll(/\W+/g, "-")}.cpuprofile`, JSON.stringify(measured));
  }
  return busy.filter((id) => ours.has(id)).length / busy.length;
}
