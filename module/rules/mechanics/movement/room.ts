import { type BattleMap, centreOf, type MapToken } from "../../model/map/map.ts";
import { firstWall } from "../../model/map/walls.ts";
import { distanceTo, isOffMap, overlaps } from "../map/sliding.ts";

const INSET = 0.1;
/** The spaces out to which an open one is looked for. */
const FURTHEST_EJECTION = 10;

/** Whether a wall runs through a box, and not just along its edge. */
export function isCutByWall(map: BattleMap, { x, y, width, height, level }: MapToken): boolean {
  const inset = INSET * Math.min(map.space, width);
  const left = x + inset;
  const right = x + width - inset;
  const top = y + inset;
  const bottom = y + height - inset;
  const walls = { ...map, tokens: [] };
  return (
    firstWall(walls, { x: left, y: top, level }, { x: right, y: bottom }, "movement") <= 1 ||
    firstWall(walls, { x: right, y: top, level }, { x: left, y: bottom }, "movement") <= 1
  );
}

/** The nearest place at which a token is clear of walls and of `solids`. It is its own, if that one is. */
export function nearestOpenSpace(map: BattleMap, token: MapToken, solids: readonly MapToken[]): MapToken {
  const isOpen = (place: MapToken): boolean =>
    !isOffMap(map, place) && !isCutByWall(map, place) && !solids.some((solid) => overlaps(place, solid));
  if (isOpen(token)) return token;
  const offsets = Array.from(
    { length: 2 * FURTHEST_EJECTION + 1 },
    (_, at) => (at - FURTHEST_EJECTION) * map.space,
  );
  const away = distanceTo(centreOf(token));
  return (
    offsets
      .flatMap((dx) => offsets.map((dy) => ({ ...token, ...map.snap({ x: token.x + dx, y: token.y + dy }) })))
      .sort((a, b) => away(a) - away(b))
      .find(isOpen) ?? token
  );
}

/** Whether a token is within a square 10 feet on a side that no wall runs through. */
export function hasRoomForWings(map: BattleMap, token: MapToken): boolean {
  const side = Math.max(token.width, 10 * map.pixelsPerFoot);
  const shifts = [0, side - token.width];
  return shifts.some((dx) =>
    shifts.some(
      (dy) => !isCutByWall(map, { ...token, x: token.x - dx, y: token.y - dy, width: side, height: side }),
    ),
  );
}
