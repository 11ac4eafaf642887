import { ROUND } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { BEFORE_TURNS, hasArrived } from "../../model/time/moment.ts";
import type { TurnEntry, TurnOrder } from "../../model/time/turn-order.ts";
import { isDead } from "../conditions/marks.ts";
import { ongoingOn, removeMark, startEffect } from "../marks/ongoing.ts";
import { giveTurn } from "./turn-order.ts";

const NEXT_ROUND = "cause.initiativeShift";

const initiativeFromMarks = ({ build, marks }: Character): number =>
  total(boostsTo({ build: { ...build, passives: [] }, marks }, "initiative"));

/** A rolled initiative has hundredths, and one that stepped in has thousandths. */
const plus = (initiative: number, by: number): number => Math.round((initiative + by) * 1000) / 1000;

/** Whether a change of initiative leaves everyone who has had their turn this round before whoever is up. */
function isFairNow({ state }: RowContext, order: TurnOrder, { id }: TurnEntry, by: number): boolean {
  const initiative = (combatant = ""): number => state.initiativeOf(combatant) ?? -Infinity;
  const from = initiative(id);
  const to = initiative(id) + by;
  const rivals = id === order.current ? order.combatants.map((entry) => entry.id) : [order.current];
  return rivals.every((rival) => rival === id || (initiative(rival) - from) * (initiative(rival) - to) > 0);
}

const rolledEntries = ({ state }: RowContext, order: TurnOrder | undefined, who: string): TurnEntry[] =>
  order?.combatants.filter(
    (entry) => entry.who === who && typeof state.initiativeOf(entry.id) === "number",
  ) ?? [];

/** What was to end on the character's turn goes with that turn to its new place. */
function shift(ctx: RowContext, who: string, entries: readonly TurnEntry[], by: number): void {
  for (const { id } of entries) {
    const from = ctx.state.initiativeOf(id) ?? 0;
    const to = plus(from, by);
    ctx.change(who, { t: "dial", dial: id, from, to });
    for (const mark of ctx.get(who).marks)
      if (mark.ends?.[1] === -from) ctx.editMark(who, mark, { ends: [mark.ends[0], -to] });
  }
  ctx.note(who, by > 0 ? "initiativeRises" : "initiativeDrops", { amount: Math.abs(by) });
}

/**
 * Keeps the tracker in step with what running powers do to initiative. A change that would give someone a second turn
 * in this round, or cost them their own, waits for the next.
 */
export const followInitiative: RuleStep<[before: Character, mark: OngoingEffect]> = {
  name: "turn order",
  run(ctx, before, { boosts }) {
    if (!before.fight || !boosts?.some(({ stat }) => stat === "initiative")) return;
    const who = before.id;
    const order = ctx.state.snapshot.turnOrderOf?.(who);
    const entries = rolledEntries(ctx, order, who);
    const change = initiativeFromMarks(ctx.get(who)) - initiativeFromMarks(before);
    if (!order || !entries.length || !change) return;
    const waiting = ongoingOn(ctx, who).find(({ initiativeShift }) => initiativeShift);
    if (waiting) removeMark(ctx, who, waiting);
    const by = change + (waiting?.initiativeShift ?? 0);
    if (!by) return;
    if (entries.every((entry) => isFairNow(ctx, order, entry, by))) shift(ctx, who, entries, by);
    else {
      const ends = [before.now[0] + ROUND, BEFORE_TURNS] as const;
      startEffect(ctx, who, { cause: NEXT_ROUND, initiativeShift: by, ends });
      ctx.note(who, by > 0 ? "initiativeWillRise" : "initiativeWillDrop", { amount: Math.abs(by) });
    }
  },
};

/** As a round begins, the shift that waited is made, and the first turn goes to whoever is now first. */
export const shiftAsRoundBegins: RuleStep<[string, OngoingEffect]> = {
  name: "turn order",
  run(ctx, who, { initiativeShift, ends }) {
    const { state } = ctx;
    const order = initiativeShift && ctx.get(who).fight ? state.snapshot.turnOrderOf?.(who) : undefined;
    const entries = rolledEntries(ctx, order, who);
    if (!order || !initiativeShift || !entries.length) return;
    const living = order.combatants.filter((entry) => {
      const character = state.character(entry.who ?? "");
      return !character || !isDead(character);
    });
    shift(ctx, who, entries, initiativeShift);
    const initiative = ({ id }: TurnEntry): number => state.initiativeOf(id) ?? -Infinity;
    const [first] = living.toSorted((a, b) => initiative(b) - initiative(a));
    const current = state.turns.get(order.id) ?? order.current;
    const isRoundStart =
      ends !== undefined && hasArrived(ends, ctx.get(who)) && living[0]?.id === order.current;
    if (isRoundStart && first && first.id !== current) giveTurn(ctx, { ...order, current }, first);
  },
};
