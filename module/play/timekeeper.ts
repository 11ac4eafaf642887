import { deepEqual } from "../rules/core/records.ts";
import { offsetFor } from "../rules/mechanics/time/due.ts";
import type { Character } from "../rules/model/characters/character.ts";
import { withOffset } from "../rules/model/time/moment.ts";
import {
  combatTimes,
  isClockInStep,
  reckonTime,
  type TimeReading,
  worldTimeOf,
} from "../rules/model/time/timekeeping.ts";
import { readTime, storedTimekeeping } from "./clocks.ts";
import { deletedWrites } from "./deleted.ts";
import { actorOf } from "./identity.ts";
import type { Write } from "./operations.ts";
import { characterById } from "./snapshot.ts";
import { storeWhatCanBe, takeUndoneSeconds } from "./store.ts";

/** A new round moves the tracker and the clock in two messages. This is how long the second is given to arrive. */
const SECOND_MESSAGE_MS = 150;

let seen: TimeReading | undefined;
let elapsed = 0;

/** For a tab that leaves the reckoning to another. */
export function acceptTime(): void {
  seen = readTime();
}

/** The seconds that have gone by since this was last called. */
export function takeElapsed(): number {
  const seconds = elapsed;
  elapsed = 0;
  return seconds;
}

const keepsTime = ({ marks, deeds, gear = [] }: Character): boolean =>
  marks.length > 0 || deeds.length > 0 || gear.some(({ since, expires }) => (since ?? expires) !== null);

/**
 * Stores what the clock and the trackers have done since they were last looked at, and who has been deleted.
 * The committer runs this before each job, so that no job sees a character's time jump.
 */
export async function updateTimekeeping(): Promise<void> {
  if (seen && !isClockInStep(seen, readTime()))
    await new Promise((resolve) => setTimeout(resolve, SECOND_MESSAGE_MS));
  const [now, stored] = [readTime(), storedTimekeeping()];
  const before = seen ?? now;
  const { kept, changes } = reckonTime(stored, before, now, takeUndoneSeconds());
  seen = now;
  elapsed += Math.max(0, now.worldTime + kept.setBack - before.worldTime - stored.setBack);

  const clocks = combatTimes(kept, now);
  const worldTime = worldTimeOf(kept, now.worldTime);
  const shifted = [...changes].flatMap(([who, change]) => {
    const character = change.by || change.midRound ? characterById(who, clocks) : undefined;
    if (!character || character.build.summoned || !keepsTime(character)) return [];
    const { timeOffset = 0 } = character;
    const by = offsetFor({ ...character, ...withOffset(clocks.get(who) ?? worldTime, timeOffset) }, change);
    return by ? { ...character, timeOffset: timeOffset + by } : [];
  });
  const stamp = foundry.utils.randomID();
  await storeWhatCanBe([
    ...(!deepEqual(kept, stored) ? [{ t: "setting", key: "timekeeping", value: kept } as const] : []),
    ...deletedWrites(shifted),
    ...shifted.flatMap(({ id: who, timeOffset }): Write[] =>
      actorOf(who) ? [{ t: "actor", who, system: { timeOffset, stamp } }] : [],
    ),
  ]);
}
