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

const INSET = 0.1;

/** The percent chance of a miss for each of the target's corners that cannot be seen. */
const CONCEALMENTS = [0, 10, 20, 30, 50];

type Screen = (map: BattleMap, eye: Point, corner: Point) => boolean;

function cornersScreened(
  { state }: RowContext,
  from: readonly Point[],
  target: string,
  isScreened: Screen,
): number {
  const [token] = state.tokensOf(target);
  return state.map && token ? cornersBehind(state.map, from, token, isScreened) : 0;
}

/** The steps of cover that walls give a token, wherever it is imagined to stand. */
export const coverFromWalls = (map: BattleMap, from: readonly Point[], token: MapToken): number =>
  cornersBehind(map, from, token, isCovered);

/** How many of the target's corners are screened, from the best of the attacker's spaces. */
function cornersBehind(map: BattleMap, from: readonly Point[], token: MapToken, isScreened: Screen): number {
  if (!from.length || token.blocks) return 0;
  const corners = [INSET, 1 - INSET].flatMap((across) =>
    [INSET, 1 - INSET].map((down) => ({
      x: token.x + across * token.width,
      y: token.y + down * token.height,
    })),
  );
  return Math.min(...from.map((eye) => corners.filter((corner) => isScreened(map, eye, corner)).length));
}

const isCovered = (map: BattleMap, eye: Point, corner: Point): boolean =>
  firstWall(map, eye, corner, "attack") < 1;

const isCurtained = (map: BattleMap, eye: Point, corner: Point): boolean =>
  firstWall(map, eye, corner, "sight") < 1 && !isCovered(map, eye, corner);

/** The miss chance from walls that stop sight and let an attack by. */
export const concealmentFromWalls = (ctx: RowContext, who: string, target: string): number =>
  CONCEALMENTS[cornersScreened(ctx, positionsOf(ctx, who), target, isCurtained)] ?? 0;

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
  const steps =
    Math.max(shelter.called ?? cornersScreened(ctx, eyes, target, isCovered), held) - (shelter.ignored ?? 0);
  return ["stat.cover", COVERS[Math.min(COVERS.length - 1, steps)]?.[use] ?? 0];
}
