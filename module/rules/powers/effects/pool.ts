import { flag, formula, option, text, type Values } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { keysOf } from "../../core/records.ts";
import { cooldownKey } from "../../mechanics/marks/ongoing.ts";
import { SPHERE_IDS } from "../../model/ap/spheres.ts";
import { historyOf } from "../../model/characters/history.ts";
import { WEAK_POINTS } from "../../model/checks/called-shots.ts";
import { LAYERS, type Pool, RECOVERIES } from "../../model/marks/pool.ts";
import { ratedBy } from "../../model/ratings/rescaling.ts";
import { draftFor, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

export const POOL_FIELDS = {
  layer: option("layer", LAYERS),
  points: formula("10"),
  start: formula(),
  perHit: formula(),
  perRound: formula(),
  only: text(),
  favours: text(),
  sphere: option("sphere", SPHERE_IDS),
  stays: flag(),
  cooldown: formula(),
  delay: formula(),
  criticalDc: formula(),
  natural: formula(),
  weakPoint: option("weakPoint", ["none", ...keysOf(WEAK_POINTS)]),
  ...ROUNDS,
  passive: flag(),
  recovers: option("recovers", RECOVERIES),
};

export function poolOf(values: Values<typeof POOL_FIELDS>, scope: Scope): Pool {
  const { layer, points, stays, sphere, recovers } = values;
  const numbers = (["perHit", "perRound", "cooldown", "criticalDc"] as const)
    .filter((name) => !isBlank(values[name]))
    .map((name) => [name, Math.max(0, valueOf(values[name], scope))] as const);
  const filters = (["only", "favours"] as const)
    .filter((name) => !isBlank(values[name]))
    .map((name) => [name, values[name].trim().toLowerCase()] as const);
  return {
    ...{ layer, capacity: Math.max(0, valueOf(points, scope)) },
    ...Object.fromEntries<number | string>([...numbers, ...filters]),
    ...(stays && { stays }),
    ...(values.weakPoint !== "none" && { weakPoint: values.weakPoint }),
    ...(valueOf(values.natural, scope) !== 0 && { natural: true }),
    ...(sphere !== "physical" && { sphere }),
    ...(recovers !== "byCheck" && { recovers }),
  };
}

export const poolEffect = effectKind({
  fields: POOL_FIELDS,

  run(ctx, values, effectCtx) {
    const { scope, target } = effectCtx;
    const made = poolOf(values, scope);
    const { capacity } = made;
    if (!capacity) return;
    const mark = draftFor(ctx, effectCtx, values.rounds);
    mark.pool = { ...made, ...ratedBy(values.points, effectCtx) };
    mark.points =
      (isBlank(values.start) ? capacity : Math.min(capacity, valueOf(values.start, scope))) || undefined;

    // Raised again after a fall, it takes effect some counts further down the initiative order.
    const bearer = ctx.get(target);
    const delay = valueOf(values.delay, scope);
    if (delay > 0 && bearer.fight && mark.power && historyOf(bearer, cooldownKey(mark.power.id)).length) {
      mark.from = [bearer.now[0], bearer.now[1] + delay];
      ctx.note(target, "comesUpAt", { power: mark.cause, initiative: Math.round(-mark.from[1]) });
    }
  },
});
