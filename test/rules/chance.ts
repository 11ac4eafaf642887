import type { DiceWanted } from "../../module/rules/engine/row-context.ts";

/** A stream of choices and dice that follows from one seed. */
export function chance(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(options: readonly T[]) => options[below(options.length)];
  return {
    pick,
    dice: ({ count, faces }: DiceWanted) => Array.from({ length: count }, () => 1 + below(faces)),
  };
}
