import { HOUR } from "../../core/measures.ts";
import { type Label, type Part, total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { FIXED_FACE, type Manner } from "../checks/attempt.ts";
import { rollD20 } from "../checks/roll.ts";

const BEYOND_THE_BROKE = 10;
const DEAR = 15;

/** The Wealth that is lost by buying at a price, or gained by selling at it. */
export function rollWealthChange(ctx: RowContext, who: string, dc: number, label: Label): number {
  const over = dc - ctx.get(who).counters.wealth;
  const dice = over > 10 ? [{ count: over > 15 ? 2 : 1, faces: 6, times: 1 }] : [];
  const flat = Number(over > 0 && over <= 10) + Number(dc >= DEAR);
  return ctx.rollAmount(ctx.uniqueName("loss"), { dice, flat }, { roller: who, label });
}

export function checkNotBroke(ctx: RowContext, who: string, dc: number): void {
  if (!ctx.get(who).counters.wealth && dc >= BEYOND_THE_BROKE)
    ctx.forbid("broke", { name: ctx.nameOf(who), dc });
}

/** Makes a Wealth check and takes the loss. Returns whether the thing was bought. */
export function purchase(ctx: RowContext, who: string, dcParts: Part[], manner: Manner = "roll"): boolean {
  const dc = total(dcParts);
  const { wealth } = ctx.get(who).counters;
  checkNotBroke(ctx, who, dc);
  if (!wealth && manner !== "roll") ctx.forbid("brokeManner", { name: ctx.nameOf(who) });
  const check = {
    who,
    kind: "wealth",
    name: "wealth",
    label: "counter.wealth",
    dc,
    dcParts,
    fixed: FIXED_FACE[manner],
  } as const;
  if (wealth >= dc) ctx.note(who, "withinMeans", { dc });
  else if (!rollD20(ctx, { ...check, parts: [["counter.wealth", wealth]] }).success) {
    ctx.note(who, "cannotAfford", { seconds: dc * HOUR });
    return false;
  }
  ctx.changeCounter(who, "wealth", -rollWealthChange(ctx, who, dc, "roll.wealthLost"));
  return true;
}
