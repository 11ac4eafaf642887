import { ROUND } from "../../core/measures.ts";
import { refuse } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { addCondition } from "../../mechanics/conditions/marks.ts";
import { startEffect } from "../../mechanics/marks/ongoing.ts";
import { areEnemies } from "../../mechanics/minds/sides.ts";
import { perceive } from "../../mechanics/senses/perception.ts";
import { isInSurpriseRound, SURPRISED, SURPRISING } from "../../model/actions/surprise.ts";
import { turnAt } from "../../model/time/moment.ts";

/** Makes this round a surprise round for the combatants that it targets. */
export interface SurpriseIntent extends BaseIntent {
  readonly type: "surprise";
  /** When left out, those who sense none of their enemies. */
  readonly unaware?: readonly string[];
}

function isUnaware(ctx: RowContext, who: string, combatants: readonly string[]): boolean {
  const [token] = ctx.state.tokensOf(who);
  const enemies = combatants.filter(
    (other) => token && ctx.state.tokensOf(other).some((one) => areEnemies(ctx, token, one)),
  );
  return enemies.length > 0 && !enemies.some((enemy) => perceive(ctx, who, enemy).located);
}

export const startSurpriseRound: Procedure<SurpriseIntent> = {
  forGm: always,

  validate(ctx, intent) {
    const { targets } = intent;
    if (!targets.length || targets.some((who) => !ctx.get(who).fight)) refuse("surpriseNeedsCombat");
    if (targets.some((who) => isInSurpriseRound(ctx.get(who)))) refuse("surpriseAlready");
    const unaware = targets.filter((who) => intent.unaware?.includes(who) ?? isUnaware(ctx, who, targets));
    if (!unaware.length || unaware.length === targets.length) refuse("noSurprise");
    return { ...intent, unaware };
  },

  heading: titled("tool.surprise"),

  target(ctx, { unaware }, who) {
    const surprised = unaware?.includes(who) ?? false;
    countThisRound(ctx, who, surprised ? SURPRISED : SURPRISING);
    ctx.note(who, surprised ? "surprised" : "surprising");
    if (!surprised) return;
    const clock = ctx.get(who);
    const { id } = startEffect(ctx, who, {
      cause: "cause.surprised",
      ends: turnAt(clock, clock.now[0] + ROUND, "start"),
    });
    addCondition(ctx, who, "flatfooted", { cause: "cause.surprised", anchor: id });
  },
};
