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

export const attitudeShift = (character: Character): number => total(boostsTo(character, "attitude"));

/** No power makes anyone a fanatic. */
export function withAttitudeShift(character: Character, attitude: Attitude): Attitude {
  const warmth = warmthOf(attitude);
  return attitudeAt(Math.min(warmth + attitudeShift(character), Math.max(warmth, HELPFUL)));
}

/** An NPC's attitude to the party: what talk has made of it, or else what its sheet or its token's `side` says. */
export const attitudeToParty = (npc: Character, side: number | undefined): Attitude =>
  withAttitudeShift(
    npc,
    npc.marks.filter(isOngoing).findLast(({ attitude }) => attitude)?.attitude ??
      npc.build.attitude ??
      attitudeBySides(npc, ownSide(npc, side), PARTY),
  );

const mayBeSwayed = derivedFromStats(
  (stats) =>
    Boolean(stats.build.attitude) ||
    touchesStat(stats, "attitude") ||
    ongoingOf(stats).some(({ attitude }) => attitude),
);

/** A power warms its target to its user, who need not be one of the party. */
function asSwayedByParty({ state }: WithState, npc: Character): Character {
  const isByOutsider = ({ maker, boosts }: OngoingEffect): boolean =>
    maker !== undefined &&
    (boosts?.some(({ stat, value }) => stat === "attitude" && value > 0) ?? false) &&
    ownSide(state.character(maker), state.tokensOf(maker)[0]?.side) !== PARTY;
  const marks = npc.marks.filter((mark) => !(isOngoing(mark) && isByOutsider(mark)));
  return marks.length < npc.marks.length ? { ...npc, marks } : npc;
}

/** The side that a character would choose: its token's, with secret counted as hostile, or the party's once it is Helpful. */
export function loyaltyOf(ctx: WithState, who: string): number {
  const { state } = ctx;
  const character = state.character(who);
  const token = state.tokensOf(who)[0]?.side;
  const isSwayed = token !== PARTY && character && mayBeSwayed(character);
  return isSwayed && warmthOf(attitudeToParty(asSwayedByParty(ctx, character), token)) >= HELPFUL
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
