import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { march } from "../../mechanics/minds/march.ts";
import { provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import { COMMANDED, holdOn, orderUnder } from "../../model/minds/hold.ts";
import type { Order } from "../../model/minds/order.ts";

/** A move action that a controller picks: straight toward the target, or away. Its player cannot drag the token. */
export interface MarchIntent extends ActorIntent {
  readonly type: "march";
  readonly away?: boolean;
}

function fitsCourse({ course, subject }: Order, toward: string, away: boolean): boolean {
  if (!subject) return true;
  return course === "attack" || course === "approach"
    ? !away && toward === subject
    : away === (toward === subject);
}

export const marchOnOrder: Procedure<MarchIntent> = {
  validate(ctx, { type, actor, scene, overrule, orderedBy, targets, away }) {
    const [subject = refuse("noTarget")] = targets.filter((who) => who !== actor);
    if (!gapBetween(ctx, actor, subject)) refuse("marchNeedsMap", { name: ctx.nameOf(actor) });
    const hold = holdOn(ctx.get(actor));
    const order = hold && hold.tier < COMMANDED && orderUnder(hold);
    if (order && !fitsCourse(order, subject, away === true))
      ctx.forbid("againstOrders", { name: ctx.nameOf(actor), course: `courseRule.${order.course}` });
    return { type, actor, scene, overrule, orderedBy, targets: [subject], away: away === true };
  },

  heading: (_ctx, { away }) => ({ title: away ? "hold.away" : "hold.toward" }),

  open(ctx, { actor, targets: [subject = ""], away = false }) {
    takeAction(ctx, actor, { takes: "move", needs: ["body", "movement"] });
    if (!provokeAttacks(ctx, actor).stopped) march(ctx, actor, subject, away);
  },
};
