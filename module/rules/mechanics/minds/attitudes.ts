import { MINUTE, ROUND, SCENE } from "../../core/measures.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type Attitude, attitudeAfter, attitudeAt, DIPLOMACY, warmthOf } from "../../model/minds/attitude.ts";
import { orderFor } from "../../model/minds/order.ts";
import { inRounds } from "../../model/time/moment.ts";
import { ongoingOn, removeMark, startEffect } from "../marks/ongoing.ts";
import { attitudeBySides, attitudeShift, loyaltyOf, ownAttitudeToParty, PARTY, shifted } from "./sides.ts";

const hasAttitudeTo = (ctx: RowContext, who: string, other: string): boolean =>
  ctx.get(who).build.powerLevel !== null && loyaltyOf(ctx, other) === PARTY;

const shiftToward = (ctx: RowContext, who: string, other: string): number =>
  attitudeShift(ctx, ctx.get(who), (maker) => loyaltyOf(ctx, maker) === loyaltyOf(ctx, other));

/** How one character feels about another. */
export function attitudeOf(ctx: RowContext, who: string, other: string): Attitude {
  const character = ctx.get(who);
  const own = hasAttitudeTo(ctx, who, other)
    ? ownAttitudeToParty(character, ctx.state.tokensOf(who)[0]?.side)
    : attitudeBySides(character, loyaltyOf(ctx, who), loyaltyOf(ctx, other));
  return shifted(own, shiftToward(ctx, who, other));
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
  const attitude = attitudeAt(warmthOf(to) - shiftToward(ctx, who, by));
  startEffect(ctx, who, { cause: `attitudeNow.${attitude}`, attitude });
  if (npc.fight && to !== "hostile" && loyaltyOf(ctx, who) < 0)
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
