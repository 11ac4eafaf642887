import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { endEffect, ongoingOn } from "./ongoing.ts";

/** The fact that a construct's token is to go, once the row has no more need of it. */
const DISMISSED = "dismissed";

/** Ends the mark that keeps a construct in being. One placed by hand has none, and stays where it fell. */
export function destroy(ctx: RowContext, who: string): void {
  ctx.note(who, "destroyed");
  for (const mark of ongoingOn(ctx, who)) if (mark.holder) endEffect(ctx, who, mark);
}

export const dismiss = (ctx: RowContext, who: string): void => ctx.defer(who, DISMISSED);

export const hasConstructs = (state: WorkingState, { bearers = [] }: OngoingEffect): boolean =>
  bearers.some((who) => state.character(who)?.marks.some((mark) => "holder" in mark));

export const dismissWithMark: RuleStep<[string, OngoingEffect]> = {
  name: "summons",
  run(ctx, who, { holder, anchor }) {
    if (!holder) return;
    dismiss(ctx, who);
    const held = ctx.state.character(holder) && ongoingOn(ctx, holder).find(({ id }) => id === anchor);
    if (held && !hasConstructs(ctx.state, held)) endEffect(ctx, holder, held);
  },
};

export const removeDismissed: RuleStep<[string, Readonly<Facts>]> = {
  name: "summons",
  run(ctx, who, facts) {
    const construct = facts[DISMISSED] ? ctx.state.character(who)?.build.summoned : undefined;
    // A copy's record still names the original's token.
    const piece = construct && { ...construct.piece, id: who, who };
    if (piece) ctx.change(ctx.row.who, { t: "summon", construct: { ...construct, piece }, by: -1 });
  },
};
