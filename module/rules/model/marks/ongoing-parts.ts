import type { Scope } from "../../core/formula.ts";
import type { EnergySource } from "../gear/energy-source.ts";
import type { Moment } from "../time/moment.ts";
import type { Boost } from "./boost.ts";
import type { Count } from "./counts.ts";
import type { Pool } from "./pool.ts";
import type { Grant, Trigger, Zone } from "./triggers.ts";

/** The use of a power that an ongoing effect comes from. */
export interface PowerOrigin {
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
  readonly feat?: boolean;
  /** What pays to keep it going, if not Health. */
  readonly source?: EnergySource;
  /** Its bearer knew the power when it began, so it ends if that item goes. */
  readonly known?: boolean;
}

/** Whose use an ongoing effect is part of, and what hangs on it. */
export interface Ownership {
  readonly power?: PowerOrigin;
  /** Who made it, when that is not its bearer. */
  readonly maker?: string;
  /** It lasts only while its maker lives, though it costs them nothing. */
  readonly willed?: boolean;
  /** It is a GM's quick effect. */
  readonly improvised?: boolean;
  /** It comes from an option that was taken with an action. */
  readonly optional?: boolean;
  /** The other characters that may have marks anchored to it. */
  readonly bearers?: readonly string[];
  /** Some of its bearers are constructs, and it ends with the last of them. */
  readonly summons?: boolean;
  /** On a construct: the character that bears its anchor. */
  readonly holder?: string;
  /** It lasts while its bearer is in this zone. */
  readonly inside?: { readonly maker: string; readonly zone: string };
}

/** What keeps an ongoing effect going. */
export interface Sustaining {
  readonly upkeep?: number;
  readonly concentration?: boolean;
  /** Rounds for which what is anchored to it lasts on, once it is no longer kept up. */
  readonly linger?: number;
  /** A surging power: the Will DC to control it, and the time at which it broke loose. */
  readonly wild?: { readonly dc: number; readonly since: number };
  /** The Climb DC to hang on when hurt. */
  readonly grip?: number;
}

/** What an ongoing effect does to its bearer's numbers. */
export interface Modifiers {
  /** It is in this weapon's ammunition, and bears only on its shots. */
  readonly weapon?: string;
  readonly boosts?: readonly Boost[];
  readonly grants?: readonly Grant[];
  readonly pool?: Pool;
  readonly points?: number;
  /** When its pool starts to work, if not at once. */
  readonly from?: Moment;
  /** The trait that its points have been drained from, and the rounds in which one returns. */
  readonly drains?: string;
  readonly returns?: number;
  /** The values that the formulas of its boosts and pool read, besides ratings. */
  readonly rated?: Scope;
  readonly counts?: readonly Count[];
}

/** What an ongoing effect does later, by itself or when something happens. */
export interface Behaviour {
  readonly triggers?: readonly Trigger[];
  readonly zone?: Zone;
  /** The values that its triggers and zone read. */
  readonly scope?: Scope;
  /** The time at which its round triggers next come, or a drained point next returns. */
  readonly tick?: number;
  /** Its first tick came in the round in which it began, so none comes in the round in which it ends. */
  readonly prompt?: boolean;
  /** Each tick is its bearer's fast healing or regeneration. */
  readonly heals?: boolean;
}
