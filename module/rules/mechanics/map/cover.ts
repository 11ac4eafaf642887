import { type Part, total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { BattleMap, MapToken, Point } from "../../model/map/map.ts";
import { firstWall } from "../../model/map/walls.ts";
import { positionsOf } from "./reach.ts";

/** None, a quarter, half, three quarters and nine tenths. */
export const COVERS = [
  { defense: 0, reflex: 0 },
  { defense: 2, reflex: 1 },
  { defense: 4, reflex: 2 },
  { defense: 7, reflex: 3 },
  { defense: 10, reflex: 4 },
] as const;

/** Just inside a token, as shares of its size. */
const CORNERS = [0.1, 0.9].flatMap((across) => [0.1, 0.9].map((down) => ({ across, down })));

type Screen = (map: BattleMap, eye: Point, corner: Point) => boolean;

/** The steps of cover that walls give a token, wherever it is imagined to stand. */
export const coverFromWalls = (map: BattleMap, from: readonly Point[], token: MapToken): number =>
  cornersBehind(map, from, token, isCovered);

/** How many of the target's corners are screened, from the best of the attacker's spaces. */
export function cornersBehind(
  map: BattleMap,
  from: readonly Point[],
  token: MapToken,
  isScreened: Screen,
): number {
  if (!from.length || token.blocks) return 0;
  const { x, y, width, height } = token;
  const corners = CORNERS.map(({ across, down }) => ({ x: x + across * width, y: y + down * height }));
  return from.reduce(
    (least, eye) => Math.min(least, corners.filter((corner) => isScreened(map, eye, corner)).length),
    Infinity,
  );
}

const isCovered = (map: BattleMap, eye: Point, corner: Point): boolean =>
  firstWall(map, eye, corner, "attack") < 1;

export interface CoverOverride {
  /** Steps of cover that the GM or player has called, in place of what the map shows. */
  readonly called?: number;
  /** Steps that the attack ignores. */
  readonly ignored?: number;
}

export function coverPart(
  ctx: RowContext,
  from: string | Point,
  target: string,
  use: "defense" | "reflex",
  shelter: CoverOverride = {},
): Part {
  const eyes = typeof from === "string" ? positionsOf(ctx, from) : [from];
  const held = total(boostsTo(ctx.get(target), "cover"));
  const { map } = ctx.state;
  const [token] = ctx.state.tokensOf(target);
  const steps =
    Math.max(shelter.called ?? (map && token ? coverFromWalls(map, eyes, token) : 0), held) -
    (shelter.ignored ?? 0);
  return ["stat.cover", COVERS[Math.min(COVERS.length - 1, steps)]?.[use] ?? 0];
}
