import type { WorkingState } from "../../engine/working-state.ts";
import { covers } from "../../model/map/area.ts";
import { type BattleMap, centreOf, type Position } from "../../model/map/map.ts";
import { boxAround, boxSearch } from "../../model/map/spatial-index.ts";
import { hasClearLine } from "../../model/map/walls.ts";
import { BRIGHT, carriedLight, DIM, type LightLevel, type LightSource } from "../../model/senses/lighting.ts";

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

/** How well lit the best of some places is. With low-light vision every light reaches twice as far. */
export function lightOn(
  state: WorkingState,
  spots: readonly Position[],
  observer: string,
  lowLight: boolean,
): LightLevel {
  const { map } = state;
  if (!map?.lighting || !spots.length) return BRIGHT;
  const { ambient } = map.lighting;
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
