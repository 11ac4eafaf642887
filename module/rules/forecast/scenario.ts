import { literalLabel } from "../core/parts.ts";
import { refuse } from "../core/refusal.ts";
import type { Campaign } from "../engine/snapshot.ts";
import type { Character } from "../model/characters/character.ts";
import type { BattleMap, MapToken } from "../model/map/map.ts";
import { type GridPlan, gridPlanOf, rulerOf } from "./grid.ts";

export type PlainMap = Omit<BattleMap, "measure" | "snap"> & { readonly grid: GridPlan };

/** A fight as it stands before it is played. It is plain data, so that it can be posted to a worker. */
export interface Scenario {
  readonly campaign: Campaign;
  /** Both sides, and the constructs and objects on the map. Those with a `fight` keep their place in it. */
  readonly characters: readonly Character[];
  /** Each has one token on the map. */
  readonly sides: readonly [readonly string[], readonly string[]];
  readonly map: PlainMap;
}

export const MOST_COMBATANTS = 60;
export const MOST_FIGHTS = 10_000;
export const MOST_SEED = 2 ** 31 - 1;

export function plainMapOf(map: BattleMap): PlainMap {
  const { measure, snap, ...plain } = map;
  return { ...plain, grid: gridPlanOf(map) };
}

export const battleMapOf = ({ grid, ...map }: PlainMap): BattleMap => ({ ...map, ...rulerOf(grid) });

const SQUARE = 100;

/** Level ground with nothing on it. Every other diagonal counts double. */
export const openGround = (tokens: readonly MapToken[], columns = 40, rows = 40): PlainMap => ({
  id: "ground",
  pixelsPerFoot: SQUARE / 5,
  space: SQUARE,
  extent: { x: columns * SQUARE, y: rows * SQUARE },
  tokens,
  walls: [],
  grid: { shape: "squares", origin: { x: 0, y: 0 }, space: SQUARE, feet: 5, diagonals: [0, 5, 15] },
});

/** A token for {@link openGround}. */
export const tokenAt = ({ id, name }: Character, column: number, row: number, spaces = 1): MapToken => ({
  ...{ id, who: id, name, hidden: false, elevation: 0 },
  ...{ x: column * SQUARE, y: row * SQUARE, width: spaces * SQUARE, height: spaces * SQUARE },
});

export function checkSides({ sides, characters, map }: Scenario): void {
  const all = sides.flat();
  if (sides.some((side) => !side.length)) refuse("forecastNeedsSides");
  if (all.length > MOST_COMBATANTS) refuse("forecastTooMany", { max: MOST_COMBATANTS });
  for (const [index, who] of all.entries()) {
    const name = literalLabel(characters.find(({ id }) => id === who)?.name ?? refuse("gone"));
    if (all.indexOf(who) < index) refuse("forecastTwice", { name });
    if (!map.tokens.some((token) => token.who === who)) refuse("forecastOffMap", { name });
  }
}

/** Puts everyone in sight and on their own side, whatever their tokens say, and takes bystanders off the map. */
export function deployedMap({ sides, characters, map }: Scenario): BattleMap {
  const sideOf = (who: string): number | undefined =>
    sides[0].includes(who) ? 1 : sides[1].includes(who) ? -1 : undefined;
  const tokens = map.tokens.flatMap((token) => {
    const character = characters.find(({ id }) => id === token.who);
    if (!character || map.tokens.find(({ who }) => who === token.who) !== token) return [];
    const side = sideOf(token.who) ?? sideOf(character.build.summoned?.maker ?? "");
    if (side) return { ...token, side, hidden: false };
    return character.build.construct ? token : [];
  });
  // The tactics neither turn a token nor plan a way round terrain.
  const lighting = map.lighting && { ...map.lighting, visionAngles: undefined };
  return battleMapOf({ ...map, tokens, lighting, terrain: undefined });
}
