import { ROUND } from "../core/measures.ts";
import type { Deed } from "../model/characters/character.ts";
import type { Play } from "./row-context.ts";

export function remember(play: Play, who: string, deed: Omit<Deed, "time"> & Partial<Deed>): void {
  play.change(who, { t: "deed", deed: { time: play.get(who).now[0], ...deed }, by: 1 });
}

export function rememberThisRound(play: Play, who: string, what: string): void {
  const { fight, now } = play.get(who);
  if (fight) remember(play, who, { what, round: fight.round, until: now[0] + ROUND });
}

export function forget(play: Play, who: string, what: string): void {
  for (const deed of play.get(who).deeds)
    if (deed.what === what) play.change(who, { t: "deed", deed, by: -1 });
}
