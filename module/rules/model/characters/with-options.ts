import type { OngoingEffect } from "../marks/mark.ts";
import type { Build, Character } from "./character.ts";

/** By the name of each option that is taken with an action, its number: 1 for one that is only on or off. */
export type ChosenOptions = Readonly<Record<string, number>>;

const builds = new WeakMap<readonly OngoingEffect[], { plain: Build; build: Build }>();

/** A character with the modifiers that count for one action alone. They are never stored. */
export function withOptions(character: Character, effects: readonly OngoingEffect[]): Character {
  const { build: plain } = character;
  let known = builds.get(effects);
  if (known?.plain !== plain)
    builds.set(
      effects,
      (known = { plain, build: { ...plain, passives: [...(plain.passives ?? []), ...effects] } }),
    );
  return { ...character, build: known.build };
}
