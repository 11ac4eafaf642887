import { DAY, WEEK } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { forget, remember } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { deedsOf } from "../../model/characters/history.ts";
import { type Power, rankedPowers } from "../../model/powers/power.ts";

const practised = (power: string): string => `practised:${power}`;

const lastPractice = (character: Character, power: string): number | undefined =>
  deedsOf(character, practised(power))[0]?.time;

const isHero = ({ build }: Character): boolean => build.powerLevel === null;

function setPractice(play: Play, who: string, power: string, time: number): void {
  forget(play, who, practised(power));
  remember(play, who, { what: practised(power), time });
}

/** Using a power is practice enough. It is noted once a day, and for heroes only. */
export function notePractice(play: Play, who: string, power: string): void {
  const character = play.get(who);
  const last = lastPractice(character, power);
  if (isHero(character) && last !== undefined && character.now[0] - last >= DAY)
    setPractice(play, who, power, character.now[0]);
}

/** The powers to look at when time has passed. One with no record yet gets its first once a day goes by. */
export function practiceDue(character: Character, from: number): Power[] {
  const [now] = character.now;
  const isDue = ({ id, device }: Power): boolean => {
    if (device) return false;
    const last = lastPractice(character, id);
    return last === undefined ? Math.floor(now / DAY) > Math.floor(from / DAY) : now - last >= WEEK;
  };
  return isHero(character) && !character.fight ? rankedPowers(character.build).filter(isDue) : [];
}

/** Says once a week which powers have gone unused. What follows from that is the GM's call. */
export function remindOfPractice(play: Play, who: string, from: number): void {
  const character = play.get(who);
  for (const { id, name } of practiceDue(character, from)) {
    const since = lastPractice(character, id) ?? from;
    const lapsed = character.now[0] - since >= WEEK;
    if (lapsed) play.secretNote(who, "unpractised", { power: named(name) });
    setPractice(play, who, id, lapsed ? character.now[0] : since);
  }
}

export const practise = (play: Play, who: string, power: string): void =>
  setPractice(play, who, power, play.get(who).now[0]);
