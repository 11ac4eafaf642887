import { lookUp, type Names, SHARED } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { type EffectContext, emptyResults, type EventDetails } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { countVariables } from "../../model/marks/counts.ts";
import type { ArmedTrigger } from "../../model/marks/mark.ts";
import { ratingScope } from "../../model/ratings/ratings.ts";
import { causeFor } from "./effect-kind.ts";
import { targetVariables } from "./target-variables.ts";
import { DEFAULT_VARIABLES } from "./variables.ts";

const sharedNames = derivedFromStats((user): Names => {
  const ratings = ratingScope(user);
  return (name) => lookUp(ratings, name) ?? lookUp(DEFAULT_VARIABLES, name);
});

/** What the effects that wait on a mark, in a trigger or a zone, run with. */
export function markContext(
  ctx: RowContext,
  { bearer, mark }: Omit<ArmedTrigger, "trigger">,
  { target = bearer, other, incoming, damage, extras, wielded, variables, contact: met = {} }: EventDetails,
): EffectContext {
  const { id, cause, img, power, maker = bearer, since = 0, points = 0 } = mark;
  const user = ctx.state.character(maker) ? maker : bearer;
  const rounds = Math.round((ctx.get(bearer).now[0] - since) / ROUND);
  const scope = {
    [SHARED]: sharedNames(ctx.get(user)),
    ...mark.scope,

    ...targetVariables(ctx, bearer, target, user),
    rounds,
    pool: points,
    ...countVariables(mark),
    frommaker: Number(other === maker),
  };
  // A passive power has no mark for its effects to hang on.
  const anchor =
    target === bearer && !mark.passive && ctx.get(bearer).marks.some((held) => held.id === id)
      ? id
      : undefined;
  const contact = power?.telepathic ? met : undefined;
  return {
    user,
    target,
    bearer,
    other,
    firing: { mark, incoming, damage, extras, wielded },
    cause: causeFor(ctx, bearer, target, cause),
    contact,
    scope,
    markFields: { img, power, anchor },
    results: emptyResults({ ...variables }),
  };
}
