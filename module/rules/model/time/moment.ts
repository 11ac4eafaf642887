import { ROUND } from "../../core/measures.ts";

/**
 * A point in time: seconds on the clock, then a place in that round's turn order.
 * Everything that falls due is stored as one, so rewinding the tracker cannot make it happen twice.
 */
export type Moment = readonly [time: number, turn: number];

export const BEFORE_TURNS = -9999;
export const AFTER_TURNS = 9999;

/** Separates combatants with the same initiative. A turn's end lies half of this after its start. */
export const TIE_STEP = 1e-5;

export interface Fight {
  /** Names this round of this combat. */
  readonly round: string;
  /** The character has not yet had a turn in it. */
  readonly flatFooted: boolean;
  /** The place of the character's own turn. */
  readonly order: number;
}

/** A combatant's time passes by turns; anyone else's `now` is the clock, after all turns. */
export interface CharacterTime {
  readonly now: Moment;
  readonly fight?: Fight;
}

/** A clock's time, for a character who is some seconds ahead of it. */
export const withOffset = (time: CharacterTime, seconds = 0): CharacterTime =>
  seconds ? { ...time, now: [time.now[0] + seconds, time.now[1]] } : time;

export const compareMoments = (a: Moment, b: Moment): number => a[0] - b[0] || a[1] - b[1];

export const hasArrived = (moment: Moment, { now }: CharacterTime): boolean =>
  compareMoments(moment, now) <= 0;

export const isOwnTurn = ({ now, fight }: CharacterTime): boolean => now[1] === fight?.order;

/** The same point, a number of rounds on. */
export function inRounds({ now, fight }: CharacterTime, rounds: number): Moment {
  return [now[0] + rounds * ROUND, fight ? now[1] : BEFORE_TURNS];
}

export type TurnEdge = "start" | "end";

/** The start or end of the character's first turn at or after `time`. */
export function turnAt({ now, fight }: CharacterTime, time: number, edge: TurnEdge): Moment {
  if (!fight) return [time, AFTER_TURNS];
  const round = now[0] + Math.ceil((time - now[0]) / ROUND) * ROUND;
  return [round, fight.order + (edge === "end" ? TIE_STEP / 2 : 0)];
}

/** The time of the round in which the character's turn next starts or ends. */
export function nextTurnTime(clock: CharacterTime, edge: TurnEdge): number {
  const [time] = clock.now;
  return hasArrived(turnAt(clock, time, edge), clock) ? time + ROUND : time;
}

/** Outside combat, a round from now. */
export const startOfNextTurn = (clock: CharacterTime): Moment =>
  clock.fight ? turnAt(clock, nextTurnTime(clock, "start"), "start") : inRounds(clock, 1);
