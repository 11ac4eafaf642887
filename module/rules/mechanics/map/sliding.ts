import { isDead } from "../conditions/marks.ts";
import type { Play } from "../../engine/row-context.ts";
import {
  centreOf,
  feetBetween,
  firstWall,
  isAdjacent,
  spacesOf,
  type BattleMap,
  type Piece,
  type Point,
} from "../../model/map/map.ts";

export interface Flight {
  readonly to: Point;
  readonly feet: number;
  readonly struck?: Piece | "wall";
}

export const overlaps = (a: Piece, b: Piece): boolean =>
  a.elevation === b.elevation &&
  Math.abs(centreOf(a).x - centreOf(b).x) < 0.35 * (a.width + b.width) &&
  Math.abs(centreOf(a).y - centreOf(b).y) < 0.35 * (a.height + b.height);

export const isOffMap = ({ extent }: BattleMap, { x, y, width, height }: Piece): boolean =>
  Math.min(x, y, extent.x - x - width, extent.y - y - height) < 0;

/** Whether a barrier stands between a piece and a place, or in that place. */
export function isBarred(map: BattleMap, from: Piece, to: Piece): boolean {
  const barriers = map.pieces.filter(
    (other) => other.blocks && other.elevation === from.elevation && !overlaps(from, other),
  );
  const between = firstWall({ ...map, walls: [], pieces: barriers }, centreOf(from), centreOf(to)) < 1;
  return between || barriers.some((barrier) => overlaps(to, barrier));
}

/** Those that a character could bump into. */
export const obstaclesTo = (play: Play, piece: Piece): Piece[] =>
  play.stage.table.map?.pieces.filter((other) => other.who !== piece.who && !isDead(play.get(other.who))) ??
  [];

/** Follows a piece a space at a time, until it has gone `feet` or the next space would meet something. */
function fly(
  map: BattleMap,
  piece: Piece,
  others: readonly Piece[],
  direction: number,
  feet: number,
): Flight {
  const angle = (direction * Math.PI) / 180;
  let flight: Flight = { to: piece, feet: 0 };
  for (let along = map.space / 2; ; along += map.space / 2) {
    const to = map.snap({ x: piece.x + along * Math.cos(angle), y: piece.y + along * Math.sin(angle) });
    const there = { ...piece, x: to.x, y: to.y };
    const gone = map.measure(centreOf(piece), centreOf(there));
    if (isOffMap(map, there) || gone > feet + 0.01) return flight;
    if (firstWall(map, centreOf({ ...piece, ...flight.to }), centreOf(there)) <= 1)
      return { ...flight, struck: "wall" };
    const struck = others.find((other) => overlaps(there, other));
    if (struck) return { ...flight, struck };
    flight = { to, feet: gone };
  }
}

export function movePiece(play: Play, piece: Piece, to: Point, elevation = piece.elevation): void {
  const [dx, dy, dz] = [to.x - piece.x, to.y - piece.y, elevation - piece.elevation];
  if (dx || dy || dz) play.change(piece.who, { t: "move", piece: piece.id, dx, dy, ...(dz && { dz }) });
}

/** Moves a character's token as far as it gets. Off the map, it gets the whole way. */
export function slide(play: Play, who: string, direction: number, feet: number): Omit<Flight, "to"> {
  const { table } = play.stage;
  const [piece] = table.piecesOf(who);
  if (!table.map || !piece) return { feet };
  const standing = obstaclesTo(play, piece).filter((other) => !overlaps(piece, other));
  const flight = fly(table.map, piece, standing, direction, feet);
  movePiece(play, piece, flight.to);
  return flight;
}

/** The free space beside a point that is furthest from `away`, with no wall between it and that point. */
export function spaceBeside(play: Play, piece: Piece, beside: Piece, away: Point): Point | undefined {
  const { map } = play.stage.table;
  if (!map) return undefined;
  const others = obstaclesTo(play, piece);
  const places = [-piece.width, 0, beside.width]
    .flatMap((dx) =>
      [-piece.height, 0, beside.height].map((dy) => ({
        ...piece,
        ...map.snap({ x: beside.x + dx, y: beside.y + dy }),
        elevation: beside.elevation,
      })),
    )
    .filter(
      (place) =>
        !overlaps(place, beside) && !isOffMap(map, place) && !others.some((other) => overlaps(place, other)),
    )
    // On hexagons a diagonal step can land two spaces away.
    .filter(
      (place) => !map.blur || isAdjacent(map, feetBetween(map, spacesOf(map, place), spacesOf(map, beside))),
    )
    .filter((place) => firstWall(map, centreOf(beside), centreOf(place)) > 1);
  const far = (place: Piece): number => Math.hypot(centreOf(place).x - away.x, centreOf(place).y - away.y);
  return places.sort((a, b) => far(b) - far(a))[0];
}
