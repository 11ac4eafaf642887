import type { WorkingState } from "../../engine/working-state.ts";
import { isBoosted } from "../../model/characters/boosts.ts";
import { isGranted } from "../../model/characters/grants.ts";
import type { BattleMap, MapToken } from "../../model/map/map.ts";

/** The map as a character meets it. One who is out of phase is stopped only by barriers that reach the incorporeal. */
export function mapMetBy(state: WorkingState, map: BattleMap, who: string): BattleMap {
  const mover = state.character(who);
  if (!mover || !isGranted(mover, "incorporeal")) return map;
  const isPassed = (token: MapToken): boolean => {
    const barrier = token.blocks ? state.character(token.who) : undefined;
    return barrier !== undefined && !isBoosted(barrier, "ghostTouch");
  };
  return { ...map, walls: [], tokens: map.tokens.filter((token) => !isPassed(token)) };
}
