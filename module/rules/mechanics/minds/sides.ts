import { total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo, ongoingOf, touchesStat } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import type { MapToken } from "../../model/map/map.ts";
import { isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";
import { type Attitude, attitudeAt, warmthOf } from "../../model/minds/attitude.ts";
import { COMMANDED, holdOn } from "../../model/minds/hold.ts";

type WithState = Pick<RowContext, "state">;

export const PARTY = 1;
const SECRET = -2;
const HELPFUL = warmthOf("helpful");

const ownSide = (character: Character | undefined, token: number | undefined): number =>
  Math.sign(token ?? (character?.build.powerLevel === null ? PARTY : -PARTY));

export const attitudeBySides = ({ fight }: Character, ours: number, theirs: number): Attitude =>
  ours === theirs && ours !== 0 ? "friendly" : fight && ours * theirs < 0 ? "hostile" : "indifferent";

type Favours = (maker: string) => boolean;

/** A power warms its target only to its maker's side. */
export function attitudeShift({ state }: WithState, character: Character, favours: Favours): number {
  const isForOthers = ({ maker = "", boosts = [] }: OngoingEffect): boolean =>
    boosts.some(({ stat, value }) => stat === "attitude" && value > 0) &&
    state.character(maker) !== undefined &&
    !favours(maker);
  const marks = character.marks.filter((mark) => !(isOngoing(mark) && isForOthers(mark)));
  return total(
    boostsTo(marks.length < character.marks.length ? { ...character, marks } : character, "attitude"),
  );
}

/** No power makes anyone a fanatic. */
export function shifted(attitude: Attitude, steps: number): Attitude {
  const warmth = warmthOf(attitude);
  return attitudeAt(Math.min(warmth + steps, Math.max(warmth, HELPFUL)));
}

/** An NPC's attitude to the party with no power on it: what talk has made of it, or else what its sheet or its token's `side` says. */
export const ownAttitudeToParty = (npc: Character, side: number | undefined): Attitude =>
  npc.marks.filter(isOngoing).findLast(({ attitude }) => attitude)?.attitude ??
  npc.build.attitude ??
  attitudeBySides(npc, ownSide(npc, side), PARTY);

export function attitudeToParty({ state }: WithState, npc: Character, side: number | undefined): Attitude {
  const isOfParty: Favours = (maker) =>
    ownSide(state.character(maker), state.tokensOf(maker)[0]?.side) === PARTY;
  return shifted(ownAttitudeToParty(npc, side), attitudeShift({ state }, npc, isOfParty));
}

const mayBeSwayed = derivedFromStats(
  (stats) =>
    Boolean(stats.build.attitude) ||
    touchesStat(stats, "attitude") ||
    ongoingOf(stats).some(({ attitude }) => attitude),
);

/** The side that a character would choose: its token's, with secret counted as hostile, or the party's once it is Helpful. */
export function loyaltyOf(ctx: WithState, who: string): number {
  const { state } = ctx;
  const character = state.character(who);
  const token = state.tokensOf(who)[0]?.side;
  const isSwayed = token !== PARTY && character && mayBeSwayed(character);
  return isSwayed && warmthOf(attitudeToParty(ctx, character, token)) >= HELPFUL
    ? PARTY
    : ownSide(character, token);
}

/** The side that a character fights on. One who is Commanded is on its controller's, and a wild construct on none. */
export function sideOf(ctx: WithState, who: string): number {
  const character = ctx.state.character(who);
  const hold = character?.marks.some(({ controller }) => controller) ? holdOn(character) : undefined;
  const controller = hold?.tier === COMMANDED ? hold.mark.controller : undefined;
  return controller === GM_ONLY ? 0 : loyaltyOf(ctx, controller ?? who);
}

export const areAllies = (ctx: WithState, a: string, b: string): boolean =>
  a === b || sideOf(ctx, a) === sideOf(ctx, b);

/** Whether a token would give its side away by helping another in a fight. */
export const keepsSideFrom = (token: MapToken, other: MapToken): boolean =>
  token.side === SECRET && other.side !== SECRET;

/** A neutral token is nobody's enemy. Nor is a secret one, which an attack of opportunity would give away. */
export const areEnemies = (ctx: WithState, a: MapToken, b: MapToken): boolean =>
  a.side !== SECRET && b.side !== SECRET && sideOf(ctx, a.who) * sideOf(ctx, b.who) < 0;
