import { readInteger } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { type ActorIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { RowContext } from "../../engine/row-context.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { checkCanAct } from "../actions/can-act.ts";
import { takeAction } from "../actions/limits.ts";
import { ongoingOn, removeMark, startEffect, startEffectForARound } from "../marks/ongoing.ts";
import { checkApPoints } from "./points.ts";

/** AP hero points set aside against the next action aimed at a character, or a round spent dodging. */
export interface DefendIntent extends ActorIntent {
  readonly type: "defend";
  readonly ov?: number;
  readonly rv?: number;
  readonly dodge?: boolean;
}

type Points = Readonly<Record<"ov" | "rv", number>>;

const BRACED = "cause.braced";

const bracingOf = (ctx: RowContext, who: string): OngoingEffect | undefined =>
  ongoingOn(ctx, who).find(({ cause }) => cause === BRACED);

/** Spends what was set aside, up to the values that it doubles. */
export function spendBracedPoints(ctx: RowContext, who: string, most: Points): Points {
  const mark = bracingOf(ctx, who);
  const spend = (value: keyof Points): number => {
    const offered = mark?.boosts?.find(({ stat }) => stat === `${value}Points`)?.value ?? 0;
    return -ctx.changeCounter(who, "apPoints", -Math.min(offered, most[value]));
  };
  if (mark) removeMark(ctx, who, mark);
  return { ov: spend("ov"), rv: spend("rv") };
}

export const defend: Procedure<DefendIntent> = {
  validate(ctx, intent) {
    const ov = readInteger(intent.ov ?? 0, "stat.ovPoints", 0, LIMITS.bonus);
    const rv = readInteger(intent.rv ?? 0, "stat.rvPoints", 0, LIMITS.bonus);
    checkCanAct(ctx, intent.actor);
    checkApPoints(ctx, intent.actor, ov + rv);
    if (!ov && !rv && !intent.dodge) refuse("noDefense");
    return { ...intent, ov, rv, targets: [] };
  },
  heading: titled("title.defend"),
  open(ctx, { actor, ov = 0, rv = 0, dodge }) {
    if (dodge) {
      takeAction(ctx, actor, { takes: "standard", needs: ["body", "movement"] });
      startEffectForARound(ctx, actor, {
        cause: "cause.dodging",
        boosts: [
          { stat: "ovShift", value: 1 },
          { stat: "defense", value: 2, type: "dodge" },
        ],
      });
      ctx.note(actor, "dodges");
    }
    if (!ov && !rv) return;
    const earlier = bracingOf(ctx, actor);
    if (earlier) removeMark(ctx, actor, earlier);
    const boosts = [
      { stat: "ovPoints", value: ov },
      { stat: "rvPoints", value: rv },
    ];
    startEffect(ctx, actor, { cause: BRACED, boosts: boosts.filter(({ value }) => value) });
    ctx.secretNote(actor, "braces", { ov, rv });
  },
};
