import { ROUND } from "../../core/measures.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import type { Character } from "../../model/characters/character.ts";
import { isCondition, isOngoing, type Mark } from "../../model/marks/mark.ts";
import { compareMoments, hasArrived, type Moment, turnAt } from "../../model/time/moment.ts";
import type { ClockChange } from "../../model/time/timekeeping.ts";
import { isDead, woundsOf } from "../conditions/marks.ts";
import { hasRecoveryCheck } from "../conditions/recovery.ts";
import { needsHealingMark } from "../creatures/healing.ts";
import { vitalsAreStale } from "../harm/vitals.ts";
import { practiceDue } from "../learning/practice.ts";
import { hasLooseEnds } from "../marks/life-cycle.ts";
import { bleedingIsDue } from "../surges/bleeding.ts";
import { isAheadOfTime } from "./ahead.ts";

export interface DueEvent {
  readonly what: "expiry" | "dying" | "recovery" | "upkeep" | "control" | "tick";
  readonly mark: Mark;
  readonly at: Moment;
}

/** A mark that acts each round does so once for every round of its length, even if the last falls as it runs out. */
function hasLastTick(character: Character, mark: Mark, ends: Moment): boolean {
  const tick =
    isCondition(mark) || mark.tick === undefined ? undefined : turnAt(character, mark.tick, "start");
  return (
    tick !== undefined &&
    hasArrived(tick, character) &&
    (character.fight
      ? compareMoments(tick, ends) <= 0
      : tick[0] < ends[0] || (tick[0] === ends[0] && !("prompt" in mark)))
  );
}

/** What the dead left running still runs out. A death's surge stops where they would have tried to control it. */
const eventsOfTheDead = (character: Character): DueEvent[] =>
  character.marks.filter(isOngoing).flatMap((mark) => {
    const at = mark.wild && mark.next !== undefined ? turnAt(character, mark.next, "start") : mark.ends;
    return at && !mark.pinned ? { what: "expiry", mark, at } : [];
  });

function eventsOfTheLiving(character: Character): DueEvent[] {
  const due: DueEvent[] = [];
  const marks = character.marks.filter((mark) => !("foreign" in mark));
  for (const mark of marks)
    if (mark.ends && !mark.pinned && !hasLastTick(character, mark, mark.ends))
      due.push({ what: "expiry", mark, at: mark.ends });
  for (const mark of woundsOf(character))
    if (mark.deathCheck !== undefined)
      due.push({ what: "dying", mark, at: turnAt(character, mark.deathCheck, "end") });
  for (const mark of marks) {
    if (!isCondition(mark) && mark.tick !== undefined)
      due.push({ what: "tick", mark, at: turnAt(character, mark.tick, "start") });
    if (mark.next === undefined) continue;
    if (!isCondition(mark))
      due.push({ what: mark.wild ? "control" : "upkeep", mark, at: turnAt(character, mark.next, "start") });
    else if (hasRecoveryCheck(mark))
      due.push({ what: "recovery", mark, at: turnAt(character, mark.next, "end") });
  }
  return due;
}

/** What a character has coming by its `now`, earliest first. At one moment, expiry comes before the rest. */
export function dueEvents(character: Character): DueEvent[] {
  if (!character.marks.length) return [];
  return (isDead(character) ? eventsOfTheDead : eventsOfTheLiving)(character)
    .filter(({ at }) => hasArrived(at, character))
    .sort((a, b) => compareMoments(a.at, b.at));
}

/** Whether time has anything to do for a character, `elapsed` seconds after it was last looked at. */
export const hasAnythingDue = (state: WorkingState, character: Character, elapsed = 0): boolean =>
  practiceDue(character, character.now[0] - elapsed).length > 0 ||
  dueEvents(character).length > 0 ||
  vitalsAreStale(character) ||
  needsHealingMark(character) ||
  (state.snapshot.campaign.surges && bleedingIsDue(character)) ||
  hasLooseEnds(state, character) ||
  isAheadOfTime(character);

/** Whether a stored mark can ever make {@link hasAnythingDue} true, or be needed to tell. */
export const needsWatching = (mark: Mark, isBearerDead: boolean): boolean =>
  isOngoing(mark) ||
  (mark.anchor ?? mark.partner) !== undefined ||
  (!isBearerDead && (mark.ends ?? mark.next ?? mark.deathCheck ?? mark.held) !== undefined);

/**
 * What to add to the offset of a character who has changed clocks. `character` is at its new clock's time. What was left
 * of a round that never finished comes when the clock next moves.
 */
export function offsetFor(character: Character, { by, midRound }: ClockChange): number {
  const unbroken = { ...character, now: [character.now[0] + by, character.now[1]] as const };
  return midRound && dueEvents(unbroken).length ? by - ROUND : by;
}
