import { DAY, WEEK } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { type Power, rankedPowers } from "../../model/powers/power.ts";

const practised = (power: string): string => `practised:${power}`;

const lastPractice = (character: Character, power: string): number | undefined =>
  historyOf(character, practised(power))[0]?.time;

const isHero = ({ build }: Character): boolean => build.powerLevel === null;

function setPractice(ctx: RowContext, who: string, power: string, time: number): void {
  clearHistory(ctx, who, practised(power));
  addHistory(ctx, who, { what: practised(power), time });
}

/** Using a power is practice enough. It is noted once a day, and for heroes only. */
export function notePractice(ctx: RowContext, who: string, power: string): void {
  const character = ctx.get(who);
  const last = lastPractice(character, power);
  if (isHero(character) && last !== undefined && character.now[0] - last >= DAY)
    setPractice(ctx, who, power, character.now[0]);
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

/** The earliest time at which {@link practiceDue} can next find anything. */
export function nextPracticeTime(character: Character): number {
  const powers = isHero(character) ? rankedPowers(character.build).filter(({ device }) => !device) : [];
  const tomorrow = (Math.floor(character.now[0] / DAY) + 1) * DAY;
  return Math.min(...powers.map(({ id }) => (lastPractice(character, id) ?? tomorrow - WEEK) + WEEK));
}

/** Says once a week which powers have gone unused. What follows from that is the GM's call. */
export function remindOfPractice(ctx: RowContext, who: string, from: number): void {
  const character = ctx.get(who);
  for (const { id, name } of practiceDue(character, from)) {
    const since = lastPractice(character, id) ?? from;
    const lapsed = character.now[0] - since >= WEEK;
    if (lapsed) ctx.secretNote(who, "unpractised", { power: literalLabel(name) });
    setPractice(ctx, who, id, lapsed ? character.now[0] : since);
  }
}

export const practise = (ctx: RowContext, who: string, power: string): void =>
  setPractice(ctx, who, power, ctx.get(who).now[0]);
