import { ROUND } from "../../core/measures.ts";
import type { MarkPatch } from "../../engine/changes.ts";
import { addHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character, HistoryEntry, StatSource } from "../../model/characters/character.ts";
import { recoveryInterval } from "../../model/conditions/timing.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import { tickOf } from "../../model/marks/triggers.ts";
import { LULL } from "../../model/time/timekeeping.ts";
import { updateGear } from "../gear/updates.ts";

/**
 * Undoing a card that moved the clock, or importing from another world, can leave times that lie in a character's
 * future. A rewound tracker does too, but by less than this, and means to come back.
 */
const isAhead = (seconds: number): boolean => seconds >= LULL;

/** What brings a mark's times back to the present. */
function correctionOf(character: Character, mark: Mark): MarkPatch | undefined {
  const [now] = character.now;
  const { since = now, ends, next } = mark;
  const [deathCheck, tick] = isCondition(mark) ? [mark.deathCheck] : [undefined, mark.tick];
  const by = isAhead(since - now) ? since - now : 0;
  const latestNext = now + (isCondition(mark) ? recoveryInterval(character, mark) : ROUND);
  const latestTick = now + ROUND * (isCondition(mark) ? 1 : (tickOf(mark) ?? mark.returns ?? 1));
  const isNextAhead = next !== undefined && isAhead(next - latestNext);
  const isTickAhead = tick !== undefined && isAhead(tick - latestTick);
  if (!(by || isNextAhead || isTickAhead) || "foreign" in mark) return undefined;
  return {
    ...(by && { since: now }),
    ...(by && ends && { ends: [ends[0] - by, ends[1]] as const }),
    ...(by && deathCheck !== undefined && { deathCheck: deathCheck - by }),
    ...(isNextAhead && { next: latestNext }),
    ...(isTickAhead && { tick: latestTick }),
  };
}

const futureEntries = ({ deeds, now }: Character): HistoryEntry[] =>
  deeds.filter(({ time, until }) => until !== undefined && isAhead(time - now[0]));

const futureGear = ({ gear = [], now }: Character): Gear[] =>
  gear.filter(({ since }) => since !== null && isAhead(since - now[0]));

export const isAheadOfTime = (character: Character): boolean =>
  character.marks.some((mark) => correctionOf(character, mark)) ||
  futureEntries(character).length > 0 ||
  futureGear(character).length > 0;

/** A time from which none of some marks and history lies in the future. */
export function earliestPresent(stats: StatSource, deeds: readonly HistoryEntry[]): number {
  const ofMarks = stats.marks.flatMap((mark) => [
    mark.since ?? -Infinity,
    (mark.next ?? -Infinity) - (isCondition(mark) ? recoveryInterval(stats, mark) : ROUND),
    isCondition(mark) ? -Infinity : (mark.tick ?? -Infinity) - ROUND,
  ]);
  return Math.max(...ofMarks, ...deeds.map(({ time }) => time)) - LULL + 1;
}

export function bringToPresent(ctx: RowContext, who: string): void {
  const character = ctx.get(who);
  const [now] = character.now;
  for (const mark of character.marks) {
    const patch = correctionOf(character, mark);
    if (patch) ctx.editMark(who, mark, patch);
  }
  for (const entry of futureEntries(character)) {
    const { time, ready, until = time } = entry;
    const by = time - now;
    ctx.change(who, { t: "deed", deed: entry, by: -1 });
    addHistory(ctx, who, {
      ...entry,
      time: now,
      until: until - by,
      ready: ready && [ready[0] - by, ready[1]],
    });
  }
  for (const { id } of futureGear(character)) updateGear(ctx, who, id, { since: now });
}
