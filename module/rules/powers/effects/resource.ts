import { diceFormula, option } from "../../core/fields.ts";
import { amountOf } from "../../core/formula.ts";
import { ROUND } from "../../core/measures.ts";
import { type Cast, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { mend } from "../../mechanics/conditions/recovery.ts";
import { fillPool, poolsOf } from "../../mechanics/harm/pools.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { runningOf } from "../../model/characters/boosts.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** The mark that set a trigger off or, failing that, the one that this power has left on the target. */
export function ownMark(play: Play, cast: Cast): [bearer: string, mark: RunningMark] | undefined {
  const bearer = cast.mark ? partyOf(cast, "bearer") : cast.target;
  const character = play.get(bearer);
  const mark = [...poolsOf(character).filter(({ passive }) => passive), ...runningOf(character)].findLast(
    ({ id, power, cause }) =>
      cast.mark ? id === cast.mark.id : power && (power.id === cast.stamp?.power?.id || cause === cast.cause),
  );
  return mark && [bearer, mark];
}

export const resource = effectKind({
  fields: {
    resource: option("resource", ["health", "hitPoints", "conditions", "pool", "duration"]),
    amount: diceFormula("1"),
  },
  run(play, values, cast) {
    const { target, scope } = cast;
    const label = `resource.${values.resource}`;
    const amount = play.rollAmount(play.unique("resource"), amountOf(values.amount, scope), { label });
    if (values.resource === "pool" || values.resource === "duration") {
      const [bearer, mark] = ownMark(play, cast) ?? [];
      if (!bearer || !mark) return;
      if (values.resource === "duration" && mark.ends)
        play.edit(bearer, mark, { ends: [mark.ends[0] + amount * ROUND, mark.ends[1]] });
      const points = fillPool(play, bearer, mark, values.resource === "pool" ? amount : 0);
      cast.wake.found.pool = points;
      if (values.resource === "duration")
        play.secretNote(bearer, "extended", { power: mark.cause, seconds: amount * ROUND });
      else if (points !== (mark.points ?? 0))
        play.secretNote(bearer, "poolNow", { power: mark.cause, points });
      return;
    }
    if (values.resource === "conditions") mend(play, target, amount);
    else play.count(target, values.resource, amount);
    settleVitals(play, target);
  },
});
