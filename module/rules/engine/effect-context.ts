import type { Effect } from "../core/fields.ts";
import type { Scope } from "../core/formula.ts";
import type { Label } from "../core/parts.ts";
import type { Gift } from "../model/ap/gift.ts";
import type { Tactics } from "../model/ap/tactics.ts";
import type { Save } from "../model/characters/traits.ts";
import type { Verdict } from "../model/checks/check.ts";
import type { Circumstances } from "../model/checks/circumstances.ts";
import type { Damage, Hit } from "../model/harm/hit.ts";
import type { Affects, Area } from "../model/map/area.ts";
import type { OngoingEffect } from "../model/marks/mark.ts";
import type { Contact } from "../model/telepathy/minds.ts";
import type { Facts } from "./outcome.ts";

/** An ongoing effect that is still being put together, and is not yet on its bearer. */
export type OngoingDraft = { -readonly [K in keyof OngoingEffect]: OngoingEffect[K] };

/** Results of the earlier effects in a list, which later ones can read. */
export interface EffectResults {
  blocked?: boolean;
  /** What they have cancelled of the event that set them off. */
  negated?: "attack" | "critical";
  /** Values for later formulas, such as the margin of the last roll. */
  readonly variables: Facts;
  readonly drafts: Map<string, { readonly bearer: string; readonly mark: OngoingDraft }>;
}

export const emptyResults = (variables: Facts = {}): EffectResults => ({ variables, drafts: new Map() });

/** What a power or weapon carries to its target. A reflected one carries it back. */
export interface Payload {
  readonly effects: readonly Effect[];
  readonly save?: { readonly save: Save; readonly dc: number };
}

/** One use of a power or weapon, as it reaches one target. */
export interface EffectContext {
  readonly user: string;
  readonly target: string;
  /** Who was aimed at, where an effect has been turned on someone else. */
  readonly aimed?: string;
  readonly cause: Label;
  readonly scope: Scope;
  readonly results: EffectResults;
  /** Goes on every mark that it leaves. */
  readonly markFields?: Pick<OngoingEffect, "img" | "power" | "anchor" | "inside">;
  /** A formula for the rounds that its marks last, unless an effect has its own. */
  readonly duration?: string;
  /** The target's save, when there was one. */
  readonly resisted?: { readonly save: Save; readonly dc: number; readonly verdict: Verdict };
  readonly hit?: Pick<Hit, "critical" | "finishing" | "melee">;
  readonly area?: Area;
  readonly affects?: Affects;
  /** The user rolls its damage once, for every target. */
  readonly shared?: boolean;
  readonly overused?: boolean;
  /** The rounds for which it was charged, each of which adds its damage again. */
  readonly charged?: number;
  /** Set for a telepathic power. */
  readonly contact?: Contact;
  readonly wear?: string;
  /** What the user said of this use, for the attack rolls among its effects. */
  readonly circumstances?: Circumstances;
  readonly tactics?: Tactics;
  readonly gifts?: readonly Gift[];
  /** For a trigger: the mark that it waits on, who bears that, and the other party to the event. */
  readonly mark?: OngoingEffect;
  readonly bearer?: string;
  readonly other?: string;
  readonly incoming?: Payload & Pick<EffectContext, "cause" | "scope" | "charged">;
  /** The damage that is on its way to the bearer. */
  readonly damage?: Damage;
}

export const PARTIES = ["target", "user", "bearer", "other"] as const;
export type Party = (typeof PARTIES)[number];

export const partyOf = (effectCtx: EffectContext, party: Party): string =>
  effectCtx[party] ?? (party === "bearer" ? effectCtx.user : effectCtx.target);

/** The particulars of an event. Its triggers act on the bearer unless it has a `target`. */
export interface EventDetails extends Pick<EffectContext, "other" | "incoming" | "contact" | "damage"> {
  readonly target?: string;
  readonly variables?: Readonly<Facts>;
  /** The marks to try, if not all of the bearer's. */
  readonly marks?: readonly OngoingEffect[];
}

export interface Invocation {
  readonly only?: string;
  /** One of the user's powers by id or name, or another's as `owner|power|level`. */
  readonly power: string;
  readonly level?: number;
  readonly ranks?: number;
  readonly pays: boolean;
}
