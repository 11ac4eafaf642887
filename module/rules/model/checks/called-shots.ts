/** What an attack can be aimed at, besides its target as a whole. */
export const AIMS = ["legs", "arm", "weakPoint", "armor", "item", "through"] as const;
export type AimPoint = (typeof AIMS)[number];

/** A called shot that has hit. */
export interface CalledShot {
  readonly at: AimPoint;
  readonly target: string;
  readonly item?: string;
}

/** The Notice DC to find a weak point of each size. */
export const WEAK_POINTS = { diminutive: 18, tiny: 16, small: 14, medium: 10, large: 0 } as const;
export type WeakPoint = keyof typeof WEAK_POINTS;
