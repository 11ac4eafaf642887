import { effectList } from "../../core/fields.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Lets several effects share one `when`, `to` or `radius`. */
export const group = effectKind({
  fields: { effects: effectList() },
  run: (play, { effects }, cast) => play.stage.rules.runEffects(play, effects, { ...cast, shared: false }),
});
