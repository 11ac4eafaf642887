import type { AimPoint } from "./called-shots.ts";

/** All but the first are open only against a Defenseless target. */
export const STYLES = ["normal", "routine", "finish", "kill"] as const;
export type Style = (typeof STYLES)[number];

/** What the attacker says of an attack's circumstances. */
export interface Circumstances {
  readonly bonus?: number;
  readonly style?: Style;
  /** A called shot. */
  readonly aimAt?: AimPoint;
  /** The id or name of the target's item that it is aimed at. */
  readonly aimItem?: string;
  /** Steps of cover, in place of what the map shows. */
  readonly cover?: number;
  /** A percent miss chance. */
  readonly concealment?: number;
}
