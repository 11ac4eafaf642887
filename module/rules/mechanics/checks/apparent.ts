import type { Label } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import { type Verdict, verdictOf } from "../../model/checks/check.ts";

/**
 * The part of a check's bonus against someone that its roller is shown but that counts for nothing, as from a charm that
 * has not taken. Only those who may see the other's sheet are told.
 */
export function apparentBonus(ctx: RowContext, who: string, trait?: string, other?: string): number {
  if (!other || !ctx.state.character(other)) return 0;
  const boosts = effectsInForce(ctx.get(who)).flatMap((mark) => mark.boosts ?? []);
  const amount = Math.max(
    0,
    ...boosts
      .filter(({ type, stat, versus }) => type === "apparent" && stat === trait && versus === other)
      .map(({ value }) => value),
  );
  if (amount) ctx.secretNote(other, "bonusIsApparent", { amount });
  return amount;
}

/** What the check just rolled comes to without that bonus. Its roller is shown the result that they expect. */
export function trueVerdict(
  ctx: RowContext,
  label: Label,
  apparent: number,
  other: string,
): Verdict | undefined {
  const roll = ctx.row.lines.find((line) => line.t === "roll" && !line.who && line.label === label);
  if (roll?.t !== "roll") return undefined;
  const verdict = verdictOf({ ...roll, parts: [...roll.parts, [label, -apparent]] });
  if (verdictOf(roll).success && !verdict.success) ctx.secretNote(other, "failsInTruth");
  return verdict;
}
