import { flag, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { findId, readOption } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext, OngoingDraft } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { addCondition } from "../../mechanics/conditions/marks.ts";
import { type Grant, GRANTS, type Trigger } from "../../model/marks/triggers.ts";
import { formError, type FormTrait } from "../../model/powers/forms.ts";
import { levelFor } from "../../model/powers/levels.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { SENSE_IDS } from "../../model/senses/table.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { recordFeltPower } from "../use/felt.ts";
import { memorizePlace } from "../use/journeys.ts";

export const GRANT_FIELDS = {
  what: option("grant", GRANTS),
  name: text(),
  amount: formula(),
  versus: option("party", ["anyone", "target"]),
  ...ROUNDS,
  passive: flag(),
};

export const grantOf = ({ what, name, amount }: Values<typeof GRANT_FIELDS>, scope: Scope): Grant => ({
  what,
  ...(name.trim() && { name: name.trim() }),
  ...(what !== "flight" && !isBlank(amount) && { amount: valueOf(amount, scope) }),
});

/** A form's claws or bite: a melee attack whose die has `value` faces. */
const naturalAttack = ({ name, value }: FormTrait): Trigger => ({
  ...{ on: "action", action: "standard", name, range: 5 },
  effects: [
    {
      ...{ kind: "roll", type: "attack", melee: true, bonus: "ranks + str" },
      success: [
        { kind: "damage", amount: `1d${Math.max(1, value)} + str`, damageType: "physical", least: "1" },
      ],
    },
  ],
});

/** Puts on one of the power's saved forms, which must be within its budget. */
function transform(
  ctx: RowContext,
  mark: OngoingDraft,
  name: string,
  { user, target, cause, markFields, scope }: EffectContext,
): void {
  const power = ctx.get(user).build.powers.find(({ id }) => id === markFields?.power?.id);
  const form = power?.forms.find((saved) => saved.name === name);
  if (!power || !form) return;
  const fault = formError(power, form, scope);
  if (fault) refuse(fault.key, { ...fault.slots, form: literalLabel(form.name) });
  for (const trait of form.traits) {
    if (trait.stat === "flySpeed" && trait.value > 0) {
      mark.grants = [...(mark.grants ?? []), { what: "flight" }, { what: "wings" }];
      mark.boosts = [...(mark.boosts ?? []), { stat: trait.stat, value: trait.value, type: "flight" }];
      addCondition(ctx, target, "flying", { cause, anchor: mark.id });
    } else if (trait.stat === "naturalWeapon")
      mark.triggers = [...(mark.triggers ?? []), naturalAttack(trait)];
    else if (trait.stat && trait.value)
      mark.boosts = [...(mark.boosts ?? []), { stat: trait.stat, value: trait.value }];
    else mark.grants = [...(mark.grants ?? []), { what: "feature", name: trait.name }];
  }
}

/** Lets the user copy those of the target's powers that have a name or group, as if they had been felt. */
function sense(ctx: RowContext, name: string, { user, target }: EffectContext): void {
  const source = ctx.get(target);
  for (const power of source.build.powers)
    if (!name.trim() || findId(name, [power.name, power.group]))
      recordFeltPower(ctx, user, target, power.id, Math.max(1, levelFor(power.ranks)));
}

export const grantEffect = effectKind({
  fields: GRANT_FIELDS,
  check({ what, name }) {
    if ((what === "sense" || what === "veil") && !name.startsWith("$"))
      readOption(name, "field.sense", SENSE_IDS);
  },
  run(ctx, values, effectCtx) {
    if (values.what === "place") {
      memorizePlace(ctx, effectCtx.target, valueOf(values.amount, effectCtx.scope));
      return;
    }
    if (values.what === "felt") {
      sense(ctx, values.name, effectCtx);
      return;
    }
    const mark = draftFor(ctx, effectCtx, values.rounds);
    const versus = values.versus === "target" && { versus: effectCtx.aimed ?? effectCtx.target };
    mark.grants = [...(mark.grants ?? []), { ...grantOf(values, effectCtx.scope), ...versus }];
    if (values.what === "form") transform(ctx, mark, values.name, effectCtx);
    if (values.what !== "flight") return;
    mark.boosts = [
      ...(mark.boosts ?? []),
      {
        stat: "flySpeed",
        value: valueOf(values.amount, effectCtx.scope),
        type: "flight",
        ...ratedBy(values.amount, effectCtx),
      },
    ];
    addCondition(ctx, effectCtx.target, "flying", { cause: effectCtx.cause, anchor: mark.id });
  },
});
