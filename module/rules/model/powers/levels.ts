/** The ranks at which levels I to V open. */
export const LEVEL_RANKS = [1, 3, 6, 10, 20] as const;

/** Level V is the GM's option. */
export const USUAL_TOP_LEVEL = 4;
export const EVOLUTION_LEVEL = 4;

export const levelFor = (ranks: number, top: number = USUAL_TOP_LEVEL): number =>
  Math.min(top, LEVEL_RANKS.findLastIndex((needed) => ranks >= needed) + 1);

export interface PowerStrength {
  readonly ranks: number;
  readonly level: number;
}
