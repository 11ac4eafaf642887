import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { keysOf } from "../../core/records.ts";

/** Column shifts on OV and RV. `trick` is how sure a Trick Shot is to avoid a touch. */
export const MANOEUVRES = {
  none: { ov: 0, rv: 0, trick: 0 },
  criticalBlow: { ov: 2, rv: -3, trick: 0 },
  devastating: { ov: 4, rv: -6, trick: 0 },
  flailing: { ov: -2, rv: 3, trick: 0 },
  trickShot: { ov: 2, rv: 0, trick: 1 },
  hardTrickShot: { ov: 3, rv: 3, trick: 2 },
  unskilled: { ov: 2, rv: 2, trick: 0 },
} as const;

/** What the one rolling decides about an action. */
export interface Tactics {
  readonly manoeuvre?: keyof typeof MANOEUVRES;
  /** AP hero points spent on each value. */
  readonly av?: number;
  readonly ev?: number;
  /** The GM's column shifts for the situation. */
  readonly ovShift?: number;
  readonly rvShift?: number;
  readonly keepsDoubles?: boolean;
}

export const MOST_SHIFTS = 20;

export function readTactics(tactics: Tactics | undefined): Tactics | undefined {
  if (!tactics) return undefined;
  const { manoeuvre = "none", av = 0, ev = 0, ovShift = 0, rvShift = 0, keepsDoubles } = tactics;
  const chosen = readOption(manoeuvre, "field.manoeuvre", keysOf(MANOEUVRES));
  const read = Object.entries({
    manoeuvre: chosen !== "none" && chosen,
    av: readInteger(av, "field.avPoints", 0, LIMITS.bonus),
    ev: readInteger(ev, "field.evPoints", 0, LIMITS.bonus),
    ovShift: readInteger(ovShift, "field.ovShift", -MOST_SHIFTS, MOST_SHIFTS),
    rvShift: readInteger(rvShift, "field.rvShift", -MOST_SHIFTS, MOST_SHIFTS),
    keepsDoubles: keepsDoubles === true,
  }).filter(([, value]) => value);
  return read.length ? Object.fromEntries(read) : undefined;
}

/** The most targets that each further column shift allows. */
const MULTI_ATTACK = [1, 2, 4, 8, 15, 30, 60, 125];

export const multiAttackShifts = (targets: number): number =>
  MULTI_ATTACK.filter((most) => most < targets).length;
