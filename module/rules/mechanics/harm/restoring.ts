import { sum } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { HARDSHIP_TYPES } from "../../model/harm/damage-types.ts";
import { type Hit, isOfType } from "../../model/harm/hit.ts";

const LIFE = ["health", "hitPoints"] as const;

/** With a mark's id after it, the history entry for what that mark's hardship has taken. */
const HARDSHIP = "hardship:";

/** The Health and hit points that a character is short of. */
export const lostBy = ({ build, counters }: Character): number =>
  sum(LIFE.map((counter) => maximumOf(build, counter) - counters[counter]));

const takenBy = (character: Character, mark: string): number =>
  sum(historyOf(character, HARDSHIP + mark).map(({ points = 0 }) => points));

/** What hunger, thirst, heat and cold have taken, for as long as they go on. Nothing heals it. */
export const heldByHardship = (character: Character): number =>
  Math.min(lostBy(character), sum(character.marks.map(({ id }) => takenBy(character, id))));

/** `before` is the character before the hit. */
export function noteHardship(ctx: RowContext, before: Character, hit: Hit): void {
  if (!hit.mark || !isOfType(hit, HARDSHIP_TYPES)) return;
  const points = takenBy(before, hit.mark) + lostBy(ctx.get(before.id)) - lostBy(before);
  clearHistory(ctx, before.id, HARDSHIP + hit.mark);
  if (points) addHistory(ctx, before.id, { what: HARDSHIP + hit.mark, points });
}

function forgetPastHardships(ctx: RowContext, who: string): void {
  const { deeds, marks } = ctx.get(who);
  for (const { what } of deeds)
    if (what.startsWith(HARDSHIP) && !marks.some(({ id }) => what === HARDSHIP + id))
      clearHistory(ctx, who, what);
}

/** Heals as far as it can, and returns how far that was. Rest, powers and regeneration all come here. */
export function restoreLife(
  ctx: RowContext,
  who: string,
  counter: (typeof LIFE)[number],
  points: number,
): number {
  forgetPastHardships(ctx, who);
  const character = ctx.get(who);
  const held = heldByHardship(character);
  return ctx.changeCounter(who, counter, held ? Math.min(points, lostBy(character) - held) : points);
}
