import { MINUTE, ROUND } from "../../core/measures.ts";
import { clamp, sum } from "../../core/parts.ts";
import { AFTER_TURNS, BEFORE_TURNS, type CharacterTime, compareMoments, type Moment } from "./moment.ts";

/** A combat that has begun, as its tracker stands. */
export interface Tracker {
  readonly id: string;
  readonly round: number;
  /** The combatant whose turn it is, and that turn's place in the round. */
  readonly current?: string;
  readonly place: number;
  readonly turns: readonly { readonly who: string; readonly order: number }[];
  /** Every combatant, with or without a character. */
  readonly combatants: readonly string[];
  /** The time of its first round, where formats 1 and 2 kept that on the combat. */
  readonly startedAt?: number;
}

/** The world clock and every tracker, at one instant. */
export interface TimeReading {
  readonly worldTime: number;
  readonly trackers: readonly Tracker[];
}

export interface CombatRecord {
  /** The time of its first round. Its later rounds count from there, whatever the world clock does meanwhile. */
  readonly startedAt: number;
  readonly members: readonly string[];
  /** The members whose time it keeps. */
  readonly followers: readonly string[];
  /** The members who had not had a turn by the round and place in `asOf`. */
  readonly flatFooted: readonly string[];
  readonly asOf?: Moment;
  /** The followers whom a lull has taken away, and its length so far. They come back if it is undone. */
  readonly lull?: { readonly followers: readonly string[]; readonly seconds: number };
}

/** What the world stores about time, besides its clock and trackers. */
export interface Timekeeping {
  /** Seconds by which the clock has been set back in all. The rules add them, so their time never runs backwards. */
  readonly setBack: number;
  readonly combats: Readonly<Record<string, CombatRecord>>;
}

export const NO_TIMEKEEPING: Timekeeping = { setBack: 0, combats: {} };

/** A character who has gone from one clock to another. */
export interface ClockChange {
  /** Seconds to add to its offset, for its own time to carry on unbroken. */
  readonly by: number;
  /** It has left a combat in the middle of a round. */
  readonly midRound: boolean;
}

/** Time that the GM passes takes everyone out of combat, until their tracker next moves, once it is this long. */
export const LULL = MINUTE;

const timeIn = (startedAt: number, round: number): number => startedAt + (round - 1) * ROUND;

const trackerIn = ({ trackers }: TimeReading, id: string): Tracker | undefined =>
  trackers.find((tracker) => tracker.id === id);

/** The length of the rounds that the trackers have played between two readings. */
const roundsPlayed = (before: TimeReading, now: TimeReading): number =>
  ROUND * sum(now.trackers.map(({ id, round }) => round - (trackerIn(before, id)?.round ?? round)));

/** Whether the clock has moved by just the rounds that were played. */
export const isClockInStep = (before: TimeReading, now: TimeReading): boolean =>
  now.worldTime - before.worldTime === roundsPlayed(before, now);

/** The part of the clock's movement that rounds account for. A macro can change the round and leave the clock alone. */
function roundsOnClock(before: TimeReading, now: TimeReading): number {
  const moved = now.worldTime - before.worldTime;
  return clamp(roundsPlayed(before, now), Math.min(0, moved), Math.max(0, moved));
}

/** Whether a turn has come since a round and place. */
function hasHadTurn({ round, place }: Tracker, order: number, [since, sincePlace]: Moment): boolean {
  return compareMoments([since + Number(order <= sincePlace), order], [round, place]) <= 0;
}

function flatFootedIn(
  tracker: Tracker,
  record: CombatRecord,
  wasReordered: boolean,
): Pick<CombatRecord, "flatFooted" | "asOf"> {
  const { round, place, turns } = tracker;
  const { asOf = [round, place], members, flatFooted: waiting } = record;
  const flatFooted = turns
    .filter(({ who, order }) => {
      if (order === place) return false;
      if (!members.includes(who)) return true;
      return waiting.includes(who) && (wasReordered || !hasHadTurn(tracker, order, asOf));
    })
    .map(({ who }) => who)
    // One who is in the tracker twice is ready after either turn.
    .filter((who, _, all) => count(all, who) === turns.filter((turn) => turn.who === who).length);
  return {
    flatFooted: [...new Set(flatFooted)].sort(),
    asOf: flatFooted.length ? [round, place] : undefined,
  };
}

const count = (all: readonly string[], one: string): number => all.filter((other) => other === one).length;

function newRecord({ round, turns }: Tracker, clock: number): CombatRecord {
  const members = turns.map(({ who }) => who);
  const startedAt = clock - (round - 1) * ROUND;
  return { startedAt, members, followers: [], flatFooted: members, asOf: [1, BEFORE_TURNS] };
}

/** Adds the combats that an earlier format left under way. Each character was then in the first that held it. */
function withEarlierCombats(kept: Timekeeping, { trackers }: TimeReading): Timekeeping["combats"] {
  const combats = { ...kept.combats };
  for (const tracker of trackers) {
    const { id, startedAt } = tracker;
    if (id in combats || startedAt === undefined) continue;
    const record = newRecord(tracker, startedAt);
    const taken = Object.values(combats).flatMap(({ followers }) => followers);
    combats[id] = { ...record, startedAt, followers: record.members.filter((who) => !taken.includes(who)) };
  }
  return combats;
}

