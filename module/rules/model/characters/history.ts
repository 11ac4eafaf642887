import type { Character, HistoryEntry } from "./character.ts";

export const historyOf = ({ deeds, now }: Character, what: string): HistoryEntry[] =>
  deeds.filter((entry) => entry.what === what && isUnexpired(entry, now[0]));

export const isUnexpired = ({ until = Infinity }: HistoryEntry, time: number): boolean => until > time;

/** Each time that it was done in this round of combat. Outside combat nothing is counted. */
export const entriesThisRound = ({ deeds, fight }: Character, what: string): HistoryEntry[] =>
  fight ? deeds.filter((entry) => entry.what === what && entry.round === fight.round) : [];

export function timesThisRound({ deeds, fight }: Character, what: string): number {
  let times = 0;
  if (fight) for (const entry of deeds) if (entry.what === what && entry.round === fight.round) times += 1;
  return times;
}
