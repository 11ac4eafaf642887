import type { Campaign } from "../../engine/snapshot.ts";
import type { Character } from "../../model/characters/character.ts";
import { findGear, isWorking } from "../../model/gear/gear.ts";
import { isCondition, type Mark } from "../../model/marks/mark.ts";
import { compareMoments, hasArrived, type Moment, turnAt } from "../../model/time/moment.ts";
import { isDead, woundsOf } from "../conditions/marks.ts";
import { hasRecoveryCheck } from "../conditions/recovery.ts";
import { vitalsAreStale } from "../harm/vitals.ts";
import { practiceDue } from "../learning/practice.ts";
import { bleedingIsDue } from "../surges/bleeding.ts";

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

/** A power stops with the device that it came from. */
export function isOrphaned(character: Character, mark: Mark): boolean {
  if (isCondition(mark) || !mark.power?.device || mark.maker || mark.pinned) return false;
  const device = findGear(character, mark.power.device);
  return !device || !isWorking(device);
}

/** What a character has coming by its `now`, earliest first. At one moment, expiry comes before the rest. */
export function dueEvents(character: Character): DueEvent[] {
  if (!character.marks.length || isDead(character)) return [];
  const due: DueEvent[] = [];
  for (const mark of character.marks)
    if (mark.ends && !mark.pinned && !hasLastTick(character, mark, mark.ends))
      due.push({ what: "expiry", mark, at: mark.ends });
  for (const mark of character.marks)
    if (isOrphaned(character, mark)) due.push({ what: "expiry", mark, at: character.now });
  for (const mark of woundsOf(character))
    if (mark.deathCheck !== undefined)
      due.push({ what: "dying", mark, at: turnAt(character, mark.deathCheck, "end") });
  for (const mark of character.marks) {
    if (!isCondition(mark) && mark.tick !== undefined)
      due.push({ what: "tick", mark, at: turnAt(character, mark.tick, "start") });
    if (mark.next === undefined) continue;
    if (!isCondition(mark))
      due.push({ what: mark.wild ? "control" : "upkeep", mark, at: turnAt(character, mark.next, "start") });
    else if (hasRecoveryCheck(mark))
      due.push({ what: "recovery", mark, at: turnAt(character, mark.next, "end") });
  }
  return due.filter(({ at }) => hasArrived(at, character)).sort((a, b) => compareMoments(a.at, b.at));
}

export const hasAnythingDue = (character: Character, campaign: Campaign, from = character.now[0]): boolean =>
  practiceDue(character, from).length > 0 ||
  dueEvents(character).length > 0 ||
  vitalsAreStale(character) ||
  (campaign.surges && bleedingIsDue(character));
