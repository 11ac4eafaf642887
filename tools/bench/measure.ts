import type { Rig } from "./rig.ts";

export interface Figure {
  /** What this figure is, where its measure has several. */
  readonly of?: string;
  readonly shown: string;
  readonly value: number;
  /** The target. A figure without one is only reported. */
  readonly most?: number;
}

export interface Measure {
  readonly name: string;
  /** It only counts, and mostly waits, so it is taken at the same time as others of its kind. */
  readonly onlyCounts?: boolean;
  readonly take: (rig: Rig) => Promise<Figure[]>;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
