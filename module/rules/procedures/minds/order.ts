import { readOption } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { endEffect, ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { noteOrder, payForHold } from "../../mechanics/minds/holds.ts";
import { influenceLabel } from "../../mechanics/minds/obedience.ts";
import { loyaltyOf } from "../../mechanics/minds/sides.ts";
import { conditionOf } from "../../model/conditions/table.ts";
import { isCondition, isOngoing } from "../../model/marks/mark.ts";
import {
  COMMANDED,
  type Hold,
  holdBy,
  isOpenToOrders,
  isUnaimed,
  orderUnder,
  tierForCourse,
} from "../../model/minds/hold.ts";
import { type Course, COURSES, type Order, orderFor } from "../../model/minds/order.ts";

/** A controller sets a course for the first target, or lets it go. The second is whom the course is about. */
export interface OrderIntent extends ActorIntent {
  readonly type: "order";
  readonly course: Course | "release";
  readonly text?: string;
}

const LONGEST_TEXT = 200;

/** Refuses unless the hold stands and its controller is fit to use it. */
export function checkHold(ctx: RowContext, controller: string, victim: string): Hold {
  const hold = holdBy(controller, ctx.get(victim)) ?? refuse("noHold", { name: ctx.nameOf(victim) });
  checkCanAct(ctx, controller, { needs: ["mind"] });
  return hold;
}

function orderOf(
  ctx: RowContext,
  hold: Hold,
  course: Course,
  { actor, targets, text = "" }: OrderIntent,
): Order {
  const [victim = "", subject = actor] = targets;
  // One who mistakes an ally for an enemy attacks it of its own accord.
  const betrays =
    course === "attack" && loyaltyOf(ctx, victim) === loyaltyOf(ctx, subject) && !isUnaimed(orderUnder(hold));
  return { ...orderFor(course, subject), text, least: betrays ? COMMANDED : tierForCourse(course) };
}

function release(ctx: RowContext, victim: string, { mark }: Hold): void {
  if (mark.pinned)
    ctx.forbid("pinned", { condition: isCondition(mark) ? conditionOf(mark).label : mark.cause });
  const power = isOngoing(mark) ? mark : ongoingOn(ctx, victim).find(({ id }) => id === mark.anchor);
  if (power && !power.pinned) endEffect(ctx, victim, power);
  else removeMark(ctx, victim, mark);
  ctx.note(victim, "holdReleased");
}

export const giveOrder: Procedure<OrderIntent> = {
  validate(ctx, asked) {
    const { type, actor, scene, overrule } = asked;
    const course = readOption(asked.course, "field.course", [...COURSES, "release"]);
    const text = typeof asked.text === "string" ? asked.text.trim() : "";
    const [victim = refuse("noTarget")] = asked.targets;
    const intent = { type, actor, scene, overrule, course, text, targets: asked.targets.slice(0, 2) };
    const hold = checkHold(ctx, actor, victim);
    if (course === "release") return { ...intent, targets: [victim] };
    const name = ctx.nameOf(victim);
    if (text.length > LONGEST_TEXT) refuse("textTooLong", { what: "field.orderText", max: LONGEST_TEXT });
    if (course === "any" && !text) refuse("orderNeedsWords");
    if (!isOpenToOrders(hold)) ctx.forbid("courseIsSet", { name });
    const { least } = orderOf(ctx, hold, course, intent);
    if (least > hold.tier) ctx.forbid("holdTooWeak", { name, needs: influenceLabel(least) });
    return intent;
  },

  heading: (_ctx, { course }) => ({ title: course === "release" ? "hold.release" : "title.order" }),

  target(ctx, intent, who) {
    const { actor, course, targets } = intent;
    const hold = who === targets[0] && holdBy(actor, ctx.get(who));
    if (!hold) return;
    if (course === "release") {
      release(ctx, who, hold);
      return;
    }
    const order = orderOf(ctx, hold, course, intent);
    payForHold(ctx, actor, who);
    // What a GM has let through binds all the same.
    ctx.editMark(who, hold.mark, { order: { ...order, least: Math.min(order.least, hold.tier) } });
    noteOrder(ctx, who, order);
  },
};
