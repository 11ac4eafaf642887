import { clamp } from "../../core/parts.ts";

export const ATTITUDES = ["hostile", "unfriendly", "indifferent", "friendly", "helpful", "fanatic"] as const;
export type Attitude = (typeof ATTITUDES)[number];

/** From each attitude, the check result that ends at each other one. */
export type AttitudeTable = Readonly<Record<Attitude, Partial<Record<Attitude, number>>>>;

export const DIPLOMACY: AttitudeTable = {
  hostile: { hostile: -Infinity, unfriendly: 20, indifferent: 25, friendly: 35, helpful: 45, fanatic: 150 },
  unfriendly: { hostile: -Infinity, unfriendly: 5, indifferent: 15, friendly: 25, helpful: 35, fanatic: 120 },
  indifferent: { unfriendly: -Infinity, indifferent: 1, friendly: 15, helpful: 25, fanatic: 90 },
  friendly: { indifferent: -Infinity, friendly: 1, helpful: 15, fanatic: 60 },
  helpful: { friendly: -Infinity, helpful: 1, fanatic: 50 },
  fanatic: { fanatic: -Infinity },
};

export const attitudeAfter = (table: AttitudeTable, from: Attitude, result: number): Attitude =>
  ATTITUDES.findLast((id) => result >= (table[from][id] ?? Infinity)) ?? from;

const INDIFFERENT = ATTITUDES.indexOf("indifferent");

/** Steps from Indifferent: -2 for Hostile, up to 3 for Fanatic. */
export const warmthOf = (attitude: Attitude): number => ATTITUDES.indexOf(attitude) - INDIFFERENT;

export const attitudeAt = (warmth: number): Attitude =>
  ATTITUDES[clamp(warmth + INDIFFERENT, 0, ATTITUDES.length - 1)] ?? "indifferent";
