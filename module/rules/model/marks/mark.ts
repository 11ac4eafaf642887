import type { Scope } from "../../core/formula.ts";
import type { Label } from "../../core/parts.ts";
import type { Given, Received } from "../ap/gift.ts";
import type { Sphere } from "../ap/spheres.ts";
import type { Save } from "../characters/traits.ts";
import type { ComplexCondition } from "../conditions/table.ts";
import type { EnergySource } from "../gear/energy-source.ts";
import type { Moment } from "../time/moment.ts";
import type { Count } from "./counts.ts";
import type { Grant, Trigger, Zone } from "./triggers.ts";

interface MarkBase {
  readonly id: string;
  readonly cause?: Label;
  readonly ends?: Moment;
  /** The time of its next Recovery check, upkeep or save. */
  readonly next?: number;
  /** A GM's order that nothing but a GM removes it. */
  readonly pinned?: boolean;
  /** The running mark that it ends with. */
  readonly anchor?: string;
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
  /** Fatigue that no hero point can cancel. */
  readonly firm?: boolean;
  /** The time of the next Fortitude check against dying. */
  readonly deathCheck?: number;
  /** Degrees of failure counted toward dying. */
  readonly failures?: number;
}

export interface Boost {
  readonly stat: string;
  readonly value: number;
  /** Of several boosts of one type, only the best bonus and the worst penalty count. */
  readonly type?: string;
  /** Loses a point for each tenth of the pool that is gone. */
  readonly wears?: boolean;
  /** It counts only in rolls against this character. */
  readonly versus?: string;
  /** It counts only against these sorts of damage. */
  readonly only?: string;
  /** Kept when it reads a rating, so that it follows the rating. */
  readonly formula?: string;
}

export const LAYERS = [
  "field",
  "barrier",
  "absorption",
  "armor",
  "soak",
  "capacity",
  "mental",
  "power",
  "reserve",
] as const;
export type Layer = (typeof LAYERS)[number];

/** What a Recovery check does for a pool that comes just with a power. */
export const RECOVERIES = ["byCheck", "fully", "fullyAtFacility", "atFacility", "never"] as const;

export interface Pool {
  readonly layer: Layer;
  readonly capacity: number;
  /** The most that it takes off one hit. For armor this is its DR. */
  readonly perHit?: number;
  readonly perRound?: number;
  /** The sorts of damage that it stops; the rest passes through. */
  readonly only?: string;
  /** It lasts half as long again against these sorts of damage, and half as long against the rest. */
  readonly favours?: string;
  /** Being emptied does not end the power. */
  readonly stays?: boolean;
  /** Rounds before the power can be raised again once the pool has fallen. */
  readonly cooldown?: number;
  /** A save against this plus the damage keeps a critical hit from getting by. */
  readonly criticalDc?: number;
  /** The damage that a Damage Capacity takes, if not physical. */
  readonly sphere?: Sphere;
  readonly recovers?: (typeof RECOVERIES)[number];
  /** Its capacity's formula, kept when that reads a rating. */
  readonly formula?: string;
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

/** A power, effort, stance or surge that is under way. */
export interface OngoingEffect extends MarkBase {
  readonly cause: Label;
  readonly img?: string;
  readonly power?: {
    readonly id: string;
    readonly level: number;
    readonly ranks: number;
    readonly innate?: boolean;
    readonly descriptor?: string;
    readonly energy?: number;
    readonly telepathic?: boolean;
    readonly device?: string;
    /** It is measured in APs or is a transformation, so its level says nothing. */
    readonly unranked?: boolean;
    /** What pays to keep it going, if not Health. */
    readonly source?: EnergySource;
  };
  readonly upkeep?: number;
  readonly concentration?: boolean;
  readonly boosts?: readonly Boost[];
  readonly pool?: Pool;
  readonly points?: number;
  readonly counts?: readonly Count[];
  /** When its pool starts to work, if not at once. */
  readonly from?: Moment;
  readonly grants?: readonly Grant[];
  readonly triggers?: readonly Trigger[];
  readonly zone?: Zone;
  /** The values that its triggers and zone read, and the time at which it began. */
  readonly scope?: Scope;
  readonly since?: number;
  /** The time at which its round triggers next come, or a drained point next returns. */
  readonly tick?: number;
  /** Its first tick came in the round in which it began, so none comes in the round in which it ends. */
  readonly prompt?: boolean;
  /** The trait that its points have been drained from, and the rounds in which one returns. */
  readonly drains?: string;
  readonly returns?: number;
  /** Who made it, when that is not its bearer. */
  readonly maker?: string;
  /** The other characters that may have marks anchored to it. */
  readonly bearers?: readonly string[];
  /** Rounds for which what is anchored to it lasts on, once it is no longer kept up. */
  readonly linger?: number;
  /** On a construct: the character that bears its anchor. */
  readonly holder?: string;
  /** It lasts while its bearer is in this zone. */
  readonly inside?: { readonly maker: string; readonly zone: string };
  /** It stands for a power that works just by being known, and is never stored. */
  readonly passive?: boolean;
  readonly toll?: EffortCost;
  /** A surge that waits for the GM to play it out. */
  readonly surge?: Surge;
  /** A surging power: the Will DC to control it, and the time at which it broke loose. */
  readonly wild?: { readonly dc: number; readonly since: number };
  /** The Climb DC to hang on when hurt. */
  readonly grip?: number;
  /** The values that the formulas of its boosts and pool read, besides ratings. */
  readonly rated?: Scope;
  /** Its points are the rounds for which its power has been charged. */
  readonly charging?: boolean;
  /** The level of a power that waits for this to end. */
  readonly training?: { readonly power: string; readonly name: Label; readonly level: number };
  readonly gift?: Received;
  readonly given?: Given;
}

export type Mark = ConditionMark | OngoingEffect;

export const isCondition = (mark: Mark): mark is ConditionMark => "condition" in mark;
export const isOngoing = (mark: Mark): mark is OngoingEffect => !("condition" in mark);

export const stacksOf = (mark: Mark): number => (isCondition(mark) ? (mark.stacks ?? 1) : 1);

export const UNSEEN = "cause.unseen";
