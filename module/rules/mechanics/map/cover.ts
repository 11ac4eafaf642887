import { type Part, total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { firstWall, type Point } from "../../model/map/map.ts";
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

/** A quarter for each of the target's corners that a wall or barrier hides. */
function coverFromWalls(ctx: RowContext, from: readonly Point[], target: string): number {
  const { state } = ctx;
  const { map } = state;
  const [token] = state.tokensOf(target);
  if (!map || !token || !from.length || token.blocks) return 0;
  const corners = [INSET, 1 - INSET].flatMap((across) =>
    [INSET, 1 - INSET].map((down) => ({
      x: token.x + across * token.width,
      y: token.y + down * token.height,
    })),
  );
  return Math.min(...from.map((eye) => corners.filter((corner) => firstWall(map, eye, corner) < 1).length));
}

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
  const steps = Math.max(shelter.called ?? coverFromWalls(ctx, eyes, target), held) - (shelter.ignored ?? 0);
  return ["stat.cover", COVERS[Math.min(COVERS.length - 1, steps)]?.[use] ?? 0];
}
