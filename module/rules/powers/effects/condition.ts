import { flag, formula, option, text } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { type Cast, partyOf } from "../../engine/effect-context.ts";
import type { Play } from "../../engine/row-context.ts";
import { afflict, IMPOSABLE } from "../../mechanics/conditions/inflict.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { lastingOn, rollRounds, ROUNDS } from "../runtime/drafts.ts";
import { effectKind } from "../runtime/effect-kind.ts";

/** Degrees from where the attack came to its target. */
export function directionOf({ stage: { table } }: Play, cast: Cast): number {
  const [from, to] = [partyOf(cast, "bearer"), cast.target].map(
    (who) => table.piecesOf(who).map(centreOf)[0],
  );
  const source = cast.area ?? from;
  return source && to ? bearing(source, to) : 0;
}

export const condition = effectKind({
  fields: {
    condition: option("condition", ["dazed", ...IMPOSABLE.filter((id) => id !== "dazed" && id !== "dead")]),
    ownCondition: text(),
    ...ROUNDS,
    tied: flag(),
    stacks: formula("1"),
    detail: text(),
    untilSleep: flag(),
  },
  run(play, values, cast) {
    const { user, target, cause, scope, resisted } = cast;
    const { rounds, tied } = values;
    afflict(play, target, values.ownCondition.trim() || values.condition, {
      ...resisted,
      by: user,
      cause,
      rounds: tied || isBlank(rounds) ? undefined : rollRounds(play, rounds, cast),
      anchor: tied ? lastingOn(play, cast, rounds).id : undefined,
      stacks: Math.max(1, valueOf(values.stacks, scope)),
      detail: values.detail,
      held: values.untilSleep ? "night" : undefined,
      attackRank: scope.ranks,
      direction: directionOf(play, cast),
    });
  },
});
