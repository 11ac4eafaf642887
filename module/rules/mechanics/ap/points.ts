import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Tactics } from "../../model/ap/tactics.ts";

export function checkApPoints(ctx: RowContext, who: string, needed: number): void {
  const has = ctx.get(who).counters.apPoints;
  if (needed > has) refuse("tooFewApPoints", { name: ctx.nameOf(who), needed, has });
}

export function spendApPoints(ctx: RowContext, who: string, points: number): void {
  checkApPoints(ctx, who, points);
  ctx.changeCounter(who, "apPoints", -points);
}

/** Points are paid once, however many targets the action has. */
export const payForTactics = (ctx: RowContext, who: string, { av = 0, ev = 0 }: Tactics = {}): void =>
  spendApPoints(ctx, who, av + ev);
