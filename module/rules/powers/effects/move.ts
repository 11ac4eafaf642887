import { diceFormula, effectList, option } from "../../core/fields.ts";
import { amountOf } from "../../core/formula.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { breaksHold } from "../../mechanics/conditions/push.ts";
import { fall } from "../../mechanics/harm/falling.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import {
  isOffMap,
  moveToken,
  obstaclesTo,
  overlaps,
  slide,
  spaceBeside,
} from "../../mechanics/map/sliding.ts";
import { ongoingOn } from "../../mechanics/marks/ongoing.ts";
import { isCutByWall, nearestOpenSpace } from "../../mechanics/movement/room.ts";
import type { Character } from "../../model/characters/character.ts";
import { tightestLimit } from "../../model/characters/movement-modes.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf, type MapToken } from "../../model/map/map.ts";
import { firstWall } from "../../model/map/walls.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { companyOf } from "../use/journeys.ts";
import { directionOf } from "./condition.ts";

interface Moved {
  readonly feet: number;
  readonly struck?: unknown;
}

type Mover = (ctx: RowContext, effectCtx: EffectContext, feet: number, token: MapToken | undefined) => Moved;

const STILL: Moved = { feet: 0 };

function raise(ctx: RowContext, token: MapToken | undefined, feet: number): Moved {
  if (!token) return { feet: Math.abs(feet) };
  const elevation = Math.max(Math.min(0, token.elevation), token.elevation + feet);
  moveToken(ctx, token, token, elevation);
  return { feet: Math.abs(elevation - token.elevation) };
}

/** Appears beside another character's token, on its far side from `away`. */
function appearBeside(
  ctx: RowContext,
  token: MapToken | undefined,
  beside: MapToken | undefined,
  away: MapToken | undefined,
): Moved {
  if (!token || !beside) return STILL;
  const to = spaceBeside(ctx, token, beside, centreOf(away ?? token));
  if (!to) return { feet: 0, struck: true };
  moveToken(ctx, token, to, beside.elevation);
  return { feet: ctx.state.map?.measure(token, to) ?? 0 };
}

/** An object that the GM has put on the map, as against what a power has made. */
const isFixture = ({ build }: Character): boolean =>
  build.construct === true && !build.summoned && !build.speed;

const firstTokenOf = (ctx: RowContext, who: string | undefined): MapToken | undefined =>
  ctx.state.tokensOf(who ?? "")[0];

/** Goes to the spot, whatever lies between. */
const arriveAtSpot: Mover = (ctx, { area }, _feet, token) => {
  const { map } = ctx.state;
  if (!area || !token || !map) return STILL;
  const there = { ...token, ...map.snap({ x: area.x - token.width / 2, y: area.y - token.height / 2 }) };
  if (isOffMap(map, there) || obstaclesTo(ctx, token).some((other) => overlaps(there, other)))
    return { feet: 0, struck: true };
  moveToken(ctx, token, there);
  return { feet: map.measure(token, there) };
};

/** The ways of moving that the Immobile have lost, when the move is their own. */
const BY_OWN_POWER: readonly string[] = ["lift", "travel", "tunnel", "chase"];

const WAYS = [
  "push",
  "pull",
  "lift",
  "drop",
  "fall",
  "eject",
  "travel",
  "teleport",
  "convoy",
  "tunnel",
  "chase",
  "behind",
  "sidestep",
] as const;

