import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { TurnEntry, TurnOrder } from "../../model/time/turn-order.ts";

/** Smaller than the hundredths that break ties, and larger than what separates equal initiatives. */
const STEP = 0.001;

const stepped = (initiative: number, steps: number): number =>
  Math.round((initiative + steps * STEP) / STEP) / (1 / STEP);

export function turnOrderOf(ctx: RowContext, who: string): TurnOrder {
  const order = ctx.get(who).fight && ctx.state.snapshot.turnOrderOf?.(who);
  return order ?? refuse("notInCombat", { name: ctx.nameOf(who) });
}

export const currentIn = ({ combatants, current }: TurnOrder): TurnEntry =>
  combatants.find(({ id }) => id === current) ?? refuse("noTurnYet");

export function giveTurn(
  ctx: RowContext,
  { id: combat, round, current = "" }: TurnOrder,
  to: TurnEntry,
): void {
  ctx.change(ctx.row.who, { t: "turn", combat, round, from: current, to: to.id });
}

/** Moves a character to just before or after whoever is up. Those tied at that place make room, in the same order. */
export function placeBeside(
  ctx: RowContext,
  order: TurnOrder,
  who: string,
  side: "before" | "after",
): TurnEntry {
  const own =
    order.combatants.find((entry) => entry.who === who) ?? refuse("notInCombat", { name: ctx.nameOf(who) });
  const others = order.combatants.filter((entry) => entry !== own);
  const current = currentIn(order);
  const direction = side === "before" ? 1 : -1;
  const at = others.indexOf(current);
  const outward = side === "before" ? others.slice(0, at).toReversed() : others.slice(at + 1);

  let to = ctx.state.initiativeOf(current.id) ?? refuse("initiativeUnrolled");
  for (const entry of [own, ...outward]) {
    const from = ctx.state.initiativeOf(entry.id) ?? null;
    to = stepped(to, direction);
    if (entry !== own && (from === null || direction * (from - to) >= 0)) break;
    ctx.change(entry.who ?? who, { t: "dial", dial: entry.id, from, to });
  }
  return own;
}
