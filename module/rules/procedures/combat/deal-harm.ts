import { amountOf, isBlank } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { harm } from "../../mechanics/harm/harm.ts";

/** Damage with no attack behind it: a fall, a trap, a macro. */
export interface HarmIntent extends BaseIntent {
  readonly type: "harm";
  /** A number or dice, rolled once for all the targets. */
  readonly amount: string;
  readonly lethal: boolean;
  readonly critical?: boolean;
}

export const dealHarm: Procedure<HarmIntent> = {
  validate(_ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const { dice, flat } = amountOf(intent.amount, {});
    if (isBlank(intent.amount) || (!dice.length && flat < 0))
      refuse("badAmount", { value: literalLabel(intent.amount) });
    return intent;
  },

  heading: titled("title.harm"),

  target(ctx, { amount: formula, lethal, critical }, who) {
    const amount = Math.max(0, ctx.rollAmount("damage", amountOf(formula, {}), { label: "part.damage" }));
    harm(ctx, who, { amount, lethal, critical });
  },
};
