import { findId } from "../../core/input.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Verdict } from "../../model/checks/check.ts";
import { CONDITION_IDS, TREE_IDS } from "../../model/conditions/table.ts";
import { dropWeapon, heldWeaponOf } from "../gear/dropping.ts";
import { addCondition, addConditionTier, type ConditionTerms } from "./marks.ts";
import { push } from "./push.ts";

/** All that an attack can impose: a condition by name, or a whole tree. */
export const IMPOSABLE = [...CONDITION_IDS, ...TREE_IDS] as const;

export interface InflictionTerms extends ConditionTerms {
  /** The failed Resistance check. Without one, a tree gives its first tier and a push its full force. */
  readonly verdict?: Verdict;
  readonly attackRank?: number;
  readonly direction?: number;
}

export function inflict(ctx: RowContext, who: string, what: string, assault: InflictionTerms = {}): void {
  const { verdict, attackRank = 0, direction = 0, ...terms } = assault;
  const tree = findId(what, TREE_IDS);
  const condition = findId(what, CONDITION_IDS);
  if (tree) addConditionTier(ctx, who, tree, Math.min(4, -(verdict?.degrees ?? -1)), terms);
  else if (condition === "disarmed") dropWeapon(ctx, who, heldWeaponOf(ctx.get(who)));
  else if (condition === "pushed")
    push(ctx, who, terms.by ?? who, { failedBy: -(verdict?.margin ?? -Infinity), attackRank, direction });
  else addCondition(ctx, who, what, terms);
}
