import type { Effect } from "../core/fields.ts";
import type { Scope } from "../core/formula.ts";
import type { Label, Part } from "../core/parts.ts";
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

/** Who an effect concerns. */
export interface Parties {
  readonly user: string;
  readonly target: string;
  /** Who was aimed at, where an effect has been turned on someone else. */
  readonly aimed?: string;
  /** Who bears the trigger that is running, and the other party to its event. */
  readonly bearer?: string;
  readonly other?: string;
}

/** The stats that a feat can add to one hit. */
export const HIT_STATS = ["damage", "damageDice", "damagePercent", "pierce", "critical"] as const;
export type HitExtras = Record<(typeof HIT_STATS)[number], Part[]>;

/** A weapon as one attack used it, so that another can be made in the same way. */
export interface Wielded {
  readonly item: string;
  readonly modifiers?: readonly Part[];
  readonly lethal?: boolean;
  readonly offHand?: boolean;
}

/** The last three follow from a hit, and so need no touch attack. */
export const EXTRA_ATTACKS = ["attack", "fullAttack", "trip", "topple", "grab", "latch"] as const;

/** An attack that a feat or power has earned for `who`. */
export interface ExtraAttack {
  readonly who: string;
  readonly target: string;
  readonly cause: Label;
  readonly what: (typeof EXTRA_ATTACKS)[number];
  readonly at: "target" | "another" | "adjacent";
  readonly opportunity: boolean;
  /** The name of the weapon to use, and a formula for damage in place of its own. Either may be empty. */
  readonly weapon: string;
  readonly instead: string;
  readonly wielded?: Wielded;
}

/** What the user settled for one use of a power. It is the same for every target. */
export interface UseTerms {
  readonly affects?: Affects;
  readonly overused?: boolean;
  /** The rounds for which it was charged, each of which adds its damage again. */
  readonly charged?: number;
  /** A formula for what it takes from a mental pool. */
  readonly wear?: string;
  /** For the attack rolls among its effects. */
  readonly circumstances?: Circumstances;
  /** Set when a surge is using the power: the surge points spent on its dice. */
  readonly surged?: number;
  /** What a weapon is made of. */
  readonly material?: string;

  /** For the attack rolls among its effects, such as a charge's bonus. */
  readonly modifiers?: readonly Part[];
  readonly wielded?: Wielded;
  readonly tactics?: Tactics;
  readonly gifts?: readonly Gift[];
}

/** How the effects reached their target. */
export interface Arrival {
  readonly hit?: Pick<Hit, "critical" | "finishing" | "melee" | "called">;
  readonly extras?: HitExtras;
  /** The target's save, when there was one. */
  readonly resisted?: { readonly save: Save; readonly dc: number; readonly verdict: Verdict };
  /** Who has been found to be in phase with the whole payload. */
  readonly reached?: string;
  readonly area?: Area;
  /** The user rolls its damage once, for every target. */
  readonly shared?: boolean;
  /** Set for a telepathic power. */
  readonly contact?: Contact;
}

/** What the marks that the effects leave have in common. */
export interface MarkDefaults {
  readonly markFields?: Pick<OngoingEffect, "img" | "power" | "anchor" | "inside" | "optional">;
  /** A formula for the rounds that they last, unless an effect has its own. */
  readonly duration?: string;
}

/** The trigger that is running: the mark that it waits on, and what is on its way to the bearer. */
export interface Firing {
  readonly mark: OngoingEffect;
  readonly incoming?: Payload & Pick<EffectContext, "cause" | "scope"> & Pick<UseTerms, "charged">;
  readonly damage?: Damage;
  /** The hit that is about to deal its damage, and the weapon of the attack that the event is about. */
  readonly extras?: HitExtras;
  readonly wielded?: Wielded;
  /** The maker acts through the bearer. */
  readonly directed?: boolean;
}

/** A list of effects, as it reaches one target. */
export interface EffectContext extends Parties, Arrival, MarkDefaults {
  readonly cause: Label;
  readonly scope: Scope;
  readonly results: EffectResults;
  readonly use?: UseTerms;
  readonly firing?: Firing;
}

export const PARTIES = ["target", "user", "bearer", "other"] as const;
export type Party = (typeof PARTIES)[number];

export const partyOf = (parties: Parties, party: Party): string =>
  parties[party] ?? (party === "bearer" ? parties.user : parties.target);

/** The particulars of an event. Its triggers act on the bearer unless it has a `target`. */
export interface EventDetails
  extends
    Pick<EffectContext, "other" | "contact">,
    Pick<Firing, "incoming" | "damage" | "extras" | "wielded"> {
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
