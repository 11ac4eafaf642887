import type { Part } from "../../core/parts.ts";
import { inverse } from "../../engine/changes.ts";
import { type Row, targetIndex } from "../../engine/outcome.ts";
import { RowContext } from "../../engine/row-context.ts";
import type { Hit } from "../../model/harm/hit.ts";
import { type Area, boxOfArea, covers, isIn } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type MapToken, type Position, spacesOf } from "../../model/map/map.ts";
import { boxBetween, boxSearch } from "../../model/map/spatial-index.ts";
import { firstWall, tokenContains, wallHit } from "../../model/map/walls.ts";
import { type Door, facesOf } from "../../model/objects/doors.ts";
import { harm } from "../harm/harm.ts";
import { livingAmong } from "../map/bodies.ts";
import { positionsOf } from "../map/reach.ts";
import { distanceTo } from "../map/sliding.ts";

/** The map as it would be without some of its barriers and doors. */
export const mapWithout = (map: BattleMap, isGone: (barrier: string) => boolean): BattleMap => ({
  ...map,
  isGone: (door) => isGone(door) || (map.isGone?.(door) ?? false),
  tokens: map.tokens.map((token) =>
    token.blocks && isGone(token.who) ? { ...token, blocks: false } : token,
  ),
});

/** The barriers and doors on a line, nearest first. Undefined if a wall is on it too. */
export function barriersAlong(map: BattleMap, from: Position, to: Position): string[] | undefined {
  const hit = wallHit(map, from, to, "attack");
  if (!hit || hit.along >= 1) return [];
  const { breakable } = hit.wall;
  const rest =
    breakable &&
    barriersAlong(
      mapWithout(map, (one) => one === breakable),
      from,
      to,
    );
  return rest ? [breakable, ...rest] : undefined;
}

/** The fewest that an attack would have to break through. Undefined if every line meets a wall. */
export function barriersBetween(ctx: RowContext, who: string, target: string): string[] | undefined {
  const { map } = ctx.state;
  const from = positionsOf(ctx, who);
  const to = positionsOf(ctx, target);
  if (!map || !from.length || !to.length) return [];
  return from
    .flatMap((a) => to.map((b) => barriersAlong(map, a, b)))
    .filter((line) => line !== undefined)
    .sort((a, b) => a.length - b.length)[0];
}

/** Spends a hit on each barrier in turn, and returns what is left of it beyond the last. */
export function breakThrough(ctx: RowContext, barriers: readonly string[], hit: Hit): number {
  let { amount } = hit;
  for (const barrier of barriers) {
    const { health } = ctx.get(barrier).counters;
    if (amount && health) amount = Math.max(0, harm(ctx, barrier, { ...hit, amount }).dealt - health);
  }
  return amount;
}

const doorsIn = boxSearch<Door>(({ from, to }) => boxBetween(from, to, 0));

/** The faces of the shut doors on the map, or of those in or near an area. */
export function doorFaces(map: BattleMap, area?: Area): MapToken[] {
  const { doors = [] } = map;
  return (area ? doorsIn(doors, boxOfArea(map, area)) : doors).flatMap((door) =>
    door.shut ? facesOf(map, door) : [],
  );
}

/** The barriers and doors inside an area's outline, nearest its origin first. */
export function barriersIn(map: BattleMap, area: Area): MapToken[] {
  const far = distanceTo(area);
  return [...map.tokens.filter(({ blocks }) => blocks), ...doorFaces(map, area)]
    .filter((token) => spacesOf(map, token).some((space) => covers(map, area, space)))
    .sort((a, b) => far(a) - far(b));
}

/** The doors that a damaging area takes in, and whoever it would catch if every barrier gave way. */
export function caughtBehindBarriers(ctx: RowContext, area: Area): string[] {
  const { map } = ctx.state;
  if (!map || !barriersIn(map, area).length) return [];
  const open = mapWithout(map, () => true);
  return livingAmong(
    ctx,
    [...map.tokens, ...doorFaces(map, area)].filter((token) => isIn(open, area, token)),
  );
}

/** Plays a barrier's own row ahead of time, with that row's dice, and takes it back. */
function wouldBreak(ctx: RowContext, who: string, index: number, strike: Striker): boolean {
  const row: Row = { key: `t${index}`, who, name: "", state: "applied", lines: [], changes: [] };
  try {
    strike(new RowContext(ctx.card, row, [...ctx.earlier, ctx.row]), who);
    return !ctx.state.character(who)?.counters.health;
  } finally {
    for (const change of row.changes.toReversed()) ctx.state.apply(change.who ?? who, inverse(change));
  }
}

type Striker = (ctx: RowContext, who: string) => void;

/** The bonus on a save against an area, by how many of the eight spaces around its target a barrier fills. */
const SCREENS = [2, 2, 4, 4, 6, 6, 8, 8, 8];

function screenOf(map: BattleMap, area: Area, token: MapToken): number {
  const barriers = map.tokens.filter(({ blocks }) => blocks);
  const centre = centreOf(token);
  if (token.blocks || firstWall({ ...map, walls: [] }, area, centre, "attack") >= 1) return 0;
  const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));
  const filled = around.filter(({ x, y }) =>
    barriers.some((barrier) =>
      tokenContains(barrier, {
        x: centre.x + (x * (token.width + map.space)) / 2,
        y: centre.y + (y * (token.height + map.space)) / 2,
      }),
    ),
  );
  return SCREENS[filled.length] ?? 0;
}

/** What the barriers in front of a row's target add to its save against the card's area. */
export const screenPart = (ctx: RowContext, target: string): Part => [
  "part.barrier",
  target === ctx.row.who ? ctx.fact(`screen${targetIndex(ctx.row)}`) : 0,
];

/**
 * Those of a card's targets whom an area reaches, once it has gone on past each barrier that it destroys. Call it on the
 * opening row, so that the answer does not depend on the order in which the other rows are applied.
 */
export function reachedBy(
  ctx: RowContext,
  area: Area,
  targets: readonly string[],
  strike: Striker,
): string[] {
  const { map } = ctx.state;
  if (!map) return [...targets];
  const broken = new Set<string>();
  let open = map;
  const isReached = (who: string): boolean =>
    ctx.state.tokensOf(who).some((token) => isIn(open, area, token));
  for (const who of new Set(barriersIn(map, area).map((token) => token.who))) {
    if (!targets.includes(who) || !isReached(who) || !wouldBreak(ctx, who, targets.indexOf(who), strike))
      continue;
    broken.add(who);
    open = mapWithout(map, (one) => broken.has(one));
  }
  for (const [index, who] of broken.size ? targets.entries() : []) {
    const [token] = ctx.state.tokensOf(who);
    const bonus = token && screenOf(map, area, token);
    if (bonus) ctx.recordFact(`screen${index}`, bonus);
  }
  return targets.filter(isReached);
}
