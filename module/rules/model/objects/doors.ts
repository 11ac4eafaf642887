import { recordOf } from "../../core/records.ts";
import { type Character, COUNTERS } from "../characters/character.ts";
import { BLANK_BUILD } from "../characters/construct.ts";
import type { BattleMap, MapToken, Point } from "../map/map.ts";
import { AFTER_TURNS } from "../time/moment.ts";
import { type Makeup, withMakeup } from "./materials.ts";

/** A wall that can be attacked. To the rules it is a character with only Health to lose. */
export interface Door extends Makeup {
  readonly id: string;
  readonly name: string;
  readonly from: Point;
  readonly to: Point;
  readonly damage: number;
  /** It is in the way: neither open nor broken. */
  readonly shut: boolean;
}

const indexes = new WeakMap<readonly Door[], ReadonlyMap<string, Door>>();

export function doorsById(doors: readonly Door[]): ReadonlyMap<string, Door> {
  let index = indexes.get(doors);
  if (!index) indexes.set(doors, (index = new Map(doors.map((door) => [door.id, door]))));
  return index;
}

export function characterOfDoor({ id, name, material, thickness, damage }: Door): Character {
  const build = withMakeup({ ...BLANK_BUILD, size: "large", object: { material, thickness } });
  const health = Math.max(0, (build.healthOverride ?? 0) - damage);
  const counters = { ...recordOf(COUNTERS, () => 0), health, hitPoints: 1 };
  return { id, name, build, counters, now: [0, AFTER_TURNS], marks: [], deeds: [] };
}

/** Pixels between a door and the points that stand for its faces. */
const FACE = 2;

/** Points on both faces of a door, a space apart, so that it can be reached from either side. They are on no map. */
export function facesOf({ space }: BattleMap, { id, name, from, to }: Door): MapToken[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy) || 1;
  const count = Math.max(1, Math.round(length / space));
  const beside = (along: number, off: number): Point => ({
    x: from.x + along * dx + (off * dy) / length,
    y: from.y + along * dy - (off * dx) / length,
  });
  // Just short of half a space, so that a door drawn through the middle of a space can be reached from the next.
  const half = 0.46 * space;
  return Array.from({ length: count }, (_, index) => (index + 0.5) / count).flatMap((along) =>
    [FACE, -FACE].map((off) => ({
      ...{ id, who: id, name, width: 0, height: 0, elevation: 0, hidden: false, blocks: true, side: 0 },
      ...beside(along, off),
      sides: [beside(along, half), beside(along, -half)],
    })),
  );
}
