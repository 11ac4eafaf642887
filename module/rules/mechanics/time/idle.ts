import { ROUND } from "../../core/measures.ts";
import type { Character } from "../../model/characters/character.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import { hasRecoveryCheck } from "../conditions/recovery.ts";
import { nextPracticeTime } from "../learning/practice.ts";
import { dependsOnOthers } from "../marks/life-cycle.ts";
import { nextBleedingTime } from "../surges/bleeding.ts";

/** A stretch of a character's own time in which nothing can fall due, unless the character is changed. */
export interface IdleSpan {
  readonly from: number;
  readonly until: number;
}

/** Every time at which a mark may call for something. */
function timesOf(mark: Mark, isBearerDead: boolean): (number | undefined)[] {
  const ends = mark.pinned ? undefined : mark.ends?.[0];
  if (!isCondition(mark)) return isBearerDead && !mark.wild ? [ends] : [ends, mark.next, mark.tick];
  return isBearerDead || mark.foreign
    ? []
    : [ends, mark.deathCheck, hasRecoveryCheck(mark) ? mark.next : undefined];
}

/** For how long some marks are idle after `from`. Undefined if a change to someone else could end one. */
export function idleSpanOfMarks(marks: readonly Mark[], from: number): IdleSpan | undefined {
  if (marks.some(dependsOnOthers)) return undefined;
  const isDead = marks.some((mark) => isCondition(mark) && mark.condition === "dead");
  const times = marks.flatMap((mark) => timesOf(mark, isDead)).filter((time) => time !== undefined);
  return { from, until: Math.min(...times) };
}

/** The same for a whole character, who has just been found to have nothing due. */
export function idleSpanOf(character: Character): IdleSpan | undefined {
  const span = character.build.summoned ? undefined : idleSpanOfMarks(character.marks, character.now[0]);
  const others = [nextPracticeTime(character), nextBleedingTime(character)];
  return span && { ...span, until: Math.min(span.until, ...others) };
}

/** Whether a span covers the time from `now` to some `seconds` later, with a round to spare for turn order. */
export const isIdle = (span: IdleSpan | undefined, now: number, seconds = 0): boolean =>
  span !== undefined && span.from <= now && now + seconds + ROUND < span.until;
