import { clamp, literalLabel, sum } from "../core/parts.ts";
import { keysOf } from "../core/records.ts";
import { refuse } from "../core/refusal.ts";
import type { Character } from "../model/characters/character.ts";
import type { MapToken, Point } from "../model/map/map.ts";
import { DIFFICULTIES, type Difficulty, type ForecastReport } from "./report.ts";
import { MOST_COMBATANTS, type Scenario } from "./scenario.ts";
import { type Spot, Terrain } from "./tactics/terrain.ts";

/** The foes of one kind. */
export interface Troop {
  /** Those who are on the map already. The last are the first to be left out. */
  readonly present: readonly string[];
  /** One more of them, as it would arrive. There is none of a unique character. */
  readonly recruit?: { readonly character: Character; readonly token: MapToken };
  readonly count: number;
}

/** What the ids of a troop's newcomers begin with. */
export const recruitPrefix = (troop: number): string => `recruit-${troop}-`;

/** How far from the other side a troop starts, if it has nobody on the map to stand beside. */
const FEET_APART = 30;

/** The nearest free place to a token's own, and clear of `enemies` if the map allows. */
function freePlace(
  terrain: Terrain,
  token: MapToken,
  others: readonly MapToken[],
  enemies: readonly MapToken[],
): Point {
  const taken = new Set(others.flatMap((other) => terrain.footprint(other, token)));
  const isClear = (spot: Spot): boolean =>
    enemies.every((enemy) => terrain.view(spot, terrain.spotOf(enemy)).feet >= FEET_APART);
  const { end, arrives } = terrain.route(terrain.spotOf(token), {
    ...{ isGoal: (spot) => !taken.has(spot) && isClear(spot), remaining: () => 0, mostFeet: Infinity },
    ...{ taken, barred: new Set(), threatened: new Map() },
  });
  if (arrives) return { x: end.token.x, y: end.token.y };
  return enemies.length
    ? freePlace(terrain, token, others, [])
    : refuse("forecastNoRoom", { name: literalLabel(token.name) });
}

/** A scenario whose second side is these troops. Newcomers stand beside their own kind. */
export function withTroops(scenario: Scenario, troops: readonly Troop[]): Scenario {
  if (scenario.sides[0].length + sum(troops.map(({ count }) => count)) > MOST_COMBATANTS)
    refuse("forecastTooMany", { max: MOST_COMBATANTS });
  const terrain = new Terrain(scenario.map);
  const tokens = [...scenario.map.tokens];
  const characters = [...scenario.characters];
  const foes = troops.flatMap(({ present, recruit, count }, troop) =>
    Array.from({ length: recruit ? count : Math.min(count, present.length) }, (_, nth) => {
      const id = present[nth] ?? `${recruitPrefix(troop)}${nth}`;
      if (nth < present.length || !recruit) return id;
      const name = nth ? `${recruit.token.name} ${nth + 1}` : recruit.token.name;
      const enemies = present.length ? [] : tokens.filter(({ who }) => scenario.sides[0].includes(who));
      tokens.push({
        ...recruit.token,
        ...freePlace(terrain, recruit.token, tokens, enemies),
        id,
        who: id,
        name,
      });
      characters.push({ ...recruit.character, id, name });
      return id;
    }),
  );
  return { ...scenario, characters, sides: [scenario.sides[0], foes], map: { ...scenario.map, tokens } };
}

/**
 * Every size of the same force, from one foe to `most`, each the last with one more. The troops keep their proportions,
 * except that a lone leader among crowds stays alone.
 */
export function ladderOf(troops: readonly Troop[], most: number): number[][] {
  const hasCrowd = troops.some(({ count, recruit }) => recruit && count > 1);
  const joining = troops.flatMap(({ count, recruit }, troop) => {
    const grows = recruit && count > Number(hasCrowd);
    return Array.from({ length: grows ? most : count }, (_, nth) => ({ troop, at: (nth + 0.5) / count }));
  });
  const order = joining.sort((a, b) => a.at - b.at).slice(0, most);
  return order.map((_, last) =>
    troops.map((_troop, index) => order.slice(0, last + 1).filter(({ troop }) => troop === index).length),
  );
}

/** The numbers of each troop that come nearest to a difficulty, found by halving. `measure` forecasts one lineup, or gives up. */
export async function balancedCounts(
  troops: readonly Troop[],
  most: number,
  wanted: Difficulty,
  measure: (counts: readonly number[]) => Promise<Pick<ForecastReport, "wins" | "difficulty"> | undefined>,
): Promise<number[] | undefined> {
  const ladder = ladderOf(troops, most);
  const words = keysOf(DIFFICULTIES);
  let low = 0;
  let high = ladder.length - 1;
  let rung = clamp(sum(troops.map(({ count }) => count)) - 1, low, high);
  let best: { counts?: number[]; miss: number } = { miss: Infinity };
  while (low <= high) {
    const counts = ladder[rung] ?? [];
    const measured = await measure(counts);
    if (!measured) return undefined;
    const { wins, difficulty } = measured;
    // A whole word out counts for more than any difference in the chance.
    const tooHard = words.indexOf(difficulty) - words.indexOf(wanted) + DIFFICULTIES[wanted].aim - wins;
    if (Math.abs(tooHard) < best.miss) best = { counts, miss: Math.abs(tooHard) };
    if (tooHard > 0) high = rung - 1;
    else low = rung + 1;
    // Large fights are slow, so the search goes up by no more than doubling.
    rung = Math.min(Math.floor((low + high) / 2), 2 * rung + 1);
  }
  return best.counts;
}
