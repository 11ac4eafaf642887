import type { WorkingState } from "../../engine/working-state.ts";
import { covers } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type MapToken, type Position } from "../../model/map/map.ts";
import { regionContains } from "../../model/map/regions.ts";
import { boxAround, boxSearch } from "../../model/map/spatial-index.ts";
import { hasClearLine, tokenContains } from "../../model/map/walls.ts";
import {
  BRIGHT,
  carriedLight,
  DIM,
  type Lighting,
  type LightLevel,
  type LightSource,
} from "../../model/senses/lighting.ts";

function shinesOn(map: BattleMap, source: LightSource, spot: Position, feet: number): boolean {
  const { angle, levels, throughWalls } = source;
  const area = { ...source, shape: angle < 360 ? "cone" : "circle", size: feet, spread: angle } as const;
  return (
    feet > 0 &&
    (!levels || !spot.level || levels.includes(spot.level)) &&
    // Foundry's lights are upright cylinders.
    covers(map, area, { ...spot, elevation: source.elevation }) &&
    (throughWalls === true || hasClearLine(map, [source], [spot], "sight"))
  );
}

const sourcesIn = boxSearch<LightSource>((source) => boxAround([source], 0));

const longestReach = new WeakMap<readonly LightSource[], number>();

/** The scene's sources that could shine on some places, were each to reach `times` as far. */
function sourcesNear(map: BattleMap, spots: readonly Position[], times = 1): readonly LightSource[] {
  const sources = map.lighting?.sources ?? [];
  const feet =
    longestReach.get(sources) ?? Math.max(...sources.map(({ dim, bright }) => Math.max(dim, bright)));
  longestReach.set(sources, feet);
  return sourcesIn(sources, boxAround(spots, times * feet * map.pixelsPerFoot + map.space));
}

/** Whether a source of darkness covers a place, with no light of a higher priority there. */
export function isUnderDarknessSource(map: BattleMap, spot: Position): boolean {
  const sources = sourcesNear(map, [spot]);
  const strongest = (negative: boolean): number =>
    Math.max(
      ...sources
        .filter((one) => Boolean(one.negative) === negative)
        .filter((one) => shinesOn(map, one, spot, Math.max(one.dim, one.bright)))
        .map(({ priority = 0 }) => priority),
    );
  const darkness = strongest(true);
  return darkness >= 0 && darkness >= strongest(false);
}

/** An observer points their own beam wherever they look. */
function carriedSources(state: WorkingState, map: BattleMap, observer: string): LightSource[] {
  return map.tokens.flatMap((token) => {
    const character = token.hidden ? undefined : state.character(token.who);
    const glow = character && carriedLight(character);
    if (!glow) return [];
    return {
      ...glow,
      ...centreOf(token),
      ...(token.who === observer && { angle: 360 }),
      direction: map.lighting?.tokens?.get(token.id)?.direction ?? 0,
      levels: token.level ? [token.level] : undefined,
    };
  });
}

/** Where regions overlap, the darkest counts. */
function ambientOn({ ambient, regions }: Lighting, spots: readonly Position[]): LightLevel {
  if (!regions?.length) return ambient;
  const levels = spots.map((spot) => {
    const around = regions.filter((region) => regionContains(region, spot));
    return around.length ? Math.min(...around.map((region) => region.ambient)) : ambient;
  });
  return Math.max(...levels) as LightLevel;
}

/** Whether any of some places lies within a token's angle of vision. */
export function isInViewOf(map: BattleMap, token: MapToken, spots: readonly Position[]): boolean {
  const spread = map.lighting?.visionAngles?.get(token.id);
  if (!spread) return true;
  const direction = map.lighting?.tokens?.get(token.id)?.direction ?? 0;
  const view = { ...centreOf(token), shape: "cone", size: Infinity, spread, direction } as const;
  return spots.some(
    (spot) => tokenContains(token, spot) || covers(map, view, { ...spot, elevation: view.elevation }),
  );
}

/** How well lit the best of some places is. With low-light vision every light reaches twice as far. */
export function lightOn(
  state: WorkingState,
  spots: readonly Position[],
  observer: string,
  lowLight: boolean,
): LightLevel {
  const { map } = state;
  if (!map?.lighting || !spots.length) return BRIGHT;
  const ambient = ambientOn(map.lighting, spots);
  if (ambient === BRIGHT || (ambient === DIM && lowLight)) return BRIGHT;
  const times = lowLight ? 2 : 1;
  const isWithin = (lights: readonly LightSource[], radius: "bright" | "dim"): boolean =>
    lights.some((light) => spots.some((spot) => shinesOn(map, light, spot, light[radius] * times)));
  const lamps = sourcesNear(map, spots, times).filter(({ negative }) => !negative);
  // Finding who carries a light means reading everyone on the map.
  if (isWithin(lamps, "bright")) return BRIGHT;
  const carried = carriedSources(state, map, observer);
  if (isWithin(carried, "bright")) return BRIGHT;
  return isWithin(lamps, "dim") || isWithin(carried, "dim") ? DIM : ambient;
}
