import { keysOf } from "../../core/records.ts";
import type { Sense } from "../conditions/summary.ts";

/** `vague` tells that someone is there, `placing` in which space, and `accurate` is as good as plain sight. */
export type Precision = "vague" | "placing" | "accurate";

/** `night` is the mere lack of light, and `darkness` is what a power makes. */
type Hindrance = "night" | "darkness" | "fog" | "walls" | "veils";

export interface SenseRule {
  /** What Unaware has to take for it to be lost. */
  readonly type: Exclude<Sense, "all">;
  readonly precision: Precision;
  /** It works by visible light, so whatever fools ordinary sight fools it. */
  readonly visible?: boolean;
  readonly pierces?: readonly Hindrance[];
  /** It finds only those who have this. */
  readonly finds?: "mind" | "life" | "power";
}

const TABLE = {
  sight: { type: "sight", precision: "accurate", visible: true },
  lowLight: { type: "sight", precision: "accurate", visible: true },
  darkvision: { type: "sight", precision: "accurate", visible: true, pierces: ["night"] },
  infrared: { type: "sight", precision: "accurate", pierces: ["night", "darkness"] },
  ultraviolet: { type: "sight", precision: "accurate", pierces: ["night"] },
  xray: { type: "sight", precision: "accurate", pierces: ["night", "darkness", "fog", "walls"] },
  truesight: { type: "sight", precision: "accurate", pierces: ["night", "darkness", "veils"] },
  hearing: { type: "hearing", precision: "vague" },
  ultrasound: { type: "hearing", precision: "vague" },
  sonar: { type: "hearing", precision: "accurate" },
  scent: { type: "smell", precision: "vague" },
  blindsight: { type: "exotic", precision: "accurate" },
  radar: { type: "exotic", precision: "accurate" },
  life: { type: "exotic", precision: "accurate", finds: "life" },
  minds: { type: "exotic", precision: "placing", pierces: ["walls"], finds: "mind" },
  powers: { type: "exotic", precision: "placing", pierces: ["walls"], finds: "power" },
  remote: { type: "exotic", precision: "placing", pierces: ["walls"] },
} as const satisfies Record<string, SenseRule>;

export type SenseId = keyof typeof TABLE;
export const SENSE_RULES: Readonly<Record<SenseId, SenseRule>> = TABLE;
export const SENSE_IDS = keysOf(SENSE_RULES);

export const pierces = (id: SenseId, what: Hindrance): boolean =>
  SENSE_RULES[id].pierces?.includes(what) ?? false;

/** The senses that have a field on the sheet. */
export const SHEET_SENSES = [
  "sight",
  "lowLight",
  "darkvision",
  "infrared",
  "hearing",
  "scent",
  "blindsight",
  "minds",
] as const satisfies readonly SenseId[];

/** Feet for each. Null is what the creature's type has, and 0 is none. */
export type SheetSenses = Readonly<Partial<Record<SenseId, number | null>>>;

/** The range of a sense that has no limit, as a number that can be stored. */
export const ANY_RANGE = 1_000_000;
