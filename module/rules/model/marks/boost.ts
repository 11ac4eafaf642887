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
