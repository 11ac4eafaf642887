import { BENCHMARK_IDS } from "../../core/ap-benchmarks.ts";
import { flag, formula, option, text } from "../../core/fields.ts";
import { amountOf, type Scope, valueOf } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

const SLOT = /\{([^{}]*)\}/g;

export function checkSlots(told: string, scope: Scope): void {
  for (const [, formula = ""] of told.matchAll(SLOT)) amountOf(formula, scope);
}

/** Puts a sentence on the card, with each formula in braces worked out. */
export const tellEffect = effectKind({
  fields: {
    text: text(),
    secret: flag(),
    measure: option("measure", ["none", ...BENCHMARK_IDS]),
    aps: formula(),
  },
  run(ctx, { text: told, secret, measure, aps }, { target, scope }) {
    const filled = told.replace(SLOT, (_, formula: string) =>
      String(ctx.rollAmount(ctx.uniqueName("told"), amountOf(formula, scope))),
    );
    ctx.explain(target, {
      ...{ t: "note", key: "told", slots: { text: literalLabel(filled) } },
      ...(secret && { secret }),
      ...(measure !== "none" && { measure: [measure, valueOf(aps, scope)] }),
    });
  },
});
