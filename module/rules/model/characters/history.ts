import type { Character, Deed } from "./character.ts";

export const deedsOf = ({ deeds, now }: Character, what: string): Deed[] =>
  deeds.filter((deed) => deed.what === what && isRemembered(deed, now[0]));

export const isRemembered = ({ until = Infinity }: Deed, time: number): boolean => until > time;

/** How often it was done in this round of combat. Outside combat nothing is counted. */
export const timesThisRound = ({ deeds, fight }: Character, what: string): number =>
  fight ? deeds.filter((deed) => deed.what === what && deed.round === fight.round).length : 0;
