import type { Sphere } from "../ap/spheres.ts";
import type { WeakPoint } from "../checks/called-shots.ts";

export const LAYERS = [
  "field",
  "barrier",
  "absorption",
  "armor",
  "soak",
  "capacity",
  "mental",
  "power",
  "reserve",
] as const;
export type Layer = (typeof LAYERS)[number];

/** What a Recovery check does for a pool that comes just with a power. */
export const RECOVERIES = ["byCheck", "fully", "fullyAtFacility", "atFacility", "never"] as const;

export interface Pool {
  readonly layer: Layer;
  readonly capacity: number;
  /** The most that it takes off one hit. For armor this is its DR. */
  readonly perHit?: number;
  readonly perRound?: number;
  /** The sorts of damage that it stops; the rest passes through. */
  readonly only?: string;
  /** It lasts half as long again against these sorts of damage, and half as long against the rest. */
  readonly favours?: string;
  /** Armor that is part of the body, and so counts as natural DR. */
  readonly natural?: boolean;
  /** The size of the gap where a called shot gets past armor. */
  readonly weakPoint?: WeakPoint;
  /** Being emptied does not end the power. */
  readonly stays?: boolean;
  /** Rounds before the power can be raised again once the pool has fallen. */
  readonly cooldown?: number;
  /** A save against this plus the damage keeps a critical hit from getting by. */
  readonly criticalDc?: number;
  /** The damage that a Damage Capacity takes, if not physical. */
  readonly sphere?: Sphere;
  readonly recovers?: (typeof RECOVERIES)[number];
  /** Its capacity's formula, kept when that reads a rating. */
  readonly formula?: string;
}
