import type { Character, StatSource } from "../characters/character.ts";
import { conditionSummary } from "../conditions/summary.ts";
import { isOngoing, type Mark, type OngoingEffect } from "../marks/mark.ts";
import type { Course, Order } from "./order.ts";

export const COMPELLED = 2;
export const CONTROLLED = 3;
export const COMMANDED = 4;

/** One character's control over another. */
export interface Hold {
  readonly mark: Mark;
  /** Of the Influence tree. A construct that has been taken over is Commanded. */
  readonly tier: number;
}

/** The mark of a construct that has run wild or been seized. */
export const takeoverOf = ({ marks }: Pick<StatSource, "marks">): OngoingEffect | undefined =>
  marks.filter(isOngoing).findLast(({ controller }) => controller !== undefined);

/** Only the worst tier counts, and of two at that tier the later. */
export function holdOn(victim: StatSource): Hold | undefined {
  const takeover = takeoverOf(victim);
  if (takeover) return { mark: takeover, tier: COMMANDED };
  const conditions = conditionSummary(victim);
  const tier = conditions.tier("influence");
  const mark = tier ? conditions.worst("influence").at(-1) : undefined;
  return mark && { mark, tier };
}

export function holdBy(controller: string, victim: StatSource): Hold | undefined {
  const hold = holdOn(victim);
  return hold?.mark.controller === controller ? hold : undefined;
}

export const orderUnder = ({ mark: { order }, tier }: Hold): Order | undefined =>
  order && order.least <= tier ? order : undefined;

/** What binds a character now. Commanded overrides the orders that come with no condition, such as a truce. */
export function ordersOn(victim: StatSource): Order[] {
  if (!victim.marks.some(({ order, controller }) => order ?? controller)) return [];
  const hold = holdOn(victim);
  const others = hold?.tier === COMMANDED ? [] : victim.marks.filter(isOngoing).map(({ order }) => order);
  return [hold && orderUnder(hold), ...others].filter((order) => order !== undefined);
}

/** Whether the controller can set a course. Below Commanded it is set once. */
export function isOpenToOrders(hold: Hold): boolean {
  const order = orderUnder(hold);
  return hold.tier === COMMANDED || !order || isUnaimed(order);
}

export const isUnaimed = (order: Order | undefined): boolean => order?.course === "attack" && !order.subject;

/** Running away and standing idle keep a victim from its own goals. */
export const tierForCourse = (course: Course): number =>
  course === "flee" || course === "halt" ? CONTROLLED : 1;

/** The start of the history entries by which a controller's sheet finds its victims. */
export const HOLDS = "holds:";

/** Those whom a character has taken hold of. Some may be free again. */
export const victimsOf = ({ deeds }: Character): string[] =>
  deeds.flatMap(({ what }) => (what.startsWith(HOLDS) ? what.slice(HOLDS.length) : []));
