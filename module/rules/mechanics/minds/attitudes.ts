import { MINUTE, ROUND, SCENE } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import { type Attitude, attitudeAfter, attitudeAt, DIPLOMACY, warmthOf } from "../../model/minds/attitude.ts";
import { orderFor } from "../../model/minds/order.ts";
import { inRounds } from "../../model/time/moment.ts";
import { ongoingOn, removeMark, startEffect } from "../marks/ongoing.ts";

const PARTY = 1;
const HELPFUL = warmthOf("helpful");

/** What Diplomacy or Intimidate has made of a character's attitude. */
const attitudeWon = ({ marks }: Character): Attitude | undefined =>
  marks.filter(isOngoing).findLast(({ attitude }) => attitude)?.attitude;

/** A token of secret disposition sides with the hostile ones. One who has been talked round joins the party. */
export function sideOf(ctx: Pick<RowContext, "state">, who: string): number {
  const character = ctx.state.character(who) ?? refuse("gone");
  const won = attitudeWon(character);
  return won && warmthOf(won) >= HELPFUL ? PARTY : ownSide(character, ctx.state.tokensOf(who)[0]?.side);
}

const ownSide = ({ build }: Character, token: number | undefined): number =>
  Math.sign(token ?? (build.powerLevel === null ? PARTY : -PARTY));

export const areAllies = (ctx: Pick<RowContext, "state">, a: string, b: string): boolean =>
  sideOf(ctx, a) === sideOf(ctx, b);

const bySides = ({ fight }: Character, ours: number, theirs: number): Attitude =>
  ours === theirs && ours !== 0 ? "friendly" : fight && ours * theirs < 0 ? "hostile" : "indifferent";

const shiftOf = (character: Character): number => total(boostsTo(character, "attitude"));

/** No power makes anyone a fanatic. */
function withShift(character: Character, attitude: Attitude): Attitude {
  const warmth = warmthOf(attitude);
  return attitudeAt(Math.min(warmth + shiftOf(character), Math.max(warmth, HELPFUL)));
}

/** An NPC's attitude to the party. `side` is its token's disposition, which decides where its sheet is silent. */
export const attitudeToParty = (npc: Character, side: number | undefined): Attitude =>
  withShift(npc, attitudeWon(npc) ?? npc.build.attitude ?? bySides(npc, ownSide(npc, side), PARTY));

const hasAttitudeTo = (ctx: RowContext, who: string, other: string): boolean =>
  ctx.get(who).build.powerLevel !== null && sideOf(ctx, other) === PARTY;

/** How one character feels about another. */
export function attitudeOf(ctx: RowContext, who: string, other: string): Attitude {
  const character = ctx.get(who);
  return hasAttitudeTo(ctx, who, other)
    ? attitudeToParty(character, ctx.state.tokensOf(who)[0]?.side)
    : withShift(character, bySides(character, sideOf(ctx, who), sideOf(ctx, other)));
}

const canBeSwayed = (ctx: RowContext, who: string, by: string): boolean =>
  hasAttitudeTo(ctx, who, by) && !ctx.get(who).build.construct;

/** A truce holds until its bearer is attacked. */
const TRUCE = {
  cause: "hold.truce",
  order: orderFor("defend"),
  triggers: [{ on: "targeted", provided: "!telepathic", effects: [{ kind: "negate", what: "own" }] }],
} as const;

/** Moves an NPC's attitude by a Diplomacy result. In a fight, one who is no longer hostile stops attacking. */
export function persuade(ctx: RowContext, by: string, who: string, result: number): void {
  if (!canBeSwayed(ctx, who, by)) return;
  // Talk starts from what it really feels, and not from what fear has it pretend.
  for (const mark of ongoingOn(ctx, who)) if (mark.attitude && mark.ends) removeMark(ctx, who, mark);
  const from = attitudeOf(ctx, who, by);
  const to = attitudeAfter(DIPLOMACY, from, result);
  ctx.secretNote(who, "attitude", { from: `disposition.${from}`, to: `disposition.${to}` });
  if (to === from) return;
  for (const mark of ongoingOn(ctx, who))
    if (mark.attitude ?? mark.cause === TRUCE.cause) removeMark(ctx, who, mark);
  const npc = ctx.get(who);
  // What a power adds for a while is not kept.
  const attitude = attitudeAt(warmthOf(to) - shiftOf(npc));
  startEffect(ctx, who, { cause: `attitudeNow.${attitude}`, attitude });
  if (npc.fight && to !== "hostile" && sideOf(ctx, who) < 0)
    startEffect(ctx, who, { ...TRUCE, ends: inRounds(npc, SCENE / ROUND) });
}

/** One who is coerced acts as if friendly for ten minutes. */
export function cow(ctx: RowContext, by: string, who: string): void {
  if (!canBeSwayed(ctx, who, by)) return;
  const from = attitudeOf(ctx, who, by);
  if (warmthOf(from) >= warmthOf("friendly")) return;
  const ends = inRounds(ctx.get(who), (10 * MINUTE) / ROUND);
  startEffect(ctx, who, { cause: "attitudeNow.cowed", attitude: "friendly", ends });
  ctx.secretNote(who, "attitude", { from: `disposition.${from}`, to: "disposition.friendly" });
}
