import { memoized } from "../../core/memo.ts";
import type { BattleMap, MapToken, Point } from "./map.ts";
import { boxBetween, boxSearch } from "./spatial-index.ts";

/** What is trying to get from one point to another. */
export type Passage = "movement" | "attack" | "sight";

export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly stopsMovement: boolean;
  /** `terrain` stops it from the second such wall crossed. */
  readonly stopsSight: boolean | "terrain";
  /** A one-way wall stops only what comes from this side, looking from `from` towards `to` on screen. */
  readonly side?: "left" | "right";
  /** The levels that it stands on, if not all. */
  readonly levels?: readonly string[];
  /** The door or barrier that it is part of. */
  readonly breakable?: string;
}

type LineEnd = Point & { readonly level?: string };

export interface WallHit {
  readonly wall: Wall;
  /** How far along the line, from 0 to 1. */
  readonly along: number;
}

export const solidWall = (from: Point, to: Point): Wall => ({
  from,
  to,
  stopsMovement: true,
  stopsSight: true,
});

const barriersAmong = memoized((tokens: readonly MapToken[]) =>
  tokens.filter(({ blocks, opaque }) => blocks ?? opaque),
);

export const tokenContains = ({ x, y, width, height }: MapToken, at: Point): boolean =>
  at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;

/** The sides of each barrier that neither end of the line is in. */
function barrierSides(tokens: readonly MapToken[], from: Point, to: Point, passage: Passage): Wall[] {
  return barriersAmong(tokens).flatMap((token) => {
    if (
      !(passage === "sight" ? token.opaque : token.blocks) ||
      tokenContains(token, from) ||
      tokenContains(token, to)
    )
      return [];
    const { x, y, width, height } = token;
    const corners = [
      { x, y },
      { x: x + width, y },
      { x: x + width, y: y + height },
      { x, y: y + height },
    ];
    const levels = token.level ? [token.level] : undefined;
    return corners.map((corner, index) => ({
      ...solidWall(corner, corners[index + 1] ?? token),
      breakable: token.who,
      levels,
    }));
  });
}

/** NaN when the line misses the wall, or comes at a one-way wall from its open side. */
function crossing(from: Point, to: Point, { from: a, to: b, side }: Wall): number {
  // Not one destructuring, which would make an array for every wall on every line.
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const wx = b.x - a.x;
  const wy = b.y - a.y;
  const cross = dx * wy - dy * wx;
  if (side && side !== (cross < 0 ? "left" : "right")) return NaN;
  const along = ((a.x - from.x) * wy - (a.y - from.y) * wx) / cross;
  const across = ((a.x - from.x) * dy - (a.y - from.y) * dx) / cross;
  return along >= 0 && along <= 1 && across >= 0 && across <= 1 ? along : NaN;
}

/** A rail or a window lets an attack by, and so does a curtain. */
function stops({ stopsMovement, stopsSight }: Wall, passage: Passage): Wall["stopsSight"] {
  if (passage === "movement") return stopsMovement;
  return (passage === "sight" || stopsMovement) && stopsSight;
}

/** Two terrain walls met at their shared corner are one crossing. */
const SAME_CROSSING = 1e-9;

// The margin allows for rounding, where a line just touches the end of a wall.
const wallsIn = boxSearch<Wall>(({ from, to }) => boxBetween(from, to, 1));

function wallsNear({ walls, isGone }: BattleMap, from: Point, to: Point): readonly Wall[] {
  if (!walls.length) return walls;
  const near = wallsIn(walls, boxBetween(from, to, 0));
  return isGone ? near.filter(({ breakable }) => !breakable || !isGone(breakable)) : near;
}

/** The first wall or barrier that stops a line. */
export function wallHit(map: BattleMap, from: LineEnd, to: LineEnd, passage: Passage): WallHit | undefined {
  const near = wallsNear(map, from, to);
  const walls = barriersAmong(map.tokens).length
    ? near.concat(barrierSides(map.tokens, from, to, passage))
    : near;
  if (!walls.length) return undefined;
  const level = from.level ?? to.level ?? map.level;
  const hits: WallHit[] = [];
  for (const wall of walls) {
    const along = stops(wall, passage) ? crossing(from, to, wall) : NaN;
    if (along >= 0 && (!level || (wall.levels?.includes(level) ?? true))) hits.push({ wall, along });
  }
  if (!hits.length) return undefined;
  hits.sort((a, b) => a.along - b.along);
  const nearest = hits[0]?.along ?? 0;
  return hits.find(({ wall, along }) => stops(wall, passage) === true || along > nearest + SAME_CROSSING);
}

/** How far along the line, from 0 to 1, it is stopped; Infinity when it is not. */
export const firstWall = (map: BattleMap, from: LineEnd, to: LineEnd, passage: Passage): number =>
  wallHit(map, from, to, passage)?.along ?? Infinity;

export const hasClearLine = (
  map: BattleMap,
  from: readonly LineEnd[],
  to: readonly LineEnd[],
  passage: Passage = "attack",
): boolean => from.some((a) => to.some((b) => firstWall(map, a, b, passage) >= 1));

export const hasOpaqueTokens = (tokens: readonly MapToken[]): boolean =>
  barriersAmong(tokens).some(({ opaque }) => opaque);

const curtains = new WeakMap<readonly Wall[], boolean>();

/** Whether anything on the map stops sight and lets an attack by. */
export function hasCurtains({ walls, tokens }: BattleMap): boolean {
  if (!curtains.has(walls))
    curtains.set(
      walls,
      walls.some(({ stopsSight, stopsMovement }) => stopsSight && !stopsMovement),
    );
  return curtains.get(walls) === true || hasOpaqueTokens(tokens);
}

/** A point that lies on a wall, moved a hair to the side that `viewer` is on. */
export function besideWall(map: BattleMap, point: Point, viewer: Point): Point {
  const dx = viewer.x - point.x;
  const dy = viewer.y - point.y;
  const hair = 0.05 / Math.hypot(dx, dy);
  const isOnWall = firstWall(map, point, viewer, "attack") < hair;
  return isOnWall ? { x: point.x + dx * hair, y: point.y + dy * hair } : point;
}
