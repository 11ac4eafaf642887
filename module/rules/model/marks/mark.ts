import type { Label } from "../../core/parts.ts";
import type { Given, Received } from "../ap/gift.ts";
import type { Save } from "../characters/traits.ts";
import type { ComplexCondition } from "../conditions/table.ts";
import type { Attitude } from "../minds/attitude.ts";
import type { Order } from "../minds/order.ts";
import type { Moment } from "../time/moment.ts";
import type { Behaviour, Modifiers, Ownership, Sustaining } from "./ongoing-parts.ts";
import type { Trigger } from "./triggers.ts";

interface MarkBase {
  readonly id: string;
  readonly cause?: Label;
  /** The time at which it began, kept where a rule needs it. */
  readonly since?: number;
  readonly ends?: Moment;
  /** The time of its next Recovery check, upkeep or save. */
  readonly next?: number;
  /** A GM's order that nothing but a GM removes it. */
  readonly pinned?: boolean;
  /** The ongoing effect that it ends with. */
  readonly anchor?: string;
  /** Those whom it no longer fools, if it is a Hidden, a disguise or an illusion. */
  readonly noticedBy?: readonly string[];
  /** Who gives its bearer orders. For a construct that has run wild, that is the GM. */
  readonly controller?: string;
  readonly order?: Order;
}

/** One cause of one condition. */
export interface ConditionMark extends MarkBase {
  readonly condition: string;
  /** A GM's own condition carries its definition, so it outlives changes to the list. */
  readonly complex?: ComplexCondition;
  readonly stacks?: number;
  /** The sense lost, the trait weakened or the course of action forced. */
  readonly detail?: string;
  readonly save?: Save;
  readonly dc?: number;
  /** Imposed as a whole tree, so it is recovered from a tier at a time. */
  readonly tree?: boolean;
  /** What holds it in place of a Recovery check. */
  readonly held?: "hitPoints" | "exertion" | "night";
  /** A status that came from some other effect than ours, such as a module's. The rules leave it alone. */
  readonly foreign?: boolean;
  /** The other character in the grapple that it belongs to, and the scene on which they are locked together. */
  readonly partner?: string;
  readonly scene?: string;
  /** Fatigue that no hero point can cancel. */
  readonly firm?: boolean;
  /** The time of the next Fortitude check against dying. */
  readonly deathCheck?: number;
  /** Degrees of failure counted toward dying. */
  readonly failures?: number;
  /** What a Stealth check allows: feet in a turn, feet of open ground, and a time until which no cover is needed. */
  readonly sneak?: { readonly feet: number; readonly open: number; readonly unwatchedUntil?: number };
}

/** What an effort costs when it ends. */
export interface EffortCost {
  readonly fatigue: number;
  readonly lastDitch?: number;
  readonly firm?: boolean;
}

export interface Surge {
  readonly dc: number;
  readonly points: number;
}

/** A power, effort, stance or surge that is under way. Its own fields each serve one rule. */
export interface OngoingEffect extends MarkBase, Ownership, Sustaining, Modifiers, Behaviour {
  readonly cause: Label;
  readonly img?: string;
  /** It stands for a power that works just by being known, and is never stored. */
  readonly passive?: boolean;
  readonly toll?: EffortCost;
  /** A surge that waits for the GM to play it out. */
  readonly surge?: Surge;
  /** Its points are the rounds for which its power has been charged. */
  readonly charging?: boolean;
  /** What is added to its bearer's place in the tracker when it ends. */
  readonly initiativeShift?: number;
  /** The level of a power that waits for this to end. */
  readonly training?: { readonly power: string; readonly name: Label; readonly level: number };
  readonly gift?: Received;
  readonly given?: Given;
  /** An attitude to the party, in place of the one on the sheet. */
  readonly attitude?: Attitude;
}

/** Something that is on a character for a while. Each is stored as one ActiveEffect. */
export type Mark = ConditionMark | OngoingEffect;

export const isCondition = (mark: Mark): mark is ConditionMark => "condition" in mark;
export const isOngoing = (mark: Mark): mark is OngoingEffect => !("condition" in mark);

export const stacksOf = (mark: Mark): number => (isCondition(mark) ? (mark.stacks ?? 1) : 1);

export interface ArmedTrigger {
  readonly bearer: string;
  readonly mark: OngoingEffect;
  readonly trigger: Trigger;
}
