import type { Part } from "../../core/parts.ts";
import type { OngoingEffect } from "../marks/mark.ts";

/** `most` is the share of the maximum load up to which a band runs, and `speed` what is left of a speed. */
export const LOAD_BANDS = {
  light: { most: 1 / 3, penalty: 0, maxDex: Infinity, speed: (feet: number): number => feet },
  medium: { most: 2 / 3, penalty: -3, maxDex: 3, speed: (feet: number): number => slowedBy(10, feet) },
  heavy: { most: 1, penalty: -6, maxDex: 1, speed: (feet: number): number => 5 * Math.ceil(feet / 10) },
  overloaded: { most: 2, penalty: -6, maxDex: 1, speed: (): number => 5 },
  stuck: { most: Infinity, penalty: -6, maxDex: 1, speed: (): number => 0 },
} as const;

export type LoadBand = keyof typeof LOAD_BANDS;

/** The speed that armor's own figure is given for. */
export const USUAL_SPEED = 30;

/** The skills that armor and a load get in the way of. */
export const HAMPERED_SKILLS = ["acrobatics", "climb", "escapeArtist", "jump", "stealth"];

/** What is weighing a character down. */
export interface Burden {
  readonly band: LoadBand;
  /** The feet that worn armor takes off the usual speed. */
  readonly armor?: Part;
}

/** Those who are slower than usual lose no more than 5 feet. */
const slowedBy = (lost: number, feet: number): number =>
  Math.max(5, feet - (feet < USUAL_SPEED ? Math.min(5, lost) : lost));

/** What a burden takes off a speed. Of armor and load, only the worse counts. */
export function slowingParts(burden: Burden | undefined, feet: number): Part[] {
  if (!burden) return [];
  const [armor, lost] = burden.armor ?? ["", 0];
  const inArmor = slowedBy(lost, feet);
  const laden = LOAD_BANDS[burden.band].speed(feet);
  const by = Math.min(inArmor, laden) - feet;
  return by < 0 ? [[inArmor <= laden ? armor : `load.${burden.band}`, by]] : [];
}

/** What a load takes off a Dexterity modifier. */
export const dexterityCap = ({ band }: Burden, modifier: number): Part => [
  `load.${band}`,
  Math.min(0, LOAD_BANDS[band].maxDex - modifier),
];

export const isHeavilyLaden = (burden: Burden | undefined): boolean =>
  burden !== undefined && LOAD_BANDS[burden.band].most >= 1;

/** A load's penalties, as a power that is always on. */
export function loadPenalties(burden: Burden | undefined): OngoingEffect[] {
  if (!burden || burden.band === "light") return [];
  const { penalty: value, most } = LOAD_BANDS[burden.band];
  const boosts = ["attack", ...HAMPERED_SKILLS].map((stat) => ({ stat, value }));
  const staggering = most > 1 ? [{ stat: "offGuard", value: 1 }] : [];
  return [{ id: "load", cause: `load.${burden.band}`, passive: true, boosts: [...boosts, ...staggering] }];
}
