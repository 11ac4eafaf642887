import { forget, rememberThisRound } from "../../engine/history.ts";
import { conditionsOn } from "../../mechanics/conditions/marks.ts";
import { wake } from "../../mechanics/conditions/rolls.ts";
import { oneOf } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { keysOf } from "../../core/records.ts";
import { dropped } from "../../model/gear/weapon.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { removeMark } from "../../mechanics/marks/ongoing.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";
import { takeAction, WALKED, type Demand } from "../../mechanics/actions/limits.ts";

/** The plain actions that conditions count or call for. */
const PLAIN_ACTIONS = {
  walk: { takes: "move", needs: ["body", "movement"] },
  move: { takes: "move", needs: ["body"] },
  standard: { takes: "standard", needs: [] },
  stand: { takes: "move", needs: ["body"] },
  pickUp: { takes: "move", needs: ["hands"] },
  rouse: { takes: "move", needs: ["body"] },
} as const satisfies Record<string, Demand>;

export interface ActIntent extends Acting {
  readonly type: "act";
  readonly act: keyof typeof PLAIN_ACTIONS;
  /** The weapon to pick up. */
  readonly item?: string;
}

export const act: Procedure<ActIntent> = {
  quiet: true,

  settle(play, intent) {
    const act = oneOf(intent.act, "field.action", keysOf(PLAIN_ACTIONS));
    if (act === "rouse") checkReach(play, intent.actor, intent.targets.slice(0, 1), "touch");
    return { ...intent, act, targets: act === "rouse" ? intent.targets.slice(0, 1) : [] };
  },

  heading: (_play, { act }) => ({ title: `act.${act}` }),

  open(play, { actor, act, item = "" }) {
    takeAction(play, actor, PLAIN_ACTIONS[act]);
    if (act === "walk") rememberThisRound(play, actor, WALKED);
    else play.note(actor, "takes", { action: `action.${PLAIN_ACTIONS[act].takes}` });
    if (act === "pickUp") forget(play, actor, dropped(item));
    for (const mark of act === "stand" ? conditionsOn(play, actor) : []) {
      if (mark.condition !== "prone") continue;
      if (mark.pinned && !mark.foreign) play.forbid("pinned", { condition: "condition.prone" });
      removeMark(play, actor, mark);
    }
  },

  target(play, _intent, who) {
    if (!wake(play, who)) refuse("awake", { name: play.nameOf(who) });
  },
};
