import { LIMITS } from "../../core/limits.ts";
import { type Part, sum, total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import type { Build, StatSource } from "../characters/character.ts";
import { isOngoing, type Mark, type OngoingEffect } from "../marks/mark.ts";

export const RATING_IDS = ["ki", "physical", "magic", "psionic"] as const;
export type Rating = (typeof RATING_IDS)[number];

export const RATING_COUNTERS = RATING_IDS.map((id) => `${id}Rating` as const);

/** The stat that multiplies a rating, in percent: 300 triples it. */
export const multiplierOf = (rating: Rating): string => `${rating}Percent`;
export const MULTIPLIERS = RATING_IDS.map(multiplierOf);

/** What the sheet says of a character with ratings. */
export interface RatingProfile {
  readonly ratings: Readonly<Record<Rating, number>>;
  readonly enhancedConcentration: number;
  /** The fastest that each sense can follow, in feet a move. */
  readonly eyesight: number | null;
  readonly psionicSense: number | null;
  /** The rating that takes all gains. Otherwise each takes its share. */
  readonly gainsTo: Rating | "";
  readonly gainPercent: number;
  readonly gainCap: number;
}

export const DEFAULT_RATING_PROFILE: RatingProfile = {
  ratings: recordOf(RATING_IDS, () => 0),
  ...{
    enhancedConcentration: 0,
    eyesight: null,
    psionicSense: null,
    gainsTo: "",
    gainPercent: 3,
    gainCap: 6,
  },
};

export const baseRating = ({ wielder }: Build, rating: Rating): number => wielder?.ratings[rating] ?? 0;

export const isRated = ({ build }: StatSource): boolean =>
  RATING_IDS.some((rating) => baseRating(build, rating) > 0);

/** How many times over a mark makes a rating. */
export const timesFrom = ({ boosts = [] }: OngoingEffect, rating: Rating): number =>
  boosts.reduce(
    (times, { stat, value }) => (stat === multiplierOf(rating) ? (times * Math.max(0, value)) / 100 : times),
    1,
  );

export const isTransformation = (mark: Mark): boolean =>
  isOngoing(mark) && (mark.boosts?.some(({ stat }) => MULTIPLIERS.includes(stat)) ?? false);

/** The written rating, and what each transformation adds. Several multiply together. */
export function ratingParts({ build, marks }: StatSource, rating: Rating): Part[] {
  let value = baseRating(build, rating);
  const parts: Part[] = [[`counter.${rating}Rating`, value]];
  for (const mark of value ? [...(build.passives ?? []), ...marks.filter(isOngoing)] : []) {
    const added = Math.round(value * timesFrom(mark, rating)) - value;
    if (added) parts.push([mark.cause, added]);
    value += added;
  }
  return parts;
}

export const ratingOf = (stats: StatSource, rating: Rating): number => total(ratingParts(stats, rating));

export const totalRating = (stats: StatSource): number =>
  sum(RATING_IDS.map((rating) => ratingOf(stats, rating)));

/** The greater of eyesight and psionic sense. There is none until one is entered. */
export function speedCap({ wielder }: Build): Part | undefined {
  const { eyesight = null, psionicSense = null } = wielder ?? {};
  if (psionicSense !== null && psionicSense > (eyesight ?? -1)) return ["field.psionicSense", psionicSense];
  return eyesight === null ? undefined : ["field.eyesight", eyesight];
}

/** The ratings as formulas name them. */
export const ratingScope = (stats: StatSource | undefined): Record<string, number> => ({
  ...Object.fromEntries(RATING_IDS.map((id) => [`${id}rating`, stats ? ratingOf(stats, id) : 0])),
  rating: stats ? totalRating(stats) : 0,
  speedcap: (stats && speedCap(stats.build)?.[1]) ?? LIMITS.amount,
});

const PERCENT_BORNE = 10;

/** The most damage from one hit that leaves concentration unbroken. */
export const damageBorne = (stats: StatSource): number =>
  Math.floor(
    (totalRating(stats) * PERCENT_BORNE * (1 + (stats.build.wielder?.enhancedConcentration ?? 0))) / 100,
  );
