import { diceFormula, flag, option, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { PARTIES, partyOf } from "../../engine/effect-context.ts";
import { STATS } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { statLabel } from "../../model/checks/rollable.ts";
import type { Boost } from "../../model/marks/boost.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const MODIFIER_FIELDS = {
  stat: option("stat", STATS),
  trait: text(),
  amount: diceFormula("1"),
  only: text(),
  bonusType: option("bonusType", [
    "untyped",
    "boost",
    "equipment",
    "natural",
    "dodge",
    "deflection",
    "stacking",
  ]),
  versus: option("party", ["anyone", ...PARTIES]),
  wears: flag(),
  ...ROUNDS,
  passive: flag(),
};

export const boostOf = (
  { stat, bonusType, wears, only }: Values<typeof MODIFIER_FIELDS>,
  value: number,
): Boost => ({
  stat,
  value,
  ...(bonusType !== "untyped" && { type: bonusType }),
  ...(wears && { wears }),
  ...(!isBlank(only) && { only }),
});

/** A `trait` stands in for the stat, and may be one of the target's powers. */
const statOf = (
  { build }: StatSource,
  { stat, trait }: Values<typeof MODIFIER_FIELDS>,
): string | undefined =>
  isBlank(trait)
    ? stat
    : (findId(trait, STATS) ?? build.powers.find(({ id, name }) => findId(trait, [id, name]))?.id);

export const modifierEffect = effectKind({
  fields: MODIFIER_FIELDS,
  run(ctx, values, effectCtx) {
    const { amount, versus, rounds } = values;
    const stat = statOf(ctx.get(effectCtx.target), values);
    const value = ctx.rollAmount(ctx.uniqueName("modifier"), amountOf(amount, effectCtx.scope), {
      label: statLabel(values.stat),
    });
    if (!value || !stat) return;
    // With `to`, the context's target is the one who gets it; `versus: target` means the one that was aimed at.
    const against =
      versus === "anyone"
        ? undefined
        : versus === "target"
          ? (effectCtx.aimed ?? effectCtx.target)
          : partyOf(effectCtx, versus);
    const mark = draftFor(ctx, effectCtx, rounds);
    mark.boosts = [
      ...(mark.boosts ?? []),
      {
        ...boostOf({ ...values, stat }, value),
        ...ratedBy(amount, effectCtx),
        ...(against && { versus: against }),
      },
    ];
  },
});
