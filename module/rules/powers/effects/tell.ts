import { BENCHMARK_IDS } from "../../core/ap-benchmarks.ts";
import { flag, formula, option, text } from "../../core/fields.ts";
import { replaceSlots } from "../../core/formula-names.ts";
import { amountOf, valueOf } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const TELL_FIELDS = {
  text: { ...text(), slots: true },
  secret: flag(),
  measure: option("measure", ["none", ...BENCHMARK_IDS]),
  aps: formula(),
};

/** Puts a sentence on the card, with each formula in braces worked out. */
export const tellEffect = effectKind({
  fields: TELL_FIELDS,
  run(ctx, { text: told, secret, measure, aps }, { target, scope }) {
    const filled = replaceSlots(told, (formula) =>
      String(ctx.rollAmount(ctx.uniqueName("told"), amountOf(formula, scope))),
    );
    ctx.explain(target, {
      ...{ t: "note", key: "told", slots: { text: literalLabel(filled) } },
      ...(secret && { secret }),
      ...(measure !== "none" && { measure: [measure, valueOf(aps, scope)] }),
    });
  },
});
