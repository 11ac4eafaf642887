import type { BattleMap, MapToken, Point } from "../../module/rules/model/map/map.ts";
import type { Sketch } from "./builds.ts";

/** Pixels across a 5-foot square. */
export const SQUARE = 100;

export const corner = (x: number, y: number): Point => ({ x: x * SQUARE, y: y * SQUARE });

/** An area's placement at the centre of a square. */
export const spot = (x: number, y: number, direction = 0) => ({
  ...corner(x + 0.5, y + 0.5),
  elevation: 0,
  direction,
});

export function pieceOf(
  id: string,
  { at, squares = 1, hidden = false, side, powerLevel }: Sketch,
): MapToken | undefined {
  const size = { width: squares * SQUARE, height: squares * SQUARE, elevation: 0 };
  return (
    at && {
      id,
      who: id,
      name: id,
      hidden,
      side: side ?? (typeof powerLevel === "number" ? -1 : 1),
      ...size,
      ...corner(...at),
    }
  );
}

/** Diagonals cost 5 feet. */
export const gridOf = (pieces: MapToken[], walls: BattleMap["walls"]): BattleMap => ({
  id: "here",
  pixelsPerFoot: SQUARE / 5,
  space: SQUARE,
  extent: corner(1000, 1000),
  tokens: pieces,
  walls,
  measure: (a, b) => 5 * Math.round(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / SQUARE),
  snap: ({ x, y }) => corner(Math.round(x / SQUARE), Math.round(y / SQUARE)),
});
