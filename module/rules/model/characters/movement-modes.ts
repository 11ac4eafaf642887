import { type Part, total } from "../../core/parts.ts";
import { creatureOf, MANEUVERABILITIES, type OtherSpeed } from "../creatures/creature.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { boostsTo } from "./boosts.ts";
import type { StatSource } from "./character.ts";
import { modeSpeed, speedOf, speedParts } from "./movement.ts";

/** The ways in which a token can be dragged, by the ids of Foundry's movement actions. */
export const MOVE_MODES = ["walk", "climb", "swim", "fly", "burrow", "jump"] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

/** Deferred when a climber comes off the wall. */
export const LOST_GRIP = "lostGrip";

/** Anyone can climb or swim, at a quarter of their speed. */
const UNSKILLED_COST = 4;

export const hasSpeedFor = (stats: StatSource, mode: OtherSpeed): boolean => modeSpeed(stats, mode) > 0;

/** The feet of a character's usual speed that one foot takes, in some way of moving. */
export function costPerFoot(stats: StatSource, mode: MoveMode): number {
  if (mode === "walk" || mode === "jump") return 1;
  if (!hasSpeedFor(stats, mode)) return mode === "climb" || mode === "swim" ? UNSKILLED_COST : 1;
  const usual = speedOf(stats);
  const own = total(speedParts(stats, mode));
  return usual && own ? usual / own : 1;
}

/** From 1 for clumsy to 5 for perfect. */
export const maneuverabilityOf = (stats: StatSource): number =>
  total(boostsTo(stats, "maneuverability")) ||
  MANEUVERABILITIES.length - MANEUVERABILITIES.indexOf(creatureOf(stats.build).maneuverability);

export const isPerfectFlier = (stats: StatSource): boolean =>
  maneuverabilityOf(stats) >= MANEUVERABILITIES.length;

/** The lowest ceiling or the straightest course that some marks set, with the mark's cause. */
export function tightestLimit(
  marks: readonly OngoingEffect[],
  limit: "ceiling" | "course",
): Part | undefined {
  return marks
    .flatMap(({ cause, grants = [] }) =>
      grants.filter(({ what }) => what === limit).map(({ amount = 0 }): Part => [cause, amount]),
    )
    .sort((a, b) => a[1] - b[1])[0];
}
