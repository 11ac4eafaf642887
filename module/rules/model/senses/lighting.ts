import type { StatSource } from "../characters/character.ts";
import { grantsOf } from "../characters/grants.ts";
import type { Position } from "../map/map.ts";
import type { MapRegion } from "../map/regions.ts";

export const [DARK, DIM, BRIGHT] = [0, 1, 2] as const;
export type LightLevel = typeof DARK | typeof DIM | typeof BRIGHT;

/** Radii are feet, and angles degrees. */
export interface Glow {
  readonly bright: number;
  readonly dim: number;
  readonly angle: number;
}

export interface LightSource extends Glow, Position {
  /** Clockwise from east. */
  readonly direction: number;
  /** It is a source of darkness. */
  readonly negative?: boolean;
  readonly priority?: number;
  readonly throughWalls?: boolean;
  /** The levels that it shines on, if not all. */
  readonly levels?: readonly string[];
}

/** What a scene with token vision says of its light. */
export interface Lighting {
  readonly ambient: LightLevel;
  /** Where it is darker or lighter than that. */
  readonly regions?: readonly (MapRegion & { readonly ambient: LightLevel })[];
  /** By token, for those that do not see all round. */
  readonly visionAngles?: ReadonlyMap<string, number>;
  readonly sources: readonly LightSource[];
  /** By token: the way that it faces, and the feet of sight in the dark that its own settings give it. */
  readonly tokens?: ReadonlyMap<string, { readonly direction: number; readonly darkvision: number }>;
}

/** A beam is half as wide at its end as it is long. */
const BEAM_ANGLE = 28;

/** The furthest-reaching light that a character carries. A round one gives shadowy light as far again. */
export function carriedLight(stats: StatSource): Glow | undefined {
  const lights = grantsOf(stats).flatMap(({ what, amount: feet = 0 }) => {
    if (what === "beam") return { bright: feet, dim: feet, angle: BEAM_ANGLE };
    return what === "light" ? { bright: feet, dim: 2 * feet, angle: 360 } : [];
  });
  return lights.filter(({ dim }) => dim > 0).sort((a, b) => b.dim - a.dim)[0];
}

/** What a zone can shut out. */
export const OBSCURED = ["light", "sight", "hearing"] as const;

export interface Obscuring {
  readonly what: (typeof OBSCURED)[number];
  /** Percent. At 100 nothing gets through. */
  readonly density: number;
}
