import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { endEffect, ongoingOn } from "./ongoing.ts";

/** The fact that a construct's token is to go, once the row has no more need of it. */
const DISMISSED = "dismissed";

/** Ends the mark that keeps a construct in being. One placed by hand has none, and stays where it fell. */
export function destroy(ctx: RowContext, who: string): void {
  ctx.note(who, "destroyed");
  for (const mark of ongoingOn(ctx, who)) if (mark.holder) endEffect(ctx, who, mark);
}

export const dismissWithMark: RuleStep<[string, OngoingEffect]> = {
  name: "summons",
  run(ctx, who, { holder, anchor }) {
    if (!holder) return;
    ctx.defer(who, DISMISSED);
    const held = ctx.state.character(holder) && ongoingOn(ctx, holder).find(({ id }) => id === anchor);
    const stands = (one: string): boolean =>
      ctx.state.character(one)?.marks.some((mark) => "holder" in mark) ?? false;
    if (held && !held.bearers?.some(stands)) endEffect(ctx, holder, held);
  },
};

export const removeDismissed: RuleStep<[string, Readonly<Facts>]> = {
  name: "summons",
  run(ctx, who, facts) {
    const construct = facts[DISMISSED] ? ctx.state.character(who)?.build.summoned : undefined;
    if (construct) ctx.change(ctx.row.who, { t: "summon", construct, by: -1 });
  },
};
