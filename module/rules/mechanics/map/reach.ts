import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { feetBetween, isAdjacent, type Position, spacesOf } from "../../model/map/map.ts";
import { hasClearLine } from "../../model/map/walls.ts";

/** The spaces that a character stands in. Empty when it has no token on the scene. */
export function positionsOf({ state }: RowContext, who: string): Position[] {
  const { map } = state;
  if (!map) return [];
  const tokens = state.tokensOf(who);
  const [only] = tokens;
  return only && tokens.length === 1 ? spacesOf(map, only) : tokens.flatMap((token) => spacesOf(map, token));
}

export interface Gap {
  readonly feet: number;
  readonly close: boolean;
  readonly clear: boolean;
}

/** Undefined when either end is off the map, where the GM judges distance. */
export function gapTo(ctx: RowContext, who: string, to: readonly Position[]): Gap | undefined {
  const { map } = ctx.state;
  const from = positionsOf(ctx, who);
  if (!map || !from.length || !to.length) return undefined;
  const feet = feetBetween(map, from, to);
  return { feet, close: isAdjacent(map, feet), clear: hasClearLine(map, from, to) };
}

export const gapBetween = (ctx: RowContext, who: string, target: string): Gap | undefined =>
  gapTo(ctx, who, positionsOf(ctx, target));

/** Refuses a gap wider than `range` feet or than touch, or one with a wall across it. */
export function checkGap(
  ctx: RowContext,
  gap: Gap | undefined,
  range: number | "touch",
  target: string,
  throughWalls = false,
): void {
  if (!gap) return;
  if (range === "touch" && !gap.close) ctx.forbid("outOfReach", { target, feet: gap.feet });
  if (range !== "touch" && gap.feet > range)
    ctx.forbid("outOfRange", { target, feet: gap.feet, rangeFeet: range });
  if (!gap.clear && !throughWalls) ctx.forbid("behindWall", { target });
}

export function checkReach(
  ctx: RowContext,
  who: string,
  targets: readonly string[],
  range: number | "touch",
  throughWalls = false,
): void {
  if (!targets.length) refuse("noTarget");
  for (const target of targets)
    if (target !== who) checkGap(ctx, gapBetween(ctx, who, target), range, ctx.nameOf(target), throughWalls);
}
