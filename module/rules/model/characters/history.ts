import type { Character, HistoryEntry } from "./character.ts";

export const historyOf = ({ deeds, now }: Character, what: string): HistoryEntry[] =>
  deeds.filter((entry) => entry.what === what && isUnexpired(entry, now[0]));

export const isUnexpired = ({ until = Infinity }: HistoryEntry, time: number): boolean => until > time;

/** How often it was done in this round of combat. Outside combat nothing is counted. */
export const timesThisRound = ({ deeds, fight }: Character, what: string): number =>
  fight ? deeds.filter((entry) => entry.what === what && entry.round === fight.round).length : 0;
