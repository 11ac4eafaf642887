import { diceFormula, option } from "../../core/fields.ts";
import { amountOf } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { unveiled } from "../../core/parts.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { healConditions } from "../../mechanics/conditions/recovery.ts";
import { fillPool, poolsOf } from "../../mechanics/harm/pools.ts";
import { restoreLife } from "../../mechanics/harm/restoring.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** The mark that set a trigger off or, failing that, the one that this power has left on the target. */
export function ownMark(
  ctx: RowContext,
  effectCtx: EffectContext,
  isWanted: (mark: OngoingEffect) => boolean = () => true,
): [bearer: string, mark: OngoingEffect] | undefined {
  const bearer = effectCtx.firing ? partyOf(effectCtx, "bearer") : effectCtx.target;
  const character = ctx.get(bearer);
  const mark = [...poolsOf(character).filter(({ passive }) => passive), ...ongoingOf(character)]
    .filter(isWanted)
    .findLast(({ id, power, cause }) =>
      effectCtx.firing
        ? id === effectCtx.firing.mark.id
        : power &&
          (power.id === effectCtx.markFields?.power?.id || unveiled(cause) === unveiled(effectCtx.cause)),
    );
  return mark && [bearer, mark];
}

export const RESOURCE_FIELDS = {
  resource: option("resource", [
    "health",
    "hitPoints",
    "conditions",
    "pool",
    "duration",
    "heroPoints",
    "wealth",
  ]),
  amount: diceFormula("1"),
};

export const resourceEffect = effectKind({
  fields: RESOURCE_FIELDS,
  run(ctx, values, effectCtx) {
    const { target, scope } = effectCtx;
    const label = `resource.${values.resource}`;
    const amount = ctx.rollAmount(ctx.uniqueName("resource"), amountOf(values.amount, scope), { label });
    if (values.resource === "pool" || values.resource === "duration") {
      const [bearer, mark] = ownMark(ctx, effectCtx) ?? [];
      if (!bearer || !mark) return;
      if (values.resource === "duration" && mark.ends)
        ctx.editMark(bearer, mark, { ends: [mark.ends[0] + amount * ROUND, mark.ends[1]] });
      const points = fillPool(ctx, bearer, mark, values.resource === "pool" ? amount : 0);
      if (!mark.counts || mark.pool) effectCtx.results.variables.pool = points;
      if (values.resource === "duration")
        ctx.secretNote(bearer, "extended", { power: mark.cause, seconds: amount * ROUND });
      else if (points !== (mark.points ?? 0))
        ctx.secretNote(bearer, "poolNow", { power: mark.cause, points });
      return;
    }
    if (values.resource === "heroPoints" || values.resource === "wealth") {
      ctx.changeCounter(target, values.resource, amount);
      return;
    }
    if (values.resource === "conditions") healConditions(ctx, target, amount);
    else restoreLife(ctx, target, values.resource, amount);
    settleVitals(ctx, target);
  },
});
