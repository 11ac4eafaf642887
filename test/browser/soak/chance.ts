/** A seeded generator of numbers from 0 up to 1. It closes over nothing, so its text runs in a page too. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Chance {
  readonly next: () => number;

  constructor(seed: number) {
    this.next = seeded(seed);
  }

  below = (count: number) => Math.floor(this.next() * count);
  pick = <T>(options: readonly T[]): T => options[this.below(options.length)]!;
}
