/** Far above real play. Past these, an action is refused and changes nothing. */
export const LIMITS = {
  /** With its named values written out. */
  formulaLength: 1000,
  formulaNesting: 20,
  dice: 999,
  faces: 1000,
  amount: 1_000_000,
  bonus: 1000,
  effectNesting: 8,
  effects: 100,
  /** The effects run and dice rolled for one target, which nested repeats would multiply without end. */
  steps: 5000,
  targets: 1000,
  summons: 200,
  /** A construct's width, in spaces. */
  across: 50,
  /** Triggers and powers setting each other off. */
  chain: 6,
} as const;

/** The most ranks or APs that can be stored. */
export const MOST_RANKS = 100;
