import { formula, option } from "../../core/fields.ts";
import { valueOf } from "../../core/formula.ts";
import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { EXTRA_ACTIONS } from "../../mechanics/actions/turn.ts";
import { STRIDE } from "../../mechanics/actions/walking.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { opportunitiesAgainst, provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const TURN_FIELDS = {
  what: option("turnEffect", ["stride", "action", "provoke"]),
  amount: formula(),
};

/** With a DC, each enemy has to make a Reflex save to get its chance. */
function provoke(ctx: RowContext, who: string, dc: number): void {
  for (const { attacker } of opportunitiesAgainst(ctx, who)) {
    if (dc && !rollSave(ctx, attacker, "reflex", { dc, dcOf: who }).success) ctx.note(attacker, "tooSlow");
    else if (provokeAttacks(ctx, who, { from: attacker }).stopped) return;
  }
}

/** Changes what the target can do in this round, or what others can do to it. */
export const turnEffect = effectKind({
  fields: TURN_FIELDS,
  run(ctx, { what, amount }, { target, scope }) {
    const value = Math.max(0, valueOf(amount, scope));
    if (what === "provoke") provoke(ctx, target, value);
    else countThisRound(ctx, target, what === "stride" ? STRIDE : EXTRA_ACTIONS, { points: value || 1 });
  },
});