const MOVERS: Readonly<Record<(typeof WAYS)[number], Mover>> = {
  push: (ctx, effectCtx, feet) => slide(ctx, effectCtx.target, directionOf(ctx, effectCtx), feet),
  pull(ctx, effectCtx, feet) {
    const gap = gapBetween(ctx, partyOf(effectCtx, "bearer"), effectCtx.target);
    return slide(
      ctx,
      effectCtx.target,
      directionOf(ctx, effectCtx) + 180,
      Math.min(feet, Math.max(0, (gap?.feet ?? Infinity) - 5)),
    );
  },
  lift(ctx, { target }, feet, token) {
    const [, roof = Infinity] =
      tightestLimit(
        ongoingOn(ctx, target).filter(({ inside }) => inside),
        "ceiling",
      ) ?? [];
    const headroom = Math.max(0, roof - (token?.elevation ?? 0));
    return { ...raise(ctx, token, Math.min(feet, headroom)), struck: feet > headroom };
  },
  fall: (ctx, { target, cause }, feet) => ({ feet: fall(ctx, target, cause, feet || undefined) }),
  eject(ctx, _effectCtx, _feet, token) {
    const { map } = ctx.state;
    if (!token || !map) return STILL;
    const solids = obstaclesTo(ctx, token).filter(({ who, blocks }) => blocks ?? isFixture(ctx.get(who)));
    if (!isCutByWall(map, token) && !solids.some((solid) => overlaps(token, solid))) return STILL;
    const to = nearestOpenSpace(map, token, obstaclesTo(ctx, token));
    moveToken(ctx, token, to);
    return { feet: map.measure(token, to), struck: true };
  },
  drop: (ctx, _effectCtx, feet, token) => raise(ctx, token, -(feet || (token?.elevation ?? 0))),
  travel(ctx, { area, target }, feet, token) {
    const { map } = ctx.state;
    if (!area || !token || !map) return STILL;
    return slide(
      ctx,
      target,
      bearing(centreOf(token), area),
      Math.min(feet || Infinity, map.measure(centreOf(token), area)),
    );
  },
  teleport: arriveAtSpot,
  convoy(ctx, effectCtx, feet, token) {
    const company = companyOf(ctx, effectCtx.target);
    const moved = arriveAtSpot(ctx, effectCtx, feet, token);
    for (const who of moved.feet ? company : []) {
      const passenger = firstTokenOf(ctx, who);
      const leader = firstTokenOf(ctx, effectCtx.target);
      const { struck } = appearBeside(ctx, passenger, leader, token);
      ctx.note(effectCtx.target, struck ? "leftBehind" : "takenAlong", { name: ctx.nameOf(who) });
    }
    return moved;
  },
  tunnel(ctx, effectCtx, feet, token) {
    const { map } = ctx.state;
    const { area } = effectCtx;
    const built = map && { ...map, walls: map.walls.filter(({ breakable }) => breakable) };
    const isBarred = built && token && area && firstWall(built, centreOf(token), area, "movement") <= 1;
    return isBarred ? { feet: 0, struck: true } : arriveAtSpot(ctx, effectCtx, feet, token);
  },
  chase(ctx, effectCtx, feet, token) {
    const quarry = firstTokenOf(ctx, effectCtx.aimed);
    if (!token || !quarry) return STILL;
    return { feet: slide(ctx, effectCtx.target, bearing(centreOf(token), centreOf(quarry)), feet).feet };
  },
  behind: (ctx, effectCtx, _feet, token) =>
    appearBeside(ctx, token, firstTokenOf(ctx, effectCtx.aimed), token),
  sidestep: (ctx, effectCtx, _feet, token) =>
    appearBeside(ctx, token, token, firstTokenOf(ctx, effectCtx.other)),
};

export const MOVE_FIELDS = {
  how: option("how", WAYS),
  feet: diceFormula(),
  collision: effectList(),
};

export const moveEffect = effectKind({
  fields: MOVE_FIELDS,
  run(ctx, { how, feet, collision }, effectCtx) {
    const { user, target, scope, results } = effectCtx;
    const forced = user !== target && (how === "push" || how === "pull");
    const wanted = Math.max(
      0,
      ctx.rollAmount(ctx.uniqueName("feet"), amountOf(feet, scope), { label: "field.feet" }),
    );

    const isOwn =
      target === partyOf(effectCtx, "bearer") &&
      (target === user || ctx.get(target).build.construct === true);
    const stuck =
      isOwn &&
      BY_OWN_POWER.includes(how) &&
      !ctx.card.overruled &&
      conditionSummary(ctx.get(target)).has("immobile");
    const moved =
      stuck || (forced && !breaksHold(ctx, target, user, scope.ranks ?? 0))
        ? STILL
        : MOVERS[how](ctx, effectCtx, wanted, firstTokenOf(ctx, target));
    Object.assign(results.variables, {
      moved: Math.round(moved.feet),
      collided: Number(Boolean(moved.struck)),
    });
    if (moved.feet && how !== "fall") ctx.note(target, `moved.${how}`, { feet: Math.round(moved.feet) });
    if (!moved.struck) return;
    if (how !== "eject") ctx.note(target, "moved.stopped");
    ctx.rules.runEffects(ctx, collision, { ...effectCtx, shared: false });
  },
});
