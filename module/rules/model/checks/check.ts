import { type Label, type Part, total } from "../../core/parts.ts";
import type { Taken } from "../challenges/challenges.ts";
import type { Contact } from "../telepathy/minds.ts";

/** Any `save` is a Resistance check. */
export type CheckKind =
  "ability" | "skill" | "save" | "attack" | "power" | "recovery" | "initiative" | "wealth" | "object";

/** All that decides a d20 roll apart from the die. */
export interface RollTerms {
  readonly kind: CheckKind;
  readonly label: Label;
  parts: Part[];
  dc?: number;
  /** Where the DC comes from, when it is more than one number. */
  dcParts?: Part[];
  /** The character whose secret the DC is, when that is not the one acting. */
  readonly dcOf?: string;
  /** The best that it can do is to fail by one degree. */
  impotent?: boolean;
  /** Any failure is the worst one possible. */
  helpless?: boolean;
  /** Its DC is another's total, on which a natural 20 earned nothing extra either. */
  readonly opposed?: boolean;
  /** The die counts as this, unrolled. */
  readonly fixed?: number;
  /** The percent chance that a success misses all the same. */
  readonly missChance?: number;
}

/** A d20 roll about to be made. The roll hooks may change its terms. */
export interface Check extends RollTerms {
  readonly who: string;
  /** Names its die. */
  readonly name: string;
  /** The ability, save or skill rolled. */
  readonly trait?: string;
  readonly against?: "damage" | "injury";
  /** What `using(name)` finds of it, besides its trait. */
  readonly tags?: readonly string[];
  readonly attack?: { readonly target: string; readonly melee: boolean; readonly close: boolean };
  /** Part of an active use of a power. */
  readonly withPower?: boolean;
  /** The character that it is made against, for bonuses that count against that one alone. */
  readonly versus?: string;
  readonly telepathy?: Contact & { readonly sender: boolean; readonly other: string };
  /** Surge points spent on the die. */
  readonly surged?: number;
  readonly challenges?: Taken;
  /** The one sense that a Notice check is made with. */
  readonly sense?: "sight" | "hearing";
  readonly effortLevels?: number;
  readonly spendsRisk?: boolean;
  /** The die is already known to show at least this, as for the check that ends a run of failures. */
  readonly leastFace?: number;
}

export interface D20Roll extends Readonly<RollTerms> {
  /** The recorded name of its die. */
  readonly die: string;
  readonly face: number;
  /** What the die counts as, when a hero point or a surge has made that more than its face. */
  readonly counts?: number;
  /** The other face of a hero point reroll. */
  readonly dropped?: number;
}

export interface Verdict {
  readonly total: number;
  readonly success: boolean;
  /** How far the total is above the DC; negative for every failure. */
  readonly margin: number;
  /** Degrees of success, or of failure as a negative number. */
  readonly degrees: number;
  /** The face, if it was rolled and counts as itself. */
  readonly natural?: number;
}

/** Far enough below any DC to reach the last row of every table. */
const WORST_MARGIN = -100;

const degreesOf = (margin: number): number =>
  margin >= 0 ? 1 + Math.floor(margin / 5) : Math.floor(margin / 5);

export function judgeRoll(terms: Readonly<RollTerms>, face: number, counts = face): Verdict {
  const result = counts + total(terms.parts);
  const natural = terms.fixed || counts !== face ? undefined : face;
  let margin = result - (terms.dc ?? result);
  let degrees = degreesOf(margin);
  if (terms.kind === "attack" || terms.kind === "save") {
    if (natural === 20) margin = Math.max(0, margin);
    if (natural === 1) margin = Math.min(-1, margin);
    degrees = degreesOf(margin);
  } else if (natural === 20 && !terms.opposed && terms.kind !== "wealth") {
    // There is no degree 0, so the step up from one degree of failure is a success.
    degrees = degrees === -1 ? 1 : degrees + 1;
    if (degrees > 0) margin = Math.max(0, margin);
  }
  if (terms.impotent && margin >= 0) [margin, degrees] = [-1, -1];
  if (terms.helpless && margin < 0) [margin, degrees] = [WORST_MARGIN, degreesOf(WORST_MARGIN)];
  return { total: result, success: margin >= 0, margin, degrees, natural };
}

export const verdictOf = (roll: D20Roll): Verdict => judgeRoll(roll, roll.face, roll.counts);

export const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** The chance of success, from 0 to 1. */
export function chanceOf(terms: Readonly<RollTerms>): number {
  const faces = terms.fixed ? [terms.fixed] : FACES;
  const successes = faces.filter((face) => judgeRoll(terms, face).success).length;
  return (successes * (100 - (terms.missChance ?? 0))) / (faces.length * 100);
}

export function raiseDc(check: RollTerms, part: Part): void {
  if (check.dc === undefined) {
    check.parts.push([part[0], -part[1]]);
    return;
  }
  check.dcParts = [...(check.dcParts ?? [["part.base", check.dc]]), part];
  check.dc += part[1];
}

/** Stands in for a character where a DC is the GM's alone to know. */
export const GM_ONLY = "gm";
