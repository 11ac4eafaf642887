import type { Effect } from "../../core/fields.ts";
import type { Power } from "./power.ts";

/** The lists inside an effect. Stored lists are not cleaned, so they may hold nulls. */
export const listsIn = (effect: Effect | null): (readonly Effect[])[] =>
  Object.values(effect ?? {}).filter((value): value is Effect[] => Array.isArray(value));

/** Every effect in a list, at any depth. */
export const everyEffect = (effects: readonly (Effect | null)[]): Effect[] =>
  effects.flatMap((effect) => (effect ? [effect, ...listsIn(effect).flatMap(everyEffect)] : []));

/** A power's own effects and those of its evolutions, taken or not. */
export const topEffects = (power: Pick<Power, "effects" | "evolutions">): Effect[] =>
  [power, ...power.evolutions].flatMap(({ effects }) => effects);

/** What an effect's own fields say, without its lists. */
export const textsIn = (effect: Effect): string[] =>
  Object.values(effect).filter((value): value is string => typeof value === "string");

/** Every effect in a list, leaving out any that `counts` rejects, with all that it holds. */
export const effectsIn = (
  effects: readonly (Effect | null)[],
  counts: (effect: Effect) => boolean,
): Effect[] =>
  effects.flatMap((effect) =>
    effect && counts(effect) ? [effect, ...listsIn(effect).flatMap((list) => effectsIn(list, counts))] : [],
  );
