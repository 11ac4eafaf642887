import type { Effect } from "../../core/fields.ts";
import type { Action } from "../actions/action.ts";
import type { Affects, Area } from "../map/area.ts";
import type { Obscuring } from "../senses/lighting.ts";
import type { OngoingEffect } from "./mark.ts";

export const EVENTS = [
  "expiry",
  "overuse",
  "round",
  "action",
  "targeted",
  "attacked",
  "contact",
  "touched",
  "allyTargeted",
  "harming",
  "hurt",
  "afflicted",
  "saved",
  "attacking",
  "strikes",
  "power",
  "swayed",
  "checking",
  "checked",
  "treated",
  "moves",
  "option",
  "hitting",
  "charges",
  "missed",
  "wins",
  "opening",
] as const;
export type PowerEvent = (typeof EVENTS)[number];

/** Effects that wait on a mark for something to happen to its bearer. */
export interface Trigger {
  readonly on: PowerEvent;
  readonly effects: readonly Effect[];
  readonly name?: string;
  /** A formula, read when the event comes. */
  readonly provided?: string;
  /** A formula for the Health that it costs each time. */
  readonly energy?: string;
  readonly action?: Action;
  /** The bearer's player chooses whether to use it. */
  readonly asks?: boolean;
  /** Rounds between one time and the next. */
  readonly every?: number;
  /** An action that needs a target within this many feet. */
  readonly range?: number;
  /** An option for which a number up to this is chosen. */
  readonly most?: number;
  /** It takes the maker's action rather than the bearer's. */
  readonly directed?: boolean;
  /** The action is a blow with a weapon that the mark keeps in its bearer's hand. */
  readonly wielded?: boolean;
  /** It happens to its bearer, who need not be able to act. */
  readonly involuntary?: boolean;
}

export const GRANTS = [
  "feature",
  "proficiency",
  "classSkill",
  "kit",
  "guarded",
  "grip",
  "sluggish",
  "immunity",
  "flight",
  "glide",
  "wings",
  "ceiling",
  "course",
  "difficult",
  "stuck",
  "yielding",
  "incorporeal",
  "alert",
  "sense",
  "veil",
  "light",
  "beam",
  "secret",
  "relay",
  "form",
  "felt",
  "place",
  "fused",
  "eyeContact",
] as const;

export interface Grant {
  /** The one item that is fused, if not all. */
  readonly item?: string;
  readonly what: (typeof GRANTS)[number];
  readonly name?: string;
  /** How strong it is, where the GM has to judge that. */
  readonly amount?: number;
  /** A sense finds this character alone. */
  readonly versus?: string;
  /** A secret is plain to anyone within this many feet. */
  readonly within?: number;
}

/** An area that lasts, and acts on whoever comes into it. */
export interface Zone {
  readonly area: Area;
  readonly scene?: string;
  /** `user` moves with its maker; `summons` is the spaces where its constructs still stand. */
  readonly follows?: "user" | "summons";
  readonly affects: Affects;
  readonly obscures?: Obscuring;
  readonly effects: readonly Effect[];
}

/** Rounds between the turns on which a mark's triggers come. */
export const tickOf = ({ triggers = [] }: OngoingEffect): number | undefined => {
  const trigger = triggers.find(({ on }) => on === "round");
  return trigger && (trigger.every ?? 1);
};
