import { diceFormula, flag, option, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { PARTIES, partyOf } from "../../engine/effect-context.ts";
import { STATS } from "../../model/characters/boosts.ts";
import type { Figure } from "../../model/characters/character.ts";
import { statLabel } from "../../model/checks/rollable.ts";
import type { Boost } from "../../model/marks/mark.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { lastingOn, ROUNDS } from "../runtime/drafts.ts";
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
const statOf = ({ build }: Figure, { stat, trait }: Values<typeof MODIFIER_FIELDS>): string | undefined =>
  isBlank(trait)
    ? stat
    : (findId(trait, STATS) ?? build.powers.find(({ id, name }) => findId(trait, [id, name]))?.id);

export const modifier = effectKind({
  fields: MODIFIER_FIELDS,
  run(play, values, cast) {
    const { amount, versus, rounds } = values;
    const stat = statOf(play.get(cast.target), values);
    const value = play.rollAmount(play.unique("modifier"), amountOf(amount, cast.scope), {
      label: statLabel(values.stat),
    });
    if (!value || !stat) return;
    // With `to`, the cast's target is the one who gets it; `versus: target` means the one that was aimed at.
    const against =
      versus === "anyone"
        ? undefined
        : versus === "target"
          ? (cast.aimed ?? cast.target)
          : partyOf(cast, versus);
    const mark = lastingOn(play, cast, rounds);
    mark.boosts = [
      ...(mark.boosts ?? []),
      {
        ...boostOf({ ...values, stat }, value),
        ...ratedBy(amount, cast),
        ...(against && { versus: against }),
      },
    ];
  },
});
