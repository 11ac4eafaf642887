import type { Effect } from "../../core/fields.ts";
import { lookupName } from "../../core/formula.ts";
import { everyEffect, textsIn } from "../../model/powers/effect-lists.ts";

const quoting = new WeakMap<Effect, boolean>();

function quotesChoice(effect: Effect | null): boolean {
  // A power that could not be expanded may hold anything.
  if (typeof effect !== "object" || !effect) return false;
  const quotes =
    quoting.get(effect) ??
    everyEffect([effect])
      .flatMap(textsIn)
      .some((text) => text.includes("$"));
  quoting.set(effect, quotes);
  return quotes;
}

/** Effects with each `$id` replaced by the word picked. Those that have none are not copied. */
export function withChoices(effects: readonly Effect[], words: ReadonlyMap<string, string>): Effect[] {
  const inBrackets = (_: string, id: string): string => `(${lookupName(words.get(id.toLowerCase()) ?? id)})`;
  const filled = (value: unknown): unknown => {
    if (Array.isArray(value)) return withChoices(value as Effect[], words);
    if (typeof value !== "string") return value;
    return words.get(value.trim().toLowerCase()) ?? value.replace(/\(\s*(\$\w+)\s*\)/g, inBrackets);
  };
  return effects.map((effect) =>
    quotesChoice(effect)
      ? (Object.fromEntries(Object.entries(effect).map(([name, value]) => [name, filled(value)])) as Effect)
      : effect,
  );
}
