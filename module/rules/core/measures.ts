export const ROUND = 6;
export const MINUTE = 60;
/** How long a scene is taken to last. */
export const SCENE = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** How long "for the encounter" lasts if nobody ends it sooner. */
export const ENCOUNTER = 5 * MINUTE;

export const MILE = 5280;
export const TON = 2000;
const LOWEST_RANK = -5;

/** Seconds, feet and pounds from rank -5 upward. Each rank past either end doubles or halves. */
const MEASURES = {
  time: [0.125, 0.25, 0.5, 1, 3, ROUND, 12, 30]
    .concat([1, 2, 4, 8, 15, 30].map((n) => n * MINUTE))
    .concat([1, 2, 4, 8, 16].map((n) => n * HOUR))
    .concat([1, 2, 4, 7, 14, 30, 60].map((n) => n * DAY)),
  distance: [0.5, 1, 3, 6, 15, 30, 60, 120, 250, 500, 900, 1800].concat(
    [0.5, 1, 2, 4, 8, 16, 30, 60, 120, 250, 500, 1000, 2000, 4000].map((n) => n * MILE),
  ),
  mass: [1.5, 3, 6, 12, 25, 50, 100, 200, 400, 800, 1600, 3200].concat(
    [3, 6, 12, 25, 50, 100, 200, 400, 800, 1600, 3200, 6000, 12000, 25000].map((n) => n * TON),
  ),
} as const;

export type Measure = keyof typeof MEASURES;

export function atRank(measure: Measure, rank: number): number {
  const table = MEASURES[measure];
  const index = Math.min(table.length - 1, Math.max(0, rank - LOWEST_RANK));
  return (table[index] ?? 0) * 2 ** (rank - LOWEST_RANK - index);
}

/** The lowest rank that covers `value`. */
export function rankOf(measure: Measure, value: number): number {
  let rank = LOWEST_RANK;
  while (atRank(measure, rank) < value) rank += 1;
  return rank;
}

/** `value` moved along the table by a number of ranks, keeping its share of its own rank. */
export function shifted(measure: Measure, value: number, ranks: number): number {
  const rank = rankOf(measure, value);
  return ranks ? (value * atRank(measure, rank + ranks)) / atRank(measure, rank) : value;
}

export const POINTS_PER_RANK = 5;

export const damageRank = (points: number): number => Math.ceil(points / POINTS_PER_RANK);

/** Pounds that Strength 11 to 20 can carry. Each further 10 points multiply it by four. */
const LOADS = [115, 130, 150, 175, 200, 230, 260, 300, 350, 400];

export const loadAt = (strength: number): number =>
  strength <= 10 ? strength * 10 : (LOADS[(strength - 11) % 10] ?? 0) * 4 ** Math.floor((strength - 11) / 10);
