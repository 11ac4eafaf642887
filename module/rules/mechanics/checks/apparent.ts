import type { RowContext } from "../../engine/row-context.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";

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
