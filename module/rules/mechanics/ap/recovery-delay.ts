import { DAY, HOUR } from "../../core/measures.ts";
import { addHistory } from "../../engine/history.ts";
import { RowContext } from "../../engine/row-context.ts";
import { hasApPower } from "../../model/ap/attributes.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { BEFORE_TURNS } from "../../model/time/moment.ts";

const WAITING = "apRecovery";

/** Seconds until a resting Recovery check is earned. */
export const restNeeded = (character: Character): number =>
  Math.max(0, ...historyOf(character, WAITING).map(({ until = 0 }) => until - character.now[0]));

/** A resting check comes an hour after Bashing damage or the last check, and a day after Killing damage. */
export function delayRecovery(ctx: RowContext, who: string, killing = false): void {
  const character = ctx.get(who);
  const seconds = killing ? DAY : HOUR;
  if (!hasApPower(character) || restNeeded(character) >= seconds) return;
  const until = character.now[0] + seconds;
  addHistory(ctx, who, { what: WAITING, ready: [until, BEFORE_TURNS], until });
}
