import type { Inputs } from "../cards/resolve.ts";
import type { DiceWanted } from "../engine/row-context.ts";

export type Roller = Inputs["roll"];

const GOLDEN = 0x9e3779b9;

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** Numbers from 0 up to 1. Each fight has a stream of its own, so it does not matter who plays it, or when. */
export function randomStream(seed: number, fight: number): () => number {
  let state = scramble(scramble(seed) ^ scramble(fight + GOLDEN));
  return () => scramble((state = (state + GOLDEN) | 0)) / 2 ** 32;
}

export const fairDice =
  (random: () => number): Roller =>
  ({ count, faces }) => {
    const thrown: number[] = [];
    while (thrown.length < count) thrown.push(1 + Math.floor(random() * faces));
    return thrown;
  };

/** Faces that add up to a standard deviation above or below their mean. The two totals average to the mean exactly. */
export function typicalFaces({ count, faces }: DiceWanted, high: boolean): number[] {
  const mean = (count * (faces + 1)) / 2;
  const above = Math.min(count * faces, Math.round(mean + Math.sqrt((count * (faces ** 2 - 1)) / 12)));
  const sum = high ? above : 2 * mean - above;
  return Array.from({ length: count }, (_, index) => Math.floor((sum + index) / count));
}
