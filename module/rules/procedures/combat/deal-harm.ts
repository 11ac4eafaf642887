import { amountOf, isBlank } from "../../core/formula.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { titled, type Intended, type Procedure } from "../../engine/procedure.ts";
import { harm } from "../../mechanics/harm/harm.ts";

/** Damage with no attack behind it: a fall, a trap, a macro. */
export interface HarmIntent extends Intended {
  readonly type: "harm";
  /** A number or dice, rolled once for all the targets. */
  readonly amount: string;
  readonly lethal: boolean;
  readonly critical?: boolean;
}

export const dealHarm: Procedure<HarmIntent> = {
  settle(_play, intent) {
    if (!intent.targets.length) refuse("nobody");
    const { dice, flat } = amountOf(intent.amount, {});
    if (isBlank(intent.amount) || (!dice.length && flat < 0))
      refuse("badAmount", { value: named(intent.amount) });
    return intent;
  },

  heading: titled("title.harm"),

  target(play, { amount: formula, lethal, critical }, who) {
    const amount = Math.max(0, play.rollAmount("damage", amountOf(formula, {}), { label: "part.damage" }));
    harm(play, who, { amount, lethal, critical });
  },
};
