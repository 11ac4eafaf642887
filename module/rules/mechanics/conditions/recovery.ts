import { saveParts } from "../../model/characters/stats.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { roll } from "../checks/roll.ts";
import { stacksOf, UNSEEN, type ConditionMark } from "../../model/marks/mark.ts";
import { removeMark } from "../marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { tierOf } from "../../model/conditions/summary.ts";
import { conditionsOn, lowerTo } from "./marks.ts";
import { conditionOf } from "../../model/conditions/table.ts";

export const hasRecoveryCheck = ({ next, pinned }: ConditionMark): boolean => next !== undefined && !pinned;

export const keeperOfDc = (who: string, { cause }: ConditionMark): string =>
  cause === UNSEEN ? GM_ONLY : who;

/** Success ends a single condition. A tree loses a tier, and a stack an instance, for each degree. */
export function rollRecovery(play: Play, who: string, mark: ConditionMark): void {
  const { id, label, tier, tree } = conditionOf(mark);
  const parts = saveParts(play.get(who), mark.save ?? "fortitude");
  const { success, degrees } = roll(play, {
    who,
    kind: "recovery",
    name: id,
    label,
    parts,
    dc: mark.dc,
    dcOf: keeperOfDc(who, mark),
  });
  if (!success) return;
  if (tree && mark.tree) lowerTo(play, who, mark, tree, tier - degrees);
  else removeMark(play, who, mark, degrees);
}

/** Healing takes every Bruise before it touches anything worse, and then the worst first. */
export function mend(play: Play, who: string, count: number): void {
  const urgency = (mark: ConditionMark): number => (mark.condition === "bruised" ? Infinity : tierOf(mark));
  const mendable = conditionsOn(play, who)
    .filter((mark) => !mark.pinned && mark.held !== "hitPoints" && mark.condition !== "dead")
    .filter((mark) => !["status", "disruption"].includes(conditionOf(mark).family ?? ""))
    .sort((a, b) => urgency(b) - urgency(a) || 0);
  let left = count;
  for (const mark of mendable) {
    if (left > 0) removeMark(play, who, mark, left);
    left -= stacksOf(mark);
  }
}
