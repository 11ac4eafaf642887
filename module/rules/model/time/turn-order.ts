export interface TurnEntry {
  /** The combatant. */
  readonly id: string;
  /** Its character, if it has one. */
  readonly who?: string;
}

/** A combat's tracker, in order. */
export interface TurnOrder {
  readonly id: string;
  readonly round: number;
  /** The combatant whose turn it is. */
  readonly current?: string;
  readonly combatants: readonly TurnEntry[];
}
