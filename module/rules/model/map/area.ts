import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { type BattleMap, type MapToken, type Point, type Position, spacesOf } from "./map.ts";
import { type Box, boxAround } from "./spatial-index.ts";
import { hasClearLine, wallHit } from "./walls.ts";

/** `spot` is a place to go or to put something; `squares` are picked one by one. */
export const SHAPES = ["circle", "cone", "line", "spot", "squares"] as const;
export type Shape = (typeof SHAPES)[number];

export const AFFECTS = ["all", "others", "allies", "enemies"] as const;
export type Affects = (typeof AFFECTS)[number];

/** Where an area was put. `direction` is in degrees, clockwise from east. */
export interface Placement extends Position {
  readonly direction: number;
  /** The centres of the spaces picked, for an area made of squares. */
  readonly squares?: readonly Point[];
}

/** `size` is the radius or length in feet, or a number of squares; `spread` is a cone's angle or a line's width. */
export interface Outline {
  readonly shape: Shape;
  readonly size: number;
  readonly spread: number;
  /** The radius of a safe middle. */
  readonly hollow?: number;
}

export type Area = Outline & Placement;

const SLACK = 0.01;
const MOST_BOUNCES = 8;

export function covers({ pixelsPerFoot, space, blur = 0 }: BattleMap, area: Area, spot: Position): boolean {
  const rise = spot.elevation - area.elevation;
  if (area.shape === "spot" || area.shape === "squares") {
    const inSquare = ({ x, y }: Point): boolean =>
      Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y)) < space / 2;
    return Math.abs(rise) <= 5 && (area.squares ?? [area]).some(inSquare);
  }
  const dx = (spot.x - area.x) / pixelsPerFoot;
  const dy = (spot.y - area.y) / pixelsPerFoot;
  const angle = (area.direction * Math.PI) / 180;
  const along = dx * Math.cos(angle) + dy * Math.sin(angle);
  const across = Math.hypot(dy * Math.cos(angle) - dx * Math.sin(angle), rise);
  const slack = SLACK + blur / pixelsPerFoot;
  if (area.shape === "line")
    return along >= -slack && along <= area.size + slack && across <= area.spread / 2 + slack;
  const feet = Math.hypot(along, across);
  if (feet > area.size + slack || (area.hollow && feet <= area.hollow + slack)) return false;
  const aside = Math.atan2(Math.max(0, across - blur / pixelsPerFoot), along);
  return area.shape === "circle" || (aside * 180) / Math.PI <= area.spread / 2 + SLACK;
}

/** A box that holds everything that an area covers. */
export function boxOfArea({ pixelsPerFoot, space }: BattleMap, area: Area): Box {
  if (area.shape === "spot" || area.shape === "squares") return boxAround(area.squares ?? [area], space);
  const feet = area.size + (area.shape === "line" ? area.spread : 0);
  return boxAround([area], feet * pixelsPerFoot + space);
}

export const isIn = (map: BattleMap, area: Area, token: MapToken): boolean =>
  spacesOf(map, token).some(
    (spot) => covers(map, area, spot) && (area.squares !== undefined || hasClearLine(map, [area], [spot])),
  );

/** The tokens with a space inside the area and no wall between it and the area's origin. */
export const tokensIn = (map: BattleMap, area: Area): MapToken[] =>
  map.tokens.filter((token) => isIn(map, area, token));

export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** A line and its rebounds, each with the length that is left: straight back, or banked off the wall like a ball. */
export function legsOf(map: BattleMap, line: Area, rebound: "back" | "bank", bounces = 0): Area[] {
  const angle = (line.direction * Math.PI) / 180;
  const at = (feet: number): Point => ({
    x: line.x + feet * map.pixelsPerFoot * Math.cos(angle),
    y: line.y + feet * map.pixelsPerFoot * Math.sin(angle),
  });
  const hit = wallHit(map, line, at(line.size), "attack");
  if (!hit || bounces >= MOST_BOUNCES) return [line];
  const gone = hit.along * line.size;
  const direction =
    rebound === "back" ? line.direction + 180 : 2 * bearing(hit.wall.from, hit.wall.to) - line.direction;
  // The next leg starts a hair short of the wall, so as to be on this side of it.
  return [
    line,
    ...legsOf(map, { ...line, ...at(gone - SLACK), direction, size: line.size - gone }, rebound, bounces + 1),
  ];
}

/** The centres of the grid spaces that an area takes in. */
export function squaresOf(map: BattleMap, area: Area): Point[] {
  if (area.shape === "spot" || area.shape === "squares") return [...(area.squares ?? [area])];
  const steps = Math.ceil((area.size * map.pixelsPerFoot) / (map.space * 0.75));
  if (steps > LIMITS.summons) refuse("summonLimit", { max: LIMITS.summons });
  const squares = new Map<string, Point>();
  for (let row = -steps; row <= steps; row += 1)
    for (let column = -steps; column <= steps; column += 1) {
      const corner = map.snap({
        x: area.x + (column - 0.5) * map.space,
        y: area.y + (row - 0.5) * map.space,
      });
      const centre = { x: corner.x + map.space / 2, y: corner.y + map.space / 2, elevation: area.elevation };
      if (covers(map, area, centre) && hasClearLine(map, [area], [centre]))
        squares.set(`${centre.x},${centre.y}`, centre);
    }
  return [...squares.values()];
}
