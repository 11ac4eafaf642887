/** A number that a running power keeps, such as the missiles that it holds aloft. */
export interface Count {
  readonly name: string;
  readonly value: number;
  readonly most?: number;
}

interface Counting {
  readonly counts?: readonly Count[];
}

export const countOn = ({ counts }: Counting, name: string): Count | undefined =>
  counts?.find((count) => count.name === name);

export const withCount = (counts: readonly Count[] = [], count: Count): Count[] =>
  counts.some(({ name }) => name === count.name)
    ? counts.map((other) => (other.name === count.name ? count : other))
    : [...counts, count];

/** The counts as the names of formulas. */
export const countVariables = ({ counts = [] }: Counting): Record<string, number> =>
  Object.fromEntries(counts.map(({ name, value }) => [name, value]));
