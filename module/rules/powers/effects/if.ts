import { effectList, formula } from "../../core/fields.ts";
import { isMet } from "../../model/powers/choices.ts";
import { COMMON_FIELDS, effectKind } from "../runtime/effect-kind.ts";

export const IF_FIELDS = {
  test: formula(),
  then: effectList(),
  else: effectList(),
  regardless: COMMON_FIELDS.regardless,
};

/** Runs one list or the other. Most are resolved when the power is expanded, and never get here. */
export const ifEffect = effectKind({
  fields: IF_FIELDS,
  // Each effect inside decides for itself.
  outlastsSave: true,
  run(ctx, values, effectCtx) {
    const chosen = isMet(values.test, effectCtx.scope) ? values.then : values.else;
    const effects = values.regardless ? chosen.map((effect) => ({ ...effect, regardless: true })) : chosen;
    ctx.rules.runEffects(ctx, effects, { ...effectCtx, shared: false });
  },
});
