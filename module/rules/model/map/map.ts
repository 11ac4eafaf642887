import type { Door } from "../objects/doors.ts";
import type { Lighting } from "../senses/lighting.ts";
import type { CostlyRegion } from "./regions.ts";
import type { Wall } from "./walls.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A token. Lengths are pixels, with `x` and `y` at its top left; `elevation` is in feet. */
export interface MapToken extends Point {
  readonly id: string;
  readonly who: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly elevation: number;
  readonly hidden: boolean;
  readonly scene?: string;
  readonly level?: string;
  /** Its disposition. Those of one side are allies. */
  readonly side?: number;
  /** A barrier: it stops movement and attacks as a wall does. */
  readonly blocks?: boolean;
  /** Nobody can see past it. */
  readonly opaque?: boolean;
  /** For the face of a door, the spaces on either side of it. */
  readonly sides?: readonly Point[];
}

export interface BattleMap {
  readonly id?: string;
  /** The level of the one acting, for a line whose ends are on none. */
  readonly level?: string;
  /** What the id of a new token begins with. */
  readonly prefix?: string;
  readonly pixelsPerFoot: number;
  /** Pixels across one grid space. */
  readonly space: number;
  /** Pixels by which a token may be off its true place, and still be on the edge of an area. */
  readonly blur?: number;
  readonly gridless?: boolean;
  readonly tokens: readonly MapToken[];
  /** The bottom right corner. */
  readonly extent: Point;

  /** Each list of walls gets a spatial index, so the same list is passed on for as long as it holds. */
  readonly walls: readonly Wall[];
  /** The doors whose walls are to be passed over. */
  readonly isGone?: (door: string) => boolean;
  readonly doors?: readonly Door[];
  /** Left out where token vision is off. */
  readonly lighting?: Lighting;
  readonly terrain?: readonly CostlyRegion[];
  /** Feet between two points, as the scene's ruler counts them. */
  readonly measure: (from: Point, to: Point) => number;
  /** The nearest top-left corner at which a token rests on the grid. */
  readonly snap: (corner: Point) => Point;
}

export interface Position extends Point, Pick<MapToken, "sides"> {
  readonly elevation: number;
  readonly level?: string;
}

export const centreOf = ({ x, y, width, height, elevation, level }: MapToken): Position => ({
  x: x + width / 2,
  y: y + height / 2,
  elevation,
  level,
});

/** The centre of each space that a token covers. */
export function spacesOf(
  { space }: BattleMap,
  { x, y, width, height, elevation, level, sides }: MapToken,
): Position[] {
  if (sides) return [{ x, y, elevation, level, sides }];
  if (Math.max(width, height) < 1.5 * space)
    return [{ x: x + width / 2, y: y + height / 2, elevation, level }];
  const along = (start: number, length: number): number[] => {
    const count = Math.max(1, Math.round(length / space));
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return along(x, width).flatMap((x) => along(y, height).map((y) => ({ x, y, elevation, level })));
}

/** A door is as far away as someone who stands just behind it. */
const feetAcross = (map: BattleMap, from: Point, to: Position): number =>
  to.sides ? Math.max(...to.sides.map((side) => map.measure(from, side))) : map.measure(from, to);

/** Feet between the nearest of two sets of positions. */
export function feetBetween(map: BattleMap, from: readonly Position[], to: readonly Position[]): number {
  let nearest = Infinity;
  for (const a of from)
    for (const b of to) {
      const across = feetAcross(map, a, b);
      nearest = Math.min(
        nearest,
        a.elevation === b.elevation ? across : Math.hypot(across, a.elevation - b.elevation),
      );
    }
  return Math.round(nearest);
}

/** Whether a distance is that of neighbouring spaces, diagonals included. */
export const isAdjacent = ({ space, pixelsPerFoot }: BattleMap, feet: number): boolean =>
  feet < 1.5 * Math.max(5, space / pixelsPerFoot);

/** The spaces that some tokens stand in. There are none without a map. */
export function spacesOfAll(map: BattleMap | undefined, tokens: readonly MapToken[]): Position[] {
  const only = tokens[0];
  if (!map || !only) return [];
  return tokens.length > 1 ? tokens.flatMap((token) => spacesOf(map, token)) : spacesOf(map, only);
}
