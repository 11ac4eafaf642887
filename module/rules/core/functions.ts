import { apsOfData, atAps, radiusOfVolume } from "./ap-benchmarks.ts";
import { shiftedAps } from "./ap-tables.ts";
import { LIMITS } from "./limits.ts";
import { loadAt, ROUND } from "./measures.ts";

type Arithmetic = (...values: number[]) => number;

/** APs double at each step, so a mighty power would soon be refused for its size. */
const capped =
  (measure: (aps: number) => number): Arithmetic =>
  (aps) =>
    Math.min(LIMITS.amount, measure(aps));

/** The functions of numbers that a formula may call, as users write them. */
export const FUNCTIONS: Readonly<Record<string, Arithmetic>> = {
  floor: Math.floor,
  ceil: Math.ceil,
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
  twoToThe: capped((times) => 2 ** times),
  log2: (value) => Math.log2(Math.max(1, value)),
  maxLoad: (strength) => loadAt(Math.floor(strength)),
  apRounds: capped((aps) => Math.ceil(atAps("time", aps) / ROUND)),
  apFeet: capped((aps) => atAps("distance", aps)),
  apPounds: capped((aps) => atAps("weight", aps)),
  apVolume: capped((aps) => atAps("volume", aps)),
  apRadius: capped(radiusOfVolume),
  dataAps: apsOfData,
  shifted: (aps, shifts = 0) => shiftedAps(Math.max(0, aps), Math.floor(shifts)),
};

/** These take the name of a skill, power, condition or grant, and are 0 for one that is not there. */
export const LOOKUPS = [
  "ranksIn",
  "levelIn",
  "targetRanksIn",
  "has",
  "userHas",
  "immuneTo",
  "using",
  "versus",
  "hasFeat",
  "featsIn",
  "classLevel",
];
