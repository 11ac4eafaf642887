import type { Scope } from "../../core/formula.ts";

/** Formulas that are read at each roll, with the values that they took from the power. */
export interface BoostCondition {
  readonly provided: string;
  readonly amount: string;
  readonly scope: Scope;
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
  /** It has no value of its own, and counts only in the rolls for which this holds. */
  readonly condition?: BoostCondition;
  /** Its mark ends with the first roll that it counts in. */
  readonly once?: boolean;
}
