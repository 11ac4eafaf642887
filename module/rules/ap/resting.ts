import type { Character } from "../characters/character.ts";
import { deedsOf, remember } from "../characters/deeds.ts";
import { DAY, HOUR } from "../core/measures.ts";
import { Play } from "../outcome/play.ts";
import { BEFORE_TURNS } from "../time/moment.ts";
import { hasApPower } from "./attributes.ts";

const WAITING = "apRecovery";

/** Seconds until a resting Recovery check is earned. */
export const restNeeded = (character: Character): number =>
  Math.max(0, ...deedsOf(character, WAITING).map(({ until = 0 }) => until - character.now[0]));

/** A resting check comes an hour after Bashing damage or the last check, and a day after Killing damage. */
export function delayRecovery(play: Play, who: string, killing = false): void {
  const character = play.get(who);
  const seconds = killing ? DAY : HOUR;
  if (!hasApPower(character) || restNeeded(character) >= seconds) return;
  const until = character.now[0] + seconds;
  remember(play, who, { what: WAITING, ready: [until, BEFORE_TURNS], until });
}
