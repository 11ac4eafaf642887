import type { Label } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { Activity, TaskTime } from "../../model/actions/action.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { TREES } from "../../model/conditions/table.ts";
import { COMMANDED, COMPELLED, CONTROLLED, type Hold, holdBy, ordersOn } from "../../model/minds/hold.ts";
import type { Course, Order } from "../../model/minds/order.ts";
import { fitsTurn } from "../actions/turn.ts";

/** The history entry for each action that a controller has picked. */
export const ORDERED = "ordered";

function strays({ course, subject }: Order, { attacks, targets = [], needs = [], takes }: Activity): boolean {
  // What takes no attention, such as a struggle against the hold itself, fits any course.
  const busy = takes !== undefined && needs.includes("attention");
  const moves = takes !== undefined && needs.includes("movement");
  const breaches: Readonly<Record<Course, boolean | undefined>> = {
    any: false,
    approach: false,
    attack: attacks && subject !== "" && targets.length > 0 && !targets.includes(subject),
    spare: attacks && targets.includes(subject),
    defend: attacks,
    flee: attacks === true || (busy && !moves),
    halt: attacks === true || busy || moves,
  };
  return breaches[course] === true;
}

/** Compelled gives the controller a move action each round, Controlled a move or a standard one, and Commanded all. */
function beyondHold(victim: Character, { tier }: Hold, takes: TaskTime): Reason | undefined {
  if (tier === COMMANDED) return undefined;
  const least = takes === "move" ? COMPELLED : takes === "standard" ? CONTROLLED : COMMANDED;
  if (tier < least) return { key: "holdTooWeak", slots: { needs: influenceLabel(least) } };
  return timesThisRound(victim, ORDERED) ? { key: "onePickARound", slots: {} } : undefined;
}

export const influenceLabel = (tier: number): Label => `condition.${TREES.influence[tier - 1] ?? ""}`;

/** Why the Influence tree or an order forbids something: to the one who is held, or to the controller who picks it. */
export function againstOrders(character: Character, activity: Activity): Reason | undefined {
  const { takes, orderedBy, reaction } = activity;
  const hold = orderedBy === undefined ? undefined : holdBy(orderedBy, character);
  if (orderedBy !== undefined && !hold) return { key: "noHold", slots: {} };
  const beyond = hold && beyondHold(character, hold, takes ?? "free");
  if (beyond) return beyond;
  // Spending too many actions is usually only noted, which would let both sides use the same one.
  const isShared = hold !== undefined || timesThisRound(character, ORDERED) > 0;
  if (takes && isShared && !fitsTurn(character, takes)) return { key: "actionsTaken", slots: {} };
  if (hold?.tier === COMMANDED || (reaction && !activity.attacks)) return undefined;
  const broken = ordersOn(character).find((order) => strays(order, activity));
  return broken && { key: "againstOrders", slots: { course: `courseRule.${broken.course}` } };
}
