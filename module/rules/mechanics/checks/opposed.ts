import { total } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { rollD20 } from "./roll.ts";

/** A check that has been rolled, for another to be rolled against it. */
export interface Opposition {
  readonly total: number;
  readonly modifier: number;
}

/** Rolls against another's check. A tie goes to the higher modifier, and then to the one who resists. */
export function rollOpposed(ctx: RowContext, check: Check, against: Opposition): Verdict {
  const dc = against.total + Number(against.modifier > total(check.parts));
  return rollD20(ctx, { ...check, dc, opposed: true });
}
