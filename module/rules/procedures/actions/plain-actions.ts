import { readOption } from "../../core/input.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { conditionMarksOn } from "../../mechanics/conditions/marks.ts";
import { wakeUp } from "../../mechanics/conditions/rolls.ts";
import { checkCanPickUp } from "../../mechanics/gear/dropped-places.ts";
import { pickUpItem } from "../../mechanics/gear/dropping.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { removeMark } from "../../mechanics/marks/ongoing.ts";
import { noteTouch } from "../../mechanics/objects/contact.ts";
import { provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import type { Activity } from "../../model/actions/action.ts";

/** The plain actions that conditions count or call for. */
const PLAIN_ACTIONS = {
  move: { takes: "move", needs: ["body"] },
  standard: { takes: "standard", needs: [] },
  stand: { takes: "move", needs: ["body", "movement"] },
  pickUp: { takes: "move", needs: ["hands"] },
  rouse: { takes: "move", needs: ["body"] },
} as const satisfies Record<string, Activity>;

export interface ActIntent extends ActorIntent {
  readonly type: "act";
  readonly act: keyof typeof PLAIN_ACTIONS;
  /** The weapon to pick up. */
  readonly item?: string;
}

export const act: Procedure<ActIntent> = {
  quiet: true,

  validate(ctx, intent) {
    const act = readOption(intent.act, "field.action", keysOf(PLAIN_ACTIONS));
    if (act === "rouse") checkReach(ctx, intent.actor, intent.targets.slice(0, 1), "touch");
    return { ...intent, act, targets: act === "rouse" ? intent.targets.slice(0, 1) : [] };
  },

  heading: (_ctx, { act }) => ({ title: `act.${act}` }),

  open(ctx, { actor, act, item = "" }) {
    if (act === "pickUp") checkCanPickUp(ctx, actor, actor, item);
    takeAction(ctx, actor, PLAIN_ACTIONS[act]);
    ctx.note(actor, "takes", { action: `action.${PLAIN_ACTIONS[act].takes}` });
    if ((act === "stand" || act === "pickUp") && provokeAttacks(ctx, actor).stopped) return;
    if (act === "pickUp") pickUpItem(ctx, actor, item);
    for (const mark of act === "stand" ? conditionMarksOn(ctx, actor) : []) {
      if (mark.condition !== "prone") continue;
      if (mark.pinned && !mark.foreign) ctx.forbid("pinned", { condition: "condition.prone" });
      removeMark(ctx, actor, mark);
    }
  },

  target(ctx, { actor }, who) {
    noteTouch(ctx, actor, who);
    if (!wakeUp(ctx, who)) refuse("awake", { name: ctx.nameOf(who) });
  },
};
