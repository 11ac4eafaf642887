import { flag, formula, option, text } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { IMPOSABLE, inflict } from "../../mechanics/conditions/inflict.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { COURSES, orderFor } from "../../model/minds/order.ts";
import { draftFor, rollRounds, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Degrees from where the attack came to its target. */
export function directionOf({ state }: RowContext, effectCtx: EffectContext): number {
  const [from, to] = [partyOf(effectCtx, "bearer"), effectCtx.target].map(
    (who) => state.tokensOf(who).map(centreOf)[0],
  );
  const source = effectCtx.area ?? from;
  return source && to ? bearing(source, to) : 0;
}

export const CONDITION_FIELDS = {
  condition: option("condition", ["dazed", ...IMPOSABLE.filter((id) => id !== "dazed" && id !== "dead")]),
  ownCondition: text(),
  ...ROUNDS,
  tied: flag(),
  stacks: formula("1"),
  detail: text(),
  course: option("course", COURSES),
  untilSleep: flag(),
};

export const conditionEffect = effectKind({
  fields: CONDITION_FIELDS,
  run(ctx, values, effectCtx) {
    const { user, target, cause, scope, resisted } = effectCtx;
    const { rounds, tied, course } = values;
    inflict(ctx, target, values.ownCondition.trim() || values.condition, {
      ...resisted,
      by: user,
      cause,
      rounds: tied || isBlank(rounds) ? undefined : rollRounds(ctx, rounds, effectCtx),
      anchor: tied ? draftFor(ctx, effectCtx, rounds).id : undefined,
      stacks: Math.max(1, valueOf(values.stacks, scope)),
      detail: values.detail,
      order: course === "any" ? undefined : orderFor(course, course === "attack" ? "" : user),
      held: values.untilSleep ? "night" : undefined,
      attackRank: scope.ranks,
      direction: directionOf(ctx, effectCtx),
    });
  },
});
