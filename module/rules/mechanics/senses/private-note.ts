import type { Slots } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";

/** Tells what a character has found out to its own player, and to the GM. */
export function privateNote(ctx: RowContext, who: string, key: string, slots?: Slots): void {
  ctx.explain(who, { t: "note", key, slots, secret: true, private: true });
}
