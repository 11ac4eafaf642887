import { bearing } from "./area.ts";
import type { BattleMap, Position } from "./map.ts";
import { firstWall } from "./walls.ts";

/** From the centre of the square aimed at to a corner, in squares, as the thrower sees it. */
export type Drift = readonly [right: number, beyond: number];

/** Where a thrown explosive comes to rest, by the face of a die: a d4 on a hit, and a d8 or d12 on a miss. */
// prettier-ignore
export const SCATTER = {
  hit: [[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]],
  near: [[0.5, 1.5], [1.5, 0.5], [1.5, -0.5], [0.5, -1.5], [-0.5, -1.5], [-1.5, -0.5], [-1.5, 0.5], [-0.5, 1.5]],
  far: [
    [0.5, 2.5], [1.5, 1.5], [2.5, 0.5], [2.5, -0.5], [1.5, -1.5], [0.5, -2.5],
    [-0.5, -2.5], [-1.5, -1.5], [-2.5, -0.5], [-2.5, 0.5], [-1.5, 1.5], [-0.5, 2.5],
  ],
} as const satisfies Record<string, readonly Drift[]>;

export const SQUARE_FEET = 5;

/** The share of its drift by which it stops short of a wall, so as to be on this side. */
const SHORT_OF_WALL = 0.01;

/** "Beyond" is the direction of the throw, to the nearest side of the grid. A wall stops the drift. */
export function landingOf(map: BattleMap, from: Position, aimed: Position, [right, beyond]: Drift): Position {
  const angle = (Math.round(bearing(from, aimed) / 90) * Math.PI) / 2;
  const cos = Math.round(Math.cos(angle));
  const sin = Math.round(Math.sin(angle));
  const square = SQUARE_FEET * map.pixelsPerFoot;
  const along = (share: number): Position => ({
    ...aimed,
    x: aimed.x + share * square * (beyond * cos - right * sin),
    y: aimed.y + share * square * (beyond * sin + right * cos),
  });
  const past = 1 + SHORT_OF_WALL;
  const stopped = past * firstWall(map, aimed, along(past), "attack");
  return along(Math.min(1, stopped - SHORT_OF_WALL));
}
