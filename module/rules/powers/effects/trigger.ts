import { ACTIONS } from "../../model/actions/action.ts";
import { effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, valueOf, type Scope } from "../../core/formula.ts";
import { EVENTS, type Trigger } from "../../model/marks/triggers.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { lastingOn, ROUNDS } from "../runtime/drafts.ts";

export const TRIGGER_FIELDS = {
  on: option("trigger", EVENTS),
  name: text(),
  provided: formula(),
  energy: formula(),
  action: option("action", ["free", ...ACTIONS.filter((action) => action !== "free")]),
  asks: flag(),
  every: formula(),
  range: formula(),
  directed: flag(),
  ...ROUNDS,
  passive: flag(),
  headline: flag(),
  effects: effectList(),
};

export function triggerOf(values: Values<typeof TRIGGER_FIELDS>, scope: Scope): Trigger {
  const { on, effects, name, provided, energy, action, asks, every, range, directed } = values;
  const texts = Object.entries({ name, provided, energy }).filter(([, value]) => !isBlank(value));
  const numbers = Object.entries({ every, range }).filter(([, value]) => !isBlank(value));
  return {
    on,
    effects,
    ...Object.fromEntries(texts),
    ...Object.fromEntries(numbers.map(([key, value]) => [key, Math.max(1, valueOf(value, scope))])),
    ...(action !== "free" && { action }),
    ...(asks && { asks }),
    ...(directed && { directed }),
  };
}

export const trigger = effectKind({
  fields: TRIGGER_FIELDS,
  run(play, values, cast) {
    if (values.on === "overuse") {
      if (cast.overused) play.stage.rules.runEffects(play, values.effects, { ...cast, shared: false });
      return;
    }
    const mark = lastingOn(play, cast, values.rounds);
    mark.triggers = [...(mark.triggers ?? []), triggerOf(values, cast.scope)];
    mark.scope = { ...mark.scope, ...cast.scope };
  },
});
