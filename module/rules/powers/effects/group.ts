import { effectList } from "../../core/fields.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const GROUP_FIELDS = { effects: effectList() };

/** Lets several effects share one `when`, `to` or `radius`. */
export const groupEffect = effectKind({
  fields: GROUP_FIELDS,
  run: (ctx, { effects }, effectCtx) => ctx.rules.runEffects(ctx, effects, { ...effectCtx, shared: false }),
});
