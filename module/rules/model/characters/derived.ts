import { memoized } from "../../core/memo.ts";
import type { Build, StatSource } from "./character.ts";

/** All that has been worked out from one build and one list of marks. */
interface Derived extends StatSource {
  readonly values: unknown[];
}

const derivedOf = memoized((build: Build) =>
  memoized((marks: StatSource["marks"]): Derived => ({ build, marks, values: [] })),
);

/** An action asks mostly about two characters, by turns. */
let latest: Derived | undefined;
let previous: Derived | undefined;

function valuesOf({ build, marks }: StatSource): unknown[] {
  if (latest?.marks === marks && latest.build === build) return latest.values;
  if (previous?.marks === marks && previous.build === build) return previous.values;
  previous = latest;
  latest = derivedOf(build)(marks);
  return latest.values;
}

let slots = 0;

/** Works a value out once for as long as a character's build and marks stay the same. */
export function derivedFromStats<V>(compute: (stats: StatSource) => V): (stats: StatSource) => V {
  const slot = slots++;
  return (stats) => (valuesOf(stats)[slot] ??= compute(stats)) as V;
}
