import { effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { ACTIONS } from "../../model/actions/action.ts";
import { EVENTS, type Trigger } from "../../model/marks/triggers.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const TRIGGER_FIELDS = {
  on: option("trigger", EVENTS),
  name: text(),
  provided: formula(),
  energy: formula(),
  action: option("action", ["free", ...ACTIONS.filter((action) => action !== "free")]),
  asks: flag(),
  every: formula(),
  range: formula(),
  most: formula(),
  directed: flag(),
  wielded: flag(),
  involuntary: flag(),
  ...ROUNDS,
  passive: flag(),
  effects: effectList(),
};

export function triggerOf(values: Values<typeof TRIGGER_FIELDS>, scope: Scope): Trigger {
  const { on, effects, name, provided, energy, action, asks, every, range, directed, involuntary } = values;
  const texts = Object.entries({ name, provided, energy }).filter(([, value]) => !isBlank(value));
  const numbers = Object.entries({ every, range }).filter(([, value]) => !isBlank(value));
  return {
    on,
    effects,
    ...Object.fromEntries(texts),
    ...Object.fromEntries(numbers.map(([key, value]) => [key, Math.max(1, valueOf(value, scope))])),
    ...(!isBlank(values.most) && { most: Math.max(0, valueOf(values.most, scope)) }),
    ...(action !== "free" && { action }),
    ...(asks && { asks }),
    ...(directed && { directed }),
    ...(values.wielded && { wielded: true }),
    ...(involuntary && { involuntary }),
  };
}

export const triggerEffect = effectKind({
  fields: TRIGGER_FIELDS,
  run(ctx, values, effectCtx) {
    if (values.on === "overuse") {
      if (effectCtx.use?.overused) ctx.rules.runEffects(ctx, values.effects, { ...effectCtx, shared: false });
      return;
    }
    const mark = draftFor(ctx, effectCtx, values.rounds);
    mark.triggers = [...(mark.triggers ?? []), triggerOf(values, effectCtx.scope)];
    mark.scope = { ...mark.scope, ...effectCtx.scope };
  },
});
