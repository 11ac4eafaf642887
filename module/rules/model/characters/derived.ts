import type { Build, StatSource } from "./character.ts";

/** Works a value out once for as long as a character's build and marks stay the same. */
export function derivedFromStats<V>(compute: (stats: StatSource) => V): (stats: StatSource) => V {
  const latest = new WeakMap<StatSource["marks"], { readonly build: Build; readonly value: V }>();
  return (stats) => {
    const { build, marks } = stats;
    let known = latest.get(marks);
    if (known?.build !== build) latest.set(marks, (known = { build, value: compute(stats) }));
    return known.value;
  };
}