/** Deleting the combatant whose turn it is passes the turn too, but nobody has played on. */
const hasAdvanced = (was: Tracker | undefined, { round, current, combatants }: Tracker): boolean =>
  was?.round !== round ||
  (was.current !== current && (was.current === undefined || combatants.includes(was.current)));

function lullAfter({ lull, followers }: CombatRecord, passed: number): CombatRecord["lull"] {
  if (lull) return { ...lull, seconds: lull.seconds + passed };
  return passed >= LULL && followers.length ? { followers, seconds: passed } : undefined;
}

/**
 * Brings the record up to date with what has happened between two readings. Everyone follows the combat that last
 * advanced with them in it. `undone` is the time that undoing a card has taken off the clock, which is no setting back.
 */
export function reckonTime(
  kept: Timekeeping,
  before: TimeReading,
  now: TimeReading,
  undone = 0,
): { kept: Timekeeping; changes: Map<string, ClockChange> } {
  const rounds = roundsOnClock(before, now);
  const moved = now.worldTime - before.worldTime - rounds;
  const setBack = Math.max(0, -(moved + undone));
  const passed = moved + setBack;
  const clock = now.worldTime + kept.setBack + setBack;
  const clockBeforeRounds = clock - rounds;

  const known = withEarlierCombats(kept, before);
  const combatOf = new Map<string, string>();
  for (const [id, { followers }] of Object.entries(known)) for (const who of followers) combatOf.set(who, id);
  const followed = new Map(combatOf);
  const isIn = (who: string, id: string): boolean =>
    trackerIn(now, id)?.turns.some((turn) => turn.who === who) ?? false;
  for (const [who, id] of followed) if (passed >= LULL || !isIn(who, id)) combatOf.delete(who);

  const records = now.trackers.map((tracker) => {
    const was = trackerIn(before, tracker.id);
    const stored = known[tracker.id];
    const record = stored ? { ...stored, startedAt: stored.startedAt + passed } : newRecord(tracker, clock);
    const advanced = hasAdvanced(was, tracker);
    const lull = advanced ? undefined : lullAfter(record, passed);
    const isLullUndone = lull !== undefined && lull.seconds < LULL;
    for (const who of isLullUndone ? lull.followers : [])
      if (!combatOf.has(who) && isIn(who, tracker.id)) combatOf.set(who, tracker.id);
    for (const { who } of tracker.turns)
      if (advanced || !record.members.includes(who) || (!stored && !combatOf.has(who)))
        combatOf.set(who, tracker.id);
    const wasReordered = !advanced && was?.place !== tracker.place;
    const flatFooted = flatFootedIn(tracker, record, wasReordered);
    return [tracker, { ...record, ...flatFooted, lull: isLullUndone ? undefined : lull }] as const;
  });
  const combats = Object.fromEntries(
    records.map(([{ id, turns }, record]) => {
      const members = [...new Set(turns.map(({ who }) => who))].sort();
      return [id, { ...record, members, followers: members.filter((who) => combatOf.get(who) === id) }];
    }),
  );

  const timeBeforeRounds = (id: string | undefined): number => {
    const round = id && (trackerIn(before, id) ?? trackerIn(now, id))?.round;
    const startedAt = id && (combats[id]?.startedAt ?? (known[id]?.startedAt ?? NaN) + passed);
    return round && typeof startedAt === "number" ? timeIn(startedAt, round) : clockBeforeRounds;
  };
  const changes = new Map<string, ClockChange>();
  for (const who of new Set([...followed.keys(), ...combatOf.keys()])) {
    const from = followed.get(who);
    const to = combatOf.get(who);
    if (from !== to)
      changes.set(who, { by: timeBeforeRounds(from) - timeBeforeRounds(to), midRound: !to && passed < LULL });
  }
  return { kept: { setBack: kept.setBack + setBack, combats }, changes };
}

export const worldTimeOf = ({ setBack }: Timekeeping, worldTime: number): CharacterTime => ({
  now: [worldTime + setBack, AFTER_TURNS],
});

/** The time of each character who follows a combat, before its own offset. */
export function combatTimes(stored: Timekeeping, reading: TimeReading): Map<string, CharacterTime> {
  // The record may be behind the trackers, as when no GM is online.
  const { combats } = reckonTime(stored, reading, reading).kept;
  const times = new Map<string, CharacterTime>();
  for (const { id, round, place, turns } of reading.trackers) {
    const { startedAt = 0, followers = [], flatFooted = [] } = combats[id] ?? {};
    const now = [timeIn(startedAt, round), place] as const;
    for (const { who, order } of turns)
      if (followers.includes(who) && !times.has(who))
        times.set(who, {
          now,
          fight: { round: `${id.slice(0, 4)}${round}`, order, flatFooted: flatFooted.includes(who) },
        });
  }
  return times;
}
