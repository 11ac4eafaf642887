import { flag, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Cast, Draft } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { impose } from "../../mechanics/conditions/marks.ts";
import { type Grant, GRANTS } from "../../model/marks/triggers.ts";
import { formFault } from "../../model/powers/forms.ts";
import { levelFor } from "../../model/powers/levels.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { lastingOn, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { rememberFeeling } from "../use/felt.ts";

export const GRANT_FIELDS = {
  what: option("grant", GRANTS),
  name: text(),
  amount: formula(),
  ...ROUNDS,
  passive: flag(),
};

export const grantOf = ({ what, name, amount }: Values<typeof GRANT_FIELDS>, scope: Scope): Grant => ({
  what,
  ...(name.trim() && { name: name.trim() }),
  ...(what !== "flight" && !isBlank(amount) && { amount: valueOf(amount, scope) }),
});

/** Puts on one of the power's saved forms, which must be within its budget. */
function transform(play: Play, mark: Draft, name: string, { user, stamp, scope }: Cast): void {
  const power = play.get(user).build.powers.find(({ id }) => id === stamp?.power?.id);
  const form = power?.forms.find((saved) => saved.name === name);
  if (!power || !form) return;
  const fault = formFault(power, form, scope);
  if (fault) refuse(fault.key, { ...fault.slots, form: named(form.name) });
  for (const trait of form.traits) {
    if (trait.stat && trait.value)
      mark.boosts = [...(mark.boosts ?? []), { stat: trait.stat, value: trait.value }];
    else mark.grants = [...(mark.grants ?? []), { what: "feature", name: trait.name }];
  }
}

/** Lets the user copy those of the target's powers that have a name or group, as if they had been felt. */
function sense(play: Play, name: string, { user, target }: Cast): void {
  const source = play.get(target);
  for (const power of source.build.powers)
    if (!name.trim() || findId(name, [power.name, power.group]))
      rememberFeeling(play, user, target, power.id, Math.max(1, levelFor(power.ranks)));
}

export const grant = effectKind({
  fields: GRANT_FIELDS,
  run(play, values, cast) {
    if (values.what === "felt") {
      sense(play, values.name, cast);
      return;
    }
    const mark = lastingOn(play, cast, values.rounds);
    mark.grants = [...(mark.grants ?? []), grantOf(values, cast.scope)];
    if (values.what === "form") transform(play, mark, values.name, cast);
    if (values.what !== "flight") return;
    mark.boosts = [
      ...(mark.boosts ?? []),
      {
        stat: "flySpeed",
        value: valueOf(values.amount, cast.scope),
        type: "flight",
        ...ratedBy(values.amount, cast),
      },
    ];
    impose(play, cast.target, "flying", { cause: cast.cause, anchor: mark.id });
  },
});
