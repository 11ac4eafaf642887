import { diceFormula, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { amountOf, isBlank, type Scope } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { HIT_STATS, PARTIES, partyOf } from "../../engine/effect-context.ts";
import { STATS } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { statLabel } from "../../model/checks/rollable.ts";
import type { Boost } from "../../model/marks/boost.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { DEFAULT_VARIABLES, keptVariables } from "../runtime/variables.ts";

export const MODIFIER_FIELDS = {
  stat: option("stat", STATS),
  trait: text(),
  amount: diceFormula("1"),
  provided: formula(),
  only: text(),
  bonusType: option("bonusType", [
    "untyped",
    "boost",
    "equipment",
    "natural",
    "dodge",
    "deflection",
    "competence",
    "morale",
    "stacking",
    "apparent",
  ]),
  versus: option("party", ["anyone", ...PARTIES]),
  wears: flag(),
  once: flag(),
  ...ROUNDS,
  passive: flag(),
};

const boostOf = (
  { stat, bonusType, wears, once, only }: Values<typeof MODIFIER_FIELDS>,
  value: number,
): Boost => ({
  stat,
  value,
  ...(bonusType !== "untyped" && { type: bonusType }),
  ...(wears && { wears }),
  ...(once && { once }),
  ...(!isBlank(only) && { only }),
});

/** A `trait` stands in for the stat, and may be one of the target's powers or own skills. */
const statOf = (
  { build }: StatSource,
  { stat, trait }: Values<typeof MODIFIER_FIELDS>,
): string | undefined =>
  isBlank(trait)
    ? stat
    : (findId(trait, STATS) ??
      [...build.powers, ...build.ownSkills].find(({ id, name }) => findId(trait, [id, name]))?.id);

/** What a condition keeps of a scope. The names of play are left for each roll to give. */
function conditionOfModifier(
  { provided, amount }: Values<typeof MODIFIER_FIELDS>,
  scope: Scope,
): Pick<Boost, "condition"> {
  if (isBlank(provided)) return {};
  const names = [provided, amount]
    .flatMap(variablesIn)
    .filter((name) => !(name in DEFAULT_VARIABLES) && !/^(using|versus):/.test(name));
  const chosen: Scope = scope.chosen ? { chosen: scope.chosen } : {};
  return { condition: { provided, amount, scope: { ...keptVariables(names, scope, {}), ...chosen } } };
}

/** The boost that a modifier gives with no roll, as a passive one does. There is none if its trait names nothing. */
export function standingBoostOf(
  bearer: StatSource,
  values: Values<typeof MODIFIER_FIELDS>,
  scope: Scope,
): Boost[] {
  const stat = statOf(bearer, values);
  const value = isBlank(values.provided) ? amountOf(values.amount, scope).flat : 0;
  return stat ? [{ ...boostOf({ ...values, stat }, value), ...conditionOfModifier(values, scope) }] : [];
}

export const modifierEffect = effectKind({
  fields: MODIFIER_FIELDS,
  check({ provided, amount }) {
    if (!isBlank(provided) && /(?<![a-z])d[\d(]/i.test(amount)) refuse("conditionalDice");
  },
  run(ctx, values, effectCtx) {
    const { amount, versus, rounds } = values;
    const conditional = conditionOfModifier(values, effectCtx.scope);
    const stat = statOf(ctx.get(effectCtx.target), values);
    const value = conditional.condition
      ? 0
      : ctx.rollAmount(ctx.uniqueName("modifier"), amountOf(amount, effectCtx.scope), {
          label: statLabel(values.stat),
        });
    if (!(value || conditional.condition) || !stat) return;
    const hitStat = findId(stat, HIT_STATS);
    if (hitStat && value && effectCtx.firing?.extras && isBlank(rounds)) {
      effectCtx.firing.extras[hitStat].push([effectCtx.cause, value]);
      return;
    }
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
        ...(conditional.condition ? conditional : ratedBy(amount, effectCtx)),
        ...(against && { versus: against }),
      },
    ];
  },
});
