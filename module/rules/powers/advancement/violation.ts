import type { Label } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";

/** A broken rule. It is advice, since the GM has the last word. */
export interface RuleViolation {
  /** `abilities`, `points` or `occupation`; the id of an ability, skill or item; or `<power>.<evolution>`. */
  readonly at: string;
  /** What it is about, where the reason does not say. */
  readonly of?: Label;
  readonly reason: Reason;
}
