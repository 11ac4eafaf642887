import { DAY, HOUR, MILE, MINUTE, TON } from "./measures.ts";

const KB = 1024;
const [MB, GB] = [KB ** 2, KB ** 3];
const GIGABYTE_APS = 20;

const times = (unit: number, counts: readonly number[]): number[] => counts.map((count) => count * unit);

/** Seconds, feet, pounds, cubic feet and bytes from 0 APs up. Each AP past either end doubles or halves. */
const BENCHMARKS = {
  time: [4, 8, 16, 32]
    .concat(times(MINUTE, [1, 2, 4, 8, 15, 30]), times(HOUR, [1, 2, 4, 8, 16]))
    .concat(times(DAY, [1, 2, 5, 7, 14, 30])),
  distance: [10, 20, 40, 80, 150, 300, 600].concat(
    times(MILE, [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 32, 60, 125, 250, 500, 1000]),
  ),
  weight: [50, 100, 200, 400, 800, 1500].concat(
    times(TON, [1.5, 3, 6, 12, 25, 50, 100, 200, 400, 800, 1500, 3125, 6250, 12500, 25000]),
  ),
  volume: [1],
  // The tables put 1 MB at 11 APs and 1 GB at 20, which is one doubling short. The gap falls at the top.
  data: Array.from({ length: GIGABYTE_APS }, (_, aps) => MB * 2 ** (aps - 11)).concat(GB),
} as const;

export type Benchmark = keyof typeof BENCHMARKS;
export const BENCHMARK_IDS = ["time", "distance", "weight", "volume", "data"] as const;

export function atAps(benchmark: Benchmark, aps: number): number {
  const table = BENCHMARKS[benchmark];
  const index = Math.min(table.length - 1, Math.max(0, Math.floor(aps)));
  return (table[index] ?? 0) * 2 ** (Math.floor(aps) - index);
}

/** The fewest APs that hold this much data. */
export function apsOfData(gigabytes: number): number {
  let aps = 0;
  while (atAps("data", aps) < gigabytes * GB) aps += 1;
  return aps;
}

const CEILING = 10;

/** The radius in feet of a round room, 10 feet high, that holds a volume. It is at least one space. */
export const radiusOfVolume = (aps: number): number =>
  Math.max(5, Math.sqrt(atAps("volume", aps) / (CEILING * Math.PI)));
