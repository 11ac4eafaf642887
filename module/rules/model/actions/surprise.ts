import type { Character } from "../characters/character.ts";
import { timesThisRound } from "../characters/history.ts";

/** The history entries that make a round a surprise round, for those who are caught out and for the rest. */
export const SURPRISED = "surprised";
export const SURPRISING = "surprising";

export const isSurprised = (character: Character): boolean => timesThisRound(character, SURPRISED) > 0;
export const isInSurpriseRound = (character: Character): boolean =>
  isSurprised(character) || timesThisRound(character, SURPRISING) > 0;
