import { isDead } from "../../mechanics/conditions/marks.ts";
import { isBlank, valueOf, type Scope } from "../../core/formula.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { bearing, legsOf, piecesIn, type Area, type Outline, type Placement } from "../../model/map/area.ts";
import { besideWall, centreOf, isAdjacent, type Point } from "../../model/map/map.ts";
import { checkGap, checkReach, gapTo } from "../../mechanics/map/reach.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play } from "../../engine/row-context.ts";
import { isAffected } from "../runtime/zones.ts";
import type { Power } from "../../model/powers/power.ts";
import type { Shaped } from "../definition/prepared.ts";
import { outlineOf } from "../definition/stats.ts";

export interface Aim {
  readonly targets: readonly string[];
  readonly area?: Placement;
  /** For a rebounding line, how often it crosses each target. */
  readonly passes?: readonly number[];
}

/** Feet, or touch. A ranged power with no range reaches as far as there is a clear line. */
export function rangeOf({ reach, range }: Power, scope: Scope): number | "touch" {
  if (reach === "touch") return "touch";
  return isBlank(range) ? Infinity : valueOf(range, scope);
}

/** A personal power's area starts from the user, and so does a cone or line that has no range. */
export const startsAtUser = ({ shape, reach, range }: Power): boolean =>
  shape !== "spot" && (reach === "self" || ((shape === "cone" || shape === "line") && isBlank(range)));

/** Its effects are all for the user, who may have a spot to go to or to put something at. */
export const isPersonal = ({ reach, shape }: Power): boolean =>
  shape === "spot" || (reach === "self" && shape === "none");

/** Everyone living inside an area. */
export function caughtIn(play: Play, area: Area, spared?: string): string[] {
  const { map } = play.stage.table;
  const inside = new Set(map ? piecesIn(map, area).map(({ who }) => who) : []);
  return [...inside].filter((who) => who !== spared && !isDead(play.get(who)));
}

export function aimArea(play: Play, user: string, power: Power, outline: Outline, placed: Placement): Aim {
  const { table } = play.stage;
  const [here] = table.piecesOf(user).map(centreOf);
  const landed = table.map && here ? { ...placed, ...besideWall(table.map, placed, here) } : placed;
  const { x, y, elevation } = here && startsAtUser(power) ? here : landed;
  // A cone or line that starts at a distance runs on away from the user.
  const direction = here && !startsAtUser(power) ? bearing(here, placed) : placed.direction;
  const squares =
    outline.shape === "squares"
      ? (placed.squares ?? [placed]).map((square) => ({ x: square.x, y: square.y }))
      : undefined;
  const area = { x, y, elevation, direction, ...(squares && { squares }) };
  if (![x, y, elevation, direction, ...(squares ?? []).flatMap(Object.values<number>)].every(Number.isFinite))
    refuse("noTarget");
  if (outline.shape === "spot") return { area, targets: [user] };
  const whole = { ...outline, ...area };
  const legs =
    table.map && outline.shape === "line" && power.rebound !== "none"
      ? legsOf(table.map, whole, power.rebound)
      : [whole];
  const crossed = legs
    .flatMap((leg, index) =>
      caughtIn(play, leg, !index && startsAtUser(power) && !power.friendly ? user : undefined),
    )
    .filter((who) => isAffected(play, power.affects, user, who));
  const targets = [...new Set(crossed)];
  return {
    area,
    targets,
    passes:
      targets.length < crossed.length
        ? targets.map((who) => crossed.filter((one) => one === who).length)
        : undefined,
  };
}

function checkSquares(play: Play, { size }: Outline, squares: readonly Point[]): void {
  const { map } = play.stage.table;
  if (squares.length > size) refuse("tooManySquares", { most: size, given: squares.length });
  const joined = (square: Point, index: number): boolean =>
    !index ||
    !map ||
    squares.slice(0, index).some((earlier) => isAdjacent(map, map.measure(earlier, square)));
  if (!squares.every(joined)) refuse("squaresApart");
}

/** Several targets must fit in one arc in front of the user. */
function checkArc(play: Play, user: string, targets: readonly string[], arc: number): void {
  const { table } = play.stage;
  const [here] = table.piecesOf(user).map(centreOf);
  const angles = here
    ? targets.flatMap((who) =>
        table
          .piecesOf(who)
          .slice(0, 1)
          .map((piece) => bearing(here, centreOf(piece))),
      )
    : [];
  const fits = (edge: number): boolean => angles.every((angle) => (angle - edge + 360) % 360 <= arc);
  if (arc > 0 && angles.length && !angles.some(fits)) play.forbid("outsideArc", { arc });
}

/** What formulas may know about a spot: how far it is, whether it is out of sight, and whether someone is there. */
export function aboutSpot(play: Play, user: string, spot: Placement | undefined): Facts {
  const gap = spot && gapTo(play, user, [spot]);
  if (!spot || !gap) return {};
  const occupied = caughtIn(play, { ...spot, shape: "spot", size: 0, spread: 0 }, user).length > 0;
  return { spotdistance: gap.feet, unseen: Number(!gap.clear), occupied: Number(occupied) };
}

/** Works out who a power reaches, and refuses an aim that it cannot make. */
export function aim(play: Play, user: string, { power, scope }: Shaped, { targets, area }: Aim): Aim {
  const outline = outlineOf(power, scope);
  const range = rangeOf(power, scope);
  const [here] = play.stage.table.piecesOf(user).map(centreOf);
  const placed =
    (area && Object.assign({ elevation: 0, direction: 0 }, area)) ??
    (outline?.shape === "circle" && startsAtUser(power) && here ? { ...here, direction: 0 } : undefined);
  if (outline && placed) {
    if (outline.shape === "squares") checkSquares(play, outline, placed.squares ?? []);
    const ends = startsAtUser(power) ? [] : (placed.squares ?? [placed]);
    for (const spot of ends)
      checkGap(play, gapTo(play, user, [{ ...placed, ...spot }]), range, "part.thatSpot", power.throughWalls);
    return aimArea(play, user, power, outline, placed);
  }
  if (isPersonal(power) || (power.friendly && !targets.length)) return { targets: [user] };
  const most = valueOf(power.targets, scope);
  if (most < 1) return { targets: [] };
  if (!outline && targets.length > most)
    refuse("tooManyTargets", { power: named(power.name), most, given: targets.length });
  // With no area placed, a target may be as far off as the area's far edge could be.
  const thrown = startsAtUser(power) || range === "touch" ? 0 : range;
  checkReach(play, user, targets, outline ? thrown + outline.size : range, power.throughWalls);
  checkArc(play, user, targets, valueOf(power.arc, scope));
  return { targets };
}
