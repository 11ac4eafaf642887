import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import { checkGap, checkReach, gapTo } from "../../mechanics/map/reach.ts";
import { caughtBehindBarriers } from "../../mechanics/objects/barriers.ts";
import { perceive } from "../../mechanics/senses/perception.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import { type Area, bearing, legsOf, type Outline, type Placement, tokensIn } from "../../model/map/area.ts";
import { centreOf, isAdjacent, type Point } from "../../model/map/map.ts";
import { besideWall } from "../../model/map/walls.ts";
import type { Power } from "../../model/powers/power.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { damageOf, outlineOf } from "../definition/stats.ts";
import { isAffected } from "../runtime/zones.ts";

export interface Aim {
  readonly targets: readonly string[];
  readonly area?: Placement;
  /** For a rebounding line, how often it crosses each target. */
  readonly passes?: readonly number[];
  /** Set by the rules: barriers stand in the area, so the damage decides which of the targets it reaches. */
  readonly screened?: boolean;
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
export function caughtIn(ctx: RowContext, area: Area, spared?: string): string[] {
  const { map } = ctx.state;
  return livingAmong(ctx, map ? tokensIn(map, area) : []).filter((who) => who !== spared);
}

export function aimArea(
  ctx: RowContext,
  user: string,
  power: Power,
  outline: Outline,
  placed: Placement,
): Aim {
  const { state } = ctx;
  const [here] = state.tokensOf(user).map(centreOf);
  const landed = state.map && here ? { ...placed, ...besideWall(state.map, placed, here) } : placed;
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
    state.map && outline.shape === "line" && power.rebound !== "none"
      ? legsOf(state.map, whole, power.rebound)
      : [whole];
  const crossed = legs
    .flatMap((leg, index) =>
      caughtIn(ctx, leg, !index && startsAtUser(power) && !power.friendly ? user : undefined),
    )
    .filter((who) => isAffected(ctx, power.affects, user, who));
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

function checkSquares(ctx: RowContext, { size }: Outline, squares: readonly Point[]): void {
  const { map } = ctx.state;
  if (squares.length > size) refuse("tooManySquares", { most: size, given: squares.length });
  const joined = (square: Point, index: number): boolean =>
    !index ||
    !map ||
    squares.slice(0, index).some((earlier) => isAdjacent(map, map.measure(earlier, square)));
  if (!squares.every(joined)) refuse("squaresApart");
}

/** Several targets must fit in one arc in front of the user. */
function checkArc(ctx: RowContext, user: string, targets: readonly string[], arc: number): void {
  if (!(arc > 0) || targets.length < 2) return;
  const { state } = ctx;
  const [here] = state.tokensOf(user).map(centreOf);
  const angles = here
    ? targets.flatMap((who) =>
        state
          .tokensOf(who)
          .slice(0, 1)
          .map((token) => bearing(here, centreOf(token))),
      )
    : [];
  const fits = (edge: number): boolean => angles.every((angle) => (angle - edge + 360) % 360 <= arc);
  if (angles.length && !angles.some(fits)) ctx.forbid("outsideArc", { arc });
}

/** What formulas may know about a spot: how far it is, whether it is out of sight, and whether someone is there. */
export function spotVariables(ctx: RowContext, user: string, spot: Placement | undefined): Facts {
  const gap = spot && gapTo(ctx, user, [spot]);
  if (!spot || !gap) return {};
  const occupied = caughtIn(ctx, { ...spot, shape: "spot", size: 0, spread: 0 }, user).length > 0;
  return {
    spotdistance: gap.feet,
    unseen: Number(!perceive(ctx, user, spot).sensed),
    occupied: Number(occupied),
  };
}

/** An area that deals damage takes in doors, and may go on past what it destroys. */
function withBarriers(
  ctx: RowContext,
  user: string,
  { power, scope }: PreparedPower,
  outline: Outline,
  aimed: Aim,
): Aim {
  const { area, targets } = aimed;
  if (!area || area.squares || outline.shape === "spot" || power.rebound !== "none") return aimed;
  const behind = caughtBehindBarriers(ctx, { ...outline, ...area }).filter(
    (who) =>
      !targets.includes(who) &&
      !(who === user && startsAtUser(power)) &&
      isAffected(ctx, power.affects, user, who),
  );
  return behind.length && damageOf(power.effects, scope)
    ? { ...aimed, targets: [...targets, ...behind], screened: true }
    : aimed;
}

/** Works out who a power reaches, and refuses an aim that it cannot make. */
export function aim(
  ctx: RowContext,
  user: string,
  { power, scope }: PreparedPower,
  { targets, area, aimAt }: Aim & Circumstances,
): Aim {
  const outline = outlineOf(power, scope);
  const range = rangeOf(power, scope);
  const token = outline?.shape === "circle" && startsAtUser(power) ? ctx.state.tokensOf(user)[0] : undefined;
  const placed = area
    ? Object.assign({ elevation: 0, direction: 0 }, area)
    : token && { ...centreOf(token), direction: 0 };
  if (outline && placed) {
    if (outline.shape === "squares") checkSquares(ctx, outline, placed.squares ?? []);
    const ends = startsAtUser(power) ? [] : (placed.squares ?? [placed]);
    for (const spot of ends)
      checkGap(ctx, gapTo(ctx, user, [{ ...placed, ...spot }]), range, "part.thatSpot", power.throughWalls);
    return withBarriers(ctx, user, { power, scope }, outline, aimArea(ctx, user, power, outline, placed));
  }
  if (isPersonal(power) || (power.friendly && !targets.length)) return { targets: [user] };
  const most = valueOf(power.targets, scope);
  if (most < 1) return { targets: [] };
  if (!outline && targets.length > most)
    refuse("tooManyTargets", { power: literalLabel(power.name), most, given: targets.length });
  // With no area placed, a target may be as far off as the area's far edge could be.
  const thrown = startsAtUser(power) || range === "touch" ? 0 : range;
  checkReach(
    ctx,
    user,
    targets,
    outline ? thrown + outline.size : range,
    power.throughWalls || (aimAt === "through" && power.attack !== "none"),
  );
  checkArc(ctx, user, targets, valueOf(power.arc, scope));
  return { targets };
}
