import { isVeiled } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { saveParts } from "../../model/characters/stats.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { conditionSummary, tierOf } from "../../model/conditions/summary.ts";
import { conditionOf, TREES } from "../../model/conditions/table.ts";
import { type ConditionMark, stacksOf } from "../../model/marks/mark.ts";
import { rollD20 } from "../checks/roll.ts";
import { removeMark } from "../marks/ongoing.ts";
import { conditionMarksOn, lowerTo } from "./marks.ts";

export const hasRecoveryCheck = ({ next, pinned }: ConditionMark): boolean => next !== undefined && !pinned;

export const dcOwnerOf = (who: string, { cause }: ConditionMark): string => (isVeiled(cause) ? GM_ONLY : who);

/** Success ends a single condition. A tree loses a tier, and a stack an instance, for each degree. */
export function rollRecovery(ctx: RowContext, who: string, mark: ConditionMark, leastFace?: number): void {
  const { id, label, tier, tree } = conditionOf(mark);
  const parts = saveParts(ctx.get(who), mark.save ?? "fortitude");
  const { success, degrees } = rollD20(ctx, {
    who,
    kind: "recovery",
    name: id,
    label,
    parts,
    leastFace,
    dc: mark.dc,
    dcOf: dcOwnerOf(who, mark),
  });
  if (!success) return;
  if (tree && mark.tree) lowerTo(ctx, who, mark, tree, tier - degrees);
  else removeMark(ctx, who, mark, degrees);
  // "Wounded ends" alone would read as good news for one who is also Dying.
  const held = tree ? conditionSummary(ctx.get(who)).tier(tree) : 0;
  if (tree && held >= tier) ctx.note(who, "still", { name: `condition.${TREES[tree][held - 1] ?? id}` });
}

/** Healing takes every Bruise before it touches anything worse, and then the worst first. */
export function healConditions(ctx: RowContext, who: string, count: number): void {
  const urgency = (mark: ConditionMark): number => (mark.condition === "bruised" ? Infinity : tierOf(mark));
  const mendable = conditionMarksOn(ctx, who)
    .filter((mark) => !mark.pinned && mark.held !== "hitPoints" && mark.condition !== "dead")
    .filter((mark) => !["status", "disruption"].includes(conditionOf(mark).family ?? ""))
    .sort((a, b) => urgency(b) - urgency(a) || 0);
  let left = count;
  for (const mark of mendable) {
    if (left > 0) removeMark(ctx, who, mark, left);
    left -= stacksOf(mark);
  }
}
