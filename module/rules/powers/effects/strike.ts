import { diceFormula, flag, option, text } from "../../core/fields.ts";
import { EXTRA_ATTACKS, partyOf } from "../../engine/effect-context.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const STRIKE_FIELDS = {
  what: option("strikeWhat", EXTRA_ATTACKS),
  at: option("strikeAt", ["target", "another", "adjacent"]),
  opportunity: flag(),
  weapon: text(),
  instead: diceFormula(""),
};

/** Has the bearer make an extra melee attack, with the weapon of the attack that led to it if there was one. */
export const strikeEffect = effectKind({
  fields: STRIKE_FIELDS,
  run(ctx, values, effectCtx) {
    const { target, cause, firing } = effectCtx;
    ctx.rules.makeExtraAttack(ctx, {
      ...values,
      who: partyOf(effectCtx, "bearer"),
      target,
      cause,
      wielded: firing?.wielded,
    });
  },
});
