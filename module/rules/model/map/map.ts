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
  /** Its disposition. Those of one side are allies. */
  readonly side?: number;
  /** A barrier: it stops movement and attacks as a wall does. */
  readonly blocks?: boolean;
}

export type Wall = readonly [from: Point, to: Point];

export interface BattleMap {
  readonly id?: string;
  /** What the id of a new piece begins with. */
  readonly prefix?: string;
  readonly pixelsPerFoot: number;
  /** Pixels across one grid space. */
  readonly space: number;
  /** Pixels by which a piece may be off its true place, and still be on the edge of an area. */
  readonly blur?: number;
  readonly tokens: readonly MapToken[];
  /** The bottom right corner. */
  readonly extent: Point;
  /** Those that stop movement and attacks. */
  readonly walls: readonly Wall[];
  /** Feet between two points, as the scene's ruler counts them. */
  readonly measure: (from: Point, to: Point) => number;
  /** The nearest top-left corner at which a piece rests on the grid. */
  readonly snap: (corner: Point) => Point;
}

export interface Position extends Point {
  readonly elevation: number;
}

export const centreOf = ({ x, y, width, height, elevation }: MapToken): Position => ({
  x: x + width / 2,
  y: y + height / 2,
  elevation,
});

/** The centre of each space that a piece covers. */
export function spacesOf({ space }: BattleMap, { x, y, width, height, elevation }: MapToken): Position[] {
  const along = (start: number, length: number): number[] => {
    const count = Math.max(1, Math.round(length / space));
    return Array.from({ length: count }, (_, index) => start + ((index + 0.5) * length) / count);
  };
  return along(x, width).flatMap((x) => along(y, height).map((y) => ({ x, y, elevation })));
}

/** Feet between the nearest of two sets of spots. */
export function feetBetween(map: BattleMap, from: readonly Position[], to: readonly Position[]): number {
  let nearest = Infinity;
  for (const a of from)
    for (const b of to) nearest = Math.min(nearest, Math.hypot(map.measure(a, b), a.elevation - b.elevation));
  return Math.round(nearest);
}

/** Whether a distance is that of neighbouring spaces, diagonals included. */
export const isAdjacent = ({ space, pixelsPerFoot }: BattleMap, feet: number): boolean =>
  feet < 1.5 * Math.max(5, space / pixelsPerFoot);

const barriers = new WeakMap<readonly MapToken[], readonly MapToken[]>();

const contains = ({ x, y, width, height }: MapToken, at: Point): boolean =>
  at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;

/** The map's walls, and the sides of each barrier that neither end of the line is in. */
function wallsBetween({ walls, tokens }: BattleMap, from: Point, to: Point): readonly Wall[] {
  if (!barriers.has(tokens))
    barriers.set(
      tokens,
      tokens.filter(({ blocks }) => blocks),
    );
  const sides = (barriers.get(tokens) ?? []).flatMap((token): Wall[] => {
    const { x, y, width, height } = token;
    const corners = [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
    return contains(token, from) || contains(token, to)
      ? []
      : corners.map((corner, index) => [corner, corners[index + 1] ?? token]);
  });
  return sides.length ? [...walls, ...sides] : walls;
}

function crossing(from: Point, to: Point, [a, b]: Wall): number {
  const [dx, dy, wx, wy] = [to.x - from.x, to.y - from.y, b.x - a.x, b.y - a.y];
  const cross = dx * wy - dy * wx;
  const along = ((a.x - from.x) * wy - (a.y - from.y) * wx) / cross;
  const across = ((a.x - from.x) * dy - (a.y - from.y) * dx) / cross;
  return along >= 0 && along <= 1 && across >= 0 && across <= 1 ? along : Infinity;
}

/** How far along the line, from 0 to 1, it first meets a wall; Infinity when it meets none. */
export const firstWall = (map: BattleMap, from: Point, to: Point): number =>
  wallsBetween(map, from, to).reduce((first, wall) => Math.min(first, crossing(from, to, wall)), Infinity);

export function wallAt(map: BattleMap, from: Point, to: Point): Wall | undefined {
  const first = firstWall(map, from, to);
  return wallsBetween(map, from, to).find((wall) => first <= 1 && crossing(from, to, wall) === first);
}

export const hasClearLine = (map: BattleMap, from: readonly Point[], to: readonly Point[]): boolean =>
  from.some((a) => to.some((b) => firstWall(map, a, b) >= 1));

/** A point that lies on a wall, moved a hair to the side that `viewer` is on. */
export function besideWall(map: BattleMap, point: Point, viewer: Point): Point {
  const [dx, dy] = [viewer.x - point.x, viewer.y - point.y];
  const hair = 0.05 / Math.hypot(dx, dy);
  return firstWall(map, point, viewer) < hair ? { x: point.x + dx * hair, y: point.y + dy * hair } : point;
}
