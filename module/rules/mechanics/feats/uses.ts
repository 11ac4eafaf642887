import type { Scope } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { FEAT_USED, heroPointCost, usesAllowed, usesLeft } from "../../model/powers/feat-uses.ts";
import { USE_PERIODS } from "../../model/powers/feat.ts";
import type { Power } from "../../model/powers/power.ts";

/** Takes one of a feat's uses, and its hero points. */
export function payForFeat(ctx: RowContext, who: string, feat: Power, scope: Scope): void {
  if (!feat.feat) return;
  const cost = heroPointCost(feat, scope);
  if (cost && ctx.card.orderedBy && who === ctx.card.actor) ctx.forbid("cannotObey");
  ctx.changeCounter(who, "heroPoints", -cost);
  if (usesAllowed(feat, scope) === Infinity) return;
  const until = ctx.get(who).now[0] + USE_PERIODS[feat.feat.per];
  addHistory(ctx, who, { what: FEAT_USED + feat.id, ...(until < Infinity && { until }) });
  ctx.secretNote(who, "usesLeft", {
    power: literalLabel(feat.name),
    left: usesLeft(ctx.get(who), feat, scope),
  });
}

/** A night's rest begins a new day. */
export function restoreDailyUses(ctx: RowContext, who: string): void {
  for (const { id, feat } of ctx.get(who).build.feats ?? [])
    if (feat?.per === "day") clearHistory(ctx, who, FEAT_USED + id);
}
