import type { Label } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { addCondition } from "./marks.ts";

/** The fact that a death leaves for the aftermath: 1 for a sudden one, 2 for one that was felt coming. */
export const DIED = "died";
export const LINGERING = 2;

export function die(
  ctx: RowContext,
  who: string,
  { cause, lingering }: { cause?: Label; lingering?: boolean },
): void {
  const aware = lingering && !conditionSummary(ctx.get(who)).has("unconscious");
  addCondition(ctx, who, "dead", { cause });
  ctx.defer(who, DIED, aware ? LINGERING : 1);
}
