import { effectList } from "../../core/fields.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Lets several effects share one `when`, `to` or `radius`. */
export const groupEffect = effectKind({
  fields: { effects: effectList() },
  run: (ctx, { effects }, effectCtx) => ctx.rules.runEffects(ctx, effects, { ...effectCtx, shared: false }),
});
