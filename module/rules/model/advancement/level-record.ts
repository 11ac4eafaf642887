/** What a hero had bought just before taking a level, which is what taking it back returns to. */
export interface Purchases {
  readonly scores: Readonly<Record<string, number>>;
  /** Only skills with ranks are listed. */
  readonly skills: Readonly<Record<string, number>>;
  /** An evolution's id is listed once for each time that it was taken. */
  readonly powers: readonly {
    readonly id: string;
    readonly ranks: number;
    readonly evolutions: readonly string[];
  }[];
  readonly languages: readonly string[];
}

/** The record of one level that was taken on the sheet. */
export interface LevelRecord {
  /** The sum of the hero's class levels, with this one. */
  readonly level: number;
  readonly classId: string;
  /** Of several levels that were taken at once, only the first has this. */
  readonly before?: Purchases;
}
