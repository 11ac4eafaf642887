import { atAps, type Benchmark, BENCHMARK_IDS } from "../rules/core/ap-benchmarks.ts";
import { MILE, TON } from "../rules/core/measures.ts";
import { clamp } from "../rules/core/parts.ts";
import { counted, t, timeText } from "./words.ts";

const BYTES = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte", "petabyte"];
const KB = 1024;

const figure = (value: number): string =>
  new Intl.NumberFormat(game.i18n.lang, {
    maximumFractionDigits: 2,
    notation: value < 1e9 ? "standard" : "scientific",
  }).format(value);

const inUnit = (unit: string, value: number): string => t(`unit.${unit}`, { count: figure(value) });

function bytesText(bytes: number): string {
  const step = clamp(Math.floor(Math.log2(bytes) / Math.log2(KB)), 0, BYTES.length - 1);
  return inUnit(BYTES[step] ?? "", bytes / KB ** step);
}

const MEASURE_TEXTS: Readonly<Record<Benchmark, (amount: number) => string>> = {
  time: timeText,
  distance: (feet) => (feet < MILE / 2 ? inUnit("feet", feet) : inUnit("miles", feet / MILE)),
  weight: (pounds) => (pounds < TON ? inUnit("pounds", pounds) : inUnit("tons", pounds / TON)),
  volume: (feet) => inUnit("cubicFeet", feet),
  data: bytesText,
};

/** What some APs come to in everyday units. */
export const measureText = (benchmark: Benchmark, aps: number): string =>
  MEASURE_TEXTS[benchmark](atAps(benchmark, aps));

export const apsText = (aps: number): string => counted("unit.ap", aps);

export const measuresOf = (aps: number): { label: string; value: string }[] =>
  BENCHMARK_IDS.map((id) => ({ label: t(`measure.${id}`), value: measureText(id, aps) }));
