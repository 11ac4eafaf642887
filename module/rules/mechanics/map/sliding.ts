import type { RowContext } from "../../engine/row-context.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { GRAPPLE_SHAKEN, isGrappled } from "../../model/conditions/grapple.ts";
import {
  type BattleMap,
  centreOf,
  feetBetween,
  isAdjacent,
  type MapToken,
  type Point,
  spacesOf,
} from "../../model/map/map.ts";
import { firstWall } from "../../model/map/walls.ts";
import { mapMetBy } from "../movement/phasing.ts";
import { isBody } from "./bodies.ts";

export interface SlideResult {
  readonly to: Point;
  readonly feet: number;
  readonly struck?: MapToken | "wall";
}

export const overlaps = (a: MapToken, b: MapToken): boolean =>
  a.elevation === b.elevation &&
  Math.abs(centreOf(a).x - centreOf(b).x) < 0.35 * (a.width + b.width) &&
  Math.abs(centreOf(a).y - centreOf(b).y) < 0.35 * (a.height + b.height);

export const isOffMap = ({ extent }: BattleMap, { x, y, width, height }: MapToken): boolean =>
  Math.min(x, y, extent.x - x - width, extent.y - y - height) < 0;

/** Whether a barrier stands between a token and a place, or in that place. */
export function isBarred(map: BattleMap, from: MapToken, to: MapToken): boolean {
  const barriers = map.tokens.filter(
    (other) => other.blocks && other.elevation === from.elevation && !overlaps(from, other),
  );
  const between =
    firstWall({ ...map, walls: [], tokens: barriers }, centreOf(from), centreOf(to), "movement") < 1;
  return between || barriers.some((barrier) => overlaps(to, barrier));
}

/** Those that a character could bump into. */
export const obstaclesTo = (ctx: RowContext, token: MapToken): MapToken[] =>
  ctx.state.map?.tokens.filter((other) => other.who !== token.who && isBody(ctx.get(other.who))) ?? [];

/** Follows a token a space at a time, until it has gone `feet` or the next space would meet something. */
function traceSlide(
  map: BattleMap,
  token: MapToken,
  others: readonly MapToken[],
  direction: number,
  feet: number,
): SlideResult {
  const angle = (direction * Math.PI) / 180;
  let flight: SlideResult = { to: token, feet: 0 };
  for (let along = map.space / 2; ; along += map.space / 2) {
    const to = map.snap({ x: token.x + along * Math.cos(angle), y: token.y + along * Math.sin(angle) });
    const there = { ...token, x: to.x, y: to.y };
    const gone = map.measure(centreOf(token), centreOf(there));
    if (isOffMap(map, there) || gone > feet + 0.01) return flight;
    if (firstWall(map, centreOf({ ...token, ...flight.to }), centreOf(there), "movement") <= 1)
      return { ...flight, struck: "wall" };
    const struck = others.find((other) => overlaps(there, other));
    if (struck) return { ...flight, struck };
    flight = { to, feet: gone };
  }
}

export function moveToken(ctx: RowContext, token: MapToken, to: Point, elevation = token.elevation): void {
  const dx = to.x - token.x;
  const dy = to.y - token.y;
  const dz = elevation - token.elevation;
  const at = [token.x, token.y, token.elevation] as const;
  if (!(dx || dy || dz)) return;
  ctx.change(token.who, { t: "move", piece: token.id, at, dx, dy, ...(dz && { dz }) });
  if (isGrappled(ctx.get(token.who))) ctx.defer(token.who, GRAPPLE_SHAKEN);
}

/** Moves a character's token as far as it gets. Off the map, it gets the whole way. */
export function slide(
  ctx: RowContext,
  who: string,
  direction: number,
  feet: number,
): Omit<SlideResult, "to"> {
  const { state } = ctx;
  const [token] = state.tokensOf(who);
  if (!state.map || !token) return { feet };
  const phases = isGranted(ctx.get(who), "incorporeal");
  const standing = obstaclesTo(ctx, token).filter(
    (other) => !overlaps(token, other) && !(phases && other.blocks),
  );
  const flight = traceSlide(mapMetBy(state, state.map, who), token, standing, direction, feet);
  if (ctx.rules.isStoppedByZones(ctx, token, [token, { ...flight.to, elevation: token.elevation }])) {
    const [stopped = token] = state.tokensOf(who);
    return { feet: state.map.measure(centreOf(token), centreOf(stopped)) };
  }
  moveToken(ctx, token, flight.to);
  return flight;
}

/** The free spaces next to a token, with no wall between. */
export function spacesBeside(ctx: RowContext, token: MapToken, beside: MapToken): MapToken[] {
  const { map } = ctx.state;
  if (!map) return [];
  const others = obstaclesTo(ctx, token);
  return (
    [-token.width, 0, beside.width]
      .flatMap((dx) =>
        [-token.height, 0, beside.height].map((dy) => ({
          ...token,
          ...map.snap({ x: beside.x + dx, y: beside.y + dy }),
          elevation: beside.elevation,
        })),
      )
      .filter(
        (place) =>
          !overlaps(place, beside) &&
          !isOffMap(map, place) &&
          !others.some((other) => overlaps(place, other)),
      )
      // On hexagons a diagonal step can land two spaces away.
      .filter(
        (place) =>
          !map.blur || isAdjacent(map, feetBetween(map, spacesOf(map, place), spacesOf(map, beside))),
      )
      .filter((place) => firstWall(map, centreOf(beside), centreOf(place), "movement") > 1)
  );
}

/** How far a token's centre is from a point. */
export const distanceTo =
  (point: Point) =>
  (place: MapToken): number =>
    Math.hypot(centreOf(place).x - point.x, centreOf(place).y - point.y);

/** The free space next to a token that is furthest from `away`. */
export function spaceBeside(
  ctx: RowContext,
  token: MapToken,
  beside: MapToken,
  away: Point,
): Point | undefined {
  const far = distanceTo(away);
  return spacesBeside(ctx, token, beside).sort((a, b) => far(b) - far(a))[0];
}
