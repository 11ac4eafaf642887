import type { Snapshot } from "../../engine/snapshot.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { type Affects, type Area, covers } from "../../model/map/area.ts";
import type { BattleMap, Position } from "../../model/map/map.ts";
import { hasClearLine, hasOpaqueTokens } from "../../model/map/walls.ts";
import { isOngoing, type Mark } from "../../model/marks/mark.ts";
import type { Obscuring } from "../../model/senses/lighting.ts";
import { areaOf } from "../map/zone-area.ts";
import { areAllies } from "../minds/sides.ts";
import { isUnderDarknessSource } from "./light.ts";

/** A zone of darkness, fog or silence, where it now is. */
interface Cloud extends Obscuring {
  readonly area: Area;
  readonly maker: string;
  readonly affects: Affects;
}

const hasCloud = (marks: readonly Mark[] = []): boolean =>
  marks.some((mark) => isOngoing(mark) && mark.zone?.obscures);

const storedMakers = ({ obscurers, watched, characters }: Snapshot): string[] =>
  (obscurers ?? watched)().filter((who) => hasCloud(characters.get(who)?.marks));

function cloudsOn(state: WorkingState): Cloud[] {
  if (!state.map) return [];
  const makers = [...state.readOnce(storedMakers)];
  state.characters.forEach(({ id, marks }) => {
    if (hasCloud(marks) && !makers.includes(id)) makers.push(id);
  });
  if (!makers.length) return [];
  return makers.flatMap((maker) =>
    (state.character(maker)?.marks ?? []).flatMap((mark) => {
      if (!isOngoing(mark) || !mark.zone?.obscures) return [];
      const area = areaOf(state, { maker, mark });
      return area ? { ...mark.zone.obscures, area, maker, affects: mark.zone.affects } : [];
    }),
  );
}

/** Whether something on the scene, other than its walls and its lamps, can keep a token from being seen at all. */
export const hasBlindSpots = (state: WorkingState): boolean =>
  hasOpaqueTokens(state.map?.tokens ?? []) ||
  cloudsOn(state).some(({ what, density }) => what !== "hearing" && density >= 100);

/** Those whom a zone does not affect can sense through it. */
function hinders(state: WorkingState, { affects, maker }: Cloud, observer: string): boolean {
  if (affects === "all" || affects === "others") return affects === "all" || observer !== maker;
  return areAllies({ state }, maker, observer) === (affects === "allies");
}

/** Points along a line, half a space apart, ends included. */
function pointsAlong({ space }: BattleMap, from: Position, to: Position): Position[] {
  const count = Math.max(1, Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / space));
  const at = (key: "x" | "y" | "elevation", step: number): number =>
    from[key] + ((to[key] - from[key]) * step) / count;
  return Array.from({ length: count + 1 }, (_, step) => ({
    ...to,
    x: at("x", step),
    y: at("y", step),
    elevation: at("elevation", step),
  }));
}

/** Percent of each thing that is shut out. */
export type Obscurement = Readonly<Record<Obscuring["what"], number>>;

const CLEAR: Obscurement = { light: 0, sight: 0, hearing: 0 };

/** The thickest that lies between an observer and a place. Mere gloom counts only where it lies on the place itself. */
export function obscurementBetween(
  state: WorkingState,
  observer: string,
  from: Position | undefined,
  to: Position | undefined,
): Obscurement {
  const { map } = state;
  if (!map || !from || !to) return CLEAR;
  const clouds = cloudsOn(state).filter((cloud) => hinders(state, cloud, observer));
  const hasDarknessSource = map.lighting?.sources.some(({ negative }) => negative) ?? false;
  if (!clouds.length && !hasDarknessSource) return CLEAR;
  const line = pointsAlong(map, from, to);
  const found = { ...CLEAR };
  for (const { what, density, area } of clouds) {
    const spots = what === "light" && density < 100 ? [to] : line;
    if (spots.some((spot) => covers(map, area, spot) && hasClearLine(map, [area], [spot])))
      found[what] = Math.max(found[what], density);
  }
  if (hasDarknessSource && line.some((spot) => isUnderDarknessSource(map, spot))) found.light = 100;
  return found;
}
