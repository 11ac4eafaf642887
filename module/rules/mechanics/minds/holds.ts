import { SCENE } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory, clearHistory, countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { historyOf } from "../../model/characters/history.ts";
import { isCondition } from "../../model/marks/mark.ts";
import { CONTROLLED, holdBy, holdOn, HOLDS, orderUnder, victimsOf } from "../../model/minds/hold.ts";
import type { Order } from "../../model/minds/order.ts";
import { isOffPlayersMap } from "../senses/perception.ts";
import { ORDERED } from "./obedience.ts";

/** Lets a controller's sheet find a new victim, and forgets those who are free again. */
export function recordHold(ctx: RowContext, controller: string, victim: string): void {
  const character = ctx.state.character(controller);
  if (!character) return;
  const known = victimsOf(character);
  for (const who of known)
    if (who !== victim && !ctx.state.character(who)?.marks.some((mark) => mark.controller === controller))
      clearHistory(ctx, controller, HOLDS + who);
  if (!known.includes(victim)) addHistory(ctx, controller, { what: HOLDS + victim });
}

/** A hero pays a hero point for each later scene in which a Controlled or Commanded NPC serves them. */
export function payForHold(ctx: RowContext, controller: string, who: string): void {
  const victim = ctx.get(who);
  const hero = ctx.get(controller);
  const hold = holdBy(controller, victim);
  const [time] = victim.now;
  const paid = `served:${controller}`;
  if (!hold || hold.tier < CONTROLLED || time - (hold.mark.since ?? time) < SCENE) return;
  if (hero.build.powerLevel !== null || victim.build.powerLevel === null || victim.build.construct) return;
  if (historyOf(victim, paid).length) return;
  if (!ctx.changeCounter(controller, "heroPoints", -1))
    refuse("holdNeedsHeroPoint", { name: ctx.nameOf(who), controller: ctx.nameOf(controller) });
  addHistory(ctx, who, { what: paid, until: time + SCENE });
  ctx.note(controller, "heroPoint", { use: "heroUse.control" });
}

/** Says on the card what course a character is held to. */
export function noteOrder(ctx: RowContext, who: string, { course, subject, text }: Order): void {
  const isKnown = ctx.state.character(subject) && !isOffPlayersMap(ctx.state, subject);
  ctx.note(who, `order.${course}`, { subject: isKnown ? ctx.nameOf(subject) : "hold.someone" });
  if (text) ctx.note(who, "orderWords", { text: literalLabel(text) });
}

/** Counts an action that a controller has picked, or else reminds the table of the hold. */
export function noteInfluence(ctx: RowContext, who: string, orderedBy: string | undefined): void {
  const hold = holdOn(ctx.get(who));
  if (orderedBy) {
    payForHold(ctx, orderedBy, who);
    countThisRound(ctx, who, ORDERED);
    ctx.note(who, "obeys", {
      name: isOffPlayersMap(ctx.state, orderedBy) ? "hold.someone" : ctx.nameOf(orderedBy),
    });
  } else if (hold && isCondition(hold.mark)) {
    const { detail } = hold.mark;
    const order = orderUnder(hold);
    ctx.note(who, `influence${hold.tier}`, { course: detail ? literalLabel(detail) : "part.statedCourse" });
    if (order && !detail) noteOrder(ctx, who, order);
  }
}
