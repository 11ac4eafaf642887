import type { Gift } from "../ap/gift.ts";
import type { Tactics } from "../ap/tactics.ts";
import type { Save } from "../characters/traits.ts";
import type { Circumstances } from "../checks/attack.ts";
import type { Verdict } from "../checks/check.ts";
import { type Effect, type Fields, formula, option, readFields, type Values } from "../core/fields.ts";
import type { Scope } from "../core/formula.ts";
import type { Label } from "../core/parts.ts";
import { Damage, type Hit } from "../harm/hit.ts";
import type { Affects, Area } from "../map/area.ts";
import { type RunningMark, UNSEEN } from "../marks/mark.ts";
import type { Facts } from "../outcome/outcome.ts";
import type { Play } from "../outcome/play.ts";
import type { Contact } from "../telepathy/minds.ts";

/** A running mark that effects are still adding to. */
export type Draft = { -readonly [K in keyof RunningMark]: RunningMark[K] };

/** What the effects so far have left behind. */
export interface Wake {
  blocked?: boolean;
  /** What they have cancelled of the event that set them off. */
  negated?: "attack" | "critical";
  /** Values for later formulas, such as the margin of the last roll. */
  readonly found: Facts;
  readonly drafts: Map<string, { readonly bearer: string; readonly mark: Draft }>;
}

export const freshWake = (found: Facts = {}): Wake => ({ found, drafts: new Map() });

/** What a power or weapon carries to its target. A reflected one carries it back. */
export interface Payload {
  readonly effects: readonly Effect[];
  readonly save?: { readonly save: Save; readonly dc: number };
}

/** One use of a power or weapon, as it reaches one target. */
export interface Cast {
  readonly user: string;
  readonly target: string;
  /** Who was aimed at, where an effect has been turned on someone else. */
  readonly aimed?: string;
  readonly cause: Label;
  readonly scope: Scope;
  readonly wake: Wake;
  /** Goes on every mark that it leaves. */
  readonly stamp?: Pick<RunningMark, "img" | "power" | "anchor" | "inside">;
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
  readonly mark?: RunningMark;
  readonly bearer?: string;
  readonly other?: string;
  readonly incoming?: Payload & Pick<Cast, "cause" | "scope" | "charged">;
  /** The damage that is on its way to the bearer. */
  readonly damage?: Damage;
}

export const PARTIES = ["target", "user", "bearer", "other"] as const;
export type Party = (typeof PARTIES)[number];

export const partyOf = (cast: Cast, party: Party): string =>
  cast[party] ?? (party === "bearer" ? cast.user : cast.target);

/** Every effect has these as well as its own. */
export const COMMON_FIELDS = { when: formula(), to: option("party", PARTIES), radius: formula() };

export interface EffectKind {
  readonly fields: Fields;
  /** Whether it still runs after a successful save, to decide for itself. */
  readonly outlastsSave: boolean;
  readonly run: (play: Play, effect: Effect, cast: Cast, index: number) => void;
  /** Runs on the user's row, for what is done once for all targets. */
  readonly open?: (play: Play, effect: Effect, cast: Cast, index: number) => void;
}

type Runner<F extends Fields> = (play: Play, values: Values<F>, cast: Cast, index: number) => void;

export function effectKind<F extends Fields>(kind: {
  readonly fields: F;
  readonly outlastsSave?: boolean;
  readonly run: Runner<F>;
  readonly open?: Runner<F>;
}): EffectKind {
  const reading =
    (runner: Runner<F>): EffectKind["run"] =>
    (play, effect, cast, index) =>
      runner(play, readFields(kind.fields, effect), cast, index);
  return {
    fields: { ...kind.fields, ...COMMON_FIELDS },
    outlastsSave: kind.outlastsSave ?? false,
    run: reading(kind.run),
    open: kind.open && reading(kind.open),
  };
}

/** What a mark names as its cause. One left by a hidden attacker does not give its source away. */
export const causeFor = (play: Play, user: string, target: string, label: Label): Label =>
  user !== target && play.stage.table.isHidden(user) ? UNSEEN : label;
