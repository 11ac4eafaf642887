import { refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import { feetBetween, hasClearLine, isAdjacent, spacesOf, type Spot } from "../../model/map/map.ts";

/** The spaces that a character stands in. Empty when it has no token on the scene. */
export function spotsOf({ stage: { table } }: Play, who: string): Spot[] {
  const { map } = table;
  return map ? table.piecesOf(who).flatMap((piece) => spacesOf(map, piece)) : [];
}

export interface Gap {
  readonly feet: number;
  readonly close: boolean;
  readonly clear: boolean;
}

/** Undefined when either end is off the map, where the GM judges distance. */
export function gapTo(play: Play, who: string, to: readonly Spot[]): Gap | undefined {
  const { map } = play.stage.table;
  const from = spotsOf(play, who);
  if (!map || !from.length || !to.length) return undefined;
  const feet = feetBetween(map, from, to);
  return { feet, close: isAdjacent(map, feet), clear: hasClearLine(map, from, to) };
}

export const gapBetween = (play: Play, who: string, target: string): Gap | undefined =>
  gapTo(play, who, spotsOf(play, target));

/** Refuses a gap wider than `range` feet or than touch, or one with a wall across it. */
export function checkGap(
  play: Play,
  gap: Gap | undefined,
  range: number | "touch",
  target: string,
  throughWalls = false,
): void {
  if (!gap) return;
  if (range === "touch" && !gap.close) play.forbid("outOfReach", { target, feet: gap.feet });
  if (range !== "touch" && gap.feet > range)
    play.forbid("outOfRange", { target, feet: gap.feet, rangeFeet: range });
  if (!gap.clear && !throughWalls) play.forbid("behindWall", { target });
}

export function checkReach(
  play: Play,
  who: string,
  targets: readonly string[],
  range: number | "touch",
  throughWalls = false,
): void {
  if (!targets.length) refuse("noTarget");
  for (const target of targets)
    if (target !== who)
      checkGap(play, gapBetween(play, who, target), range, play.nameOf(target), throughWalls);
}
