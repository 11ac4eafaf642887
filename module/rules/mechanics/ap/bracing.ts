import { whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { type Acting, type Procedure, titled } from "../../engine/procedure.ts";
import { Play } from "../../engine/row-context.ts";
import type { RunningMark } from "../../model/marks/mark.ts";
import { takeAction } from "../actions/limits.ts";
import { removeMark, runningOn, start, startForARound } from "../marks/ongoing.ts";
import { checkApPoints } from "./points.ts";

/** AP hero points set aside against the next action aimed at a character, or a round spent dodging. */
export interface DefendIntent extends Acting {
  readonly type: "defend";
  readonly ov?: number;
  readonly rv?: number;
  readonly dodge?: boolean;
}

type Points = Readonly<Record<"ov" | "rv", number>>;

const BRACED = "cause.braced";

const bracingOf = (play: Play, who: string): RunningMark | undefined =>
  runningOn(play, who).find(({ cause }) => cause === BRACED);

/** Spends what was set aside, up to the values that it doubles. */
export function brace(play: Play, who: string, most: Points): Points {
  const mark = bracingOf(play, who);
  const spend = (value: keyof Points): number => {
    const offered = mark?.boosts?.find(({ stat }) => stat === `${value}Points`)?.value ?? 0;
    return -play.count(who, "apPoints", -Math.min(offered, most[value]));
  };
  if (mark) removeMark(play, who, mark);
  return { ov: spend("ov"), rv: spend("rv") };
}

export const defend: Procedure<DefendIntent> = {
  settle(play, intent) {
    const ov = whole(intent.ov ?? 0, "stat.ovPoints", 0, LIMITS.bonus);
    const rv = whole(intent.rv ?? 0, "stat.rvPoints", 0, LIMITS.bonus);
    checkApPoints(play, intent.actor, ov + rv);
    if (!ov && !rv && !intent.dodge) refuse("noDefense");
    return { ...intent, ov, rv, targets: [] };
  },
  heading: titled("title.defend"),
  open(play, { actor, ov = 0, rv = 0, dodge }) {
    if (dodge) {
      takeAction(play, actor, { takes: "standard", needs: ["body", "movement"] });
      startForARound(play, actor, {
        cause: "cause.dodging",
        boosts: [
          { stat: "ovShift", value: 1 },
          { stat: "defense", value: 2, type: "dodge" },
        ],
      });
      play.note(actor, "dodges");
    }
    if (!ov && !rv) return;
    const earlier = bracingOf(play, actor);
    if (earlier) removeMark(play, actor, earlier);
    const boosts = [
      { stat: "ovPoints", value: ov },
      { stat: "rvPoints", value: rv },
    ];
    start(play, actor, { cause: BRACED, boosts: boosts.filter(({ value }) => value) });
    play.secretNote(actor, "braces", { ov, rv });
  },
};
