import { memoized, remembered } from "../../core/memo.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type BattleMap, feetBetween, isAdjacent, type Position, spacesOfAll } from "../../model/map/map.ts";
import { hasClearLine } from "../../model/map/walls.ts";

/** The spaces that a character stands in. Empty when it has no token on the scene. */
export const positionsOf = ({ state }: RowContext, who: string): Position[] =>
  spacesOfAll(state.map, state.tokensOf(who));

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

const gapsOn = memoized((_map: BattleMap) => new Map<string, Map<string, Gap | undefined>>());

export function gapBetween(ctx: RowContext, who: string, target: string): Gap | undefined {
  const { map } = ctx.state;
  if (!map) return undefined;
  const known = remembered(gapsOn(map), who, () => new Map<string, Gap | undefined>());
  return remembered(known, target, () => gapTo(ctx, who, positionsOf(ctx, target)));
}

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
