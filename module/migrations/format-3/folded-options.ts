import { parseNumber } from "../../rules/core/input.ts";
import type { StoredSystem as Stored } from "../step.ts";
import { both, isOption, listIn, storedText } from "./stored-effects.ts";

/** A field as part of a longer formula. One that was left out had its initial value, and an empty one came to 0. */
function bracketed(stored: unknown): string {
  const formula = storedText(stored ?? "1") || "0";
  // Only a number that stands alone may be written as 1,000.
  const number = parseNumber(formula);
  return `(${Number.isInteger(number) ? String(number) : formula})`;
}

const GIVES = {
  power: "givesPowers",
  skill: "givesSkills",
  attribute: "givesAttributes",
  advantage: "givesAdvantages",
};

/** Four fields that each allowed a sort of gift become one condition. */
function bestow(effect: Stored): Stored {
  const fields = Object.values(GIVES);
  if (!fields.some((field) => field in effect)) return effect;
  const provided = Object.entries(GIVES)
    .map(([sort, field]) => `using(${sort}) && floor${bracketed(effect[field])}`)
    .join(" || ");
  return {
    ...Object.fromEntries(Object.entries(effect).filter(([name]) => !fields.includes(name))),
    provided,
  };
}

function drain({ extraRanks, ...effect }: Stored): Stored {
  if (!storedText(extraRanks)) return effect;
  const extra = `using(ability) ? 0 : floor${bracketed(extraRanks)}`;
  return { ...effect, amount: `${bracketed(effect.amount)} + (${extra})` };
}

/** `pinpoint` was blindsight with no limit. Its names stay as features, since any formula may ask `has` for them. */
export function withoutPinpoint(grant: Stored): Stored[] {
  if (!isOption(grant.what, "pinpoint")) return [grant];
  const unlimited = { ...grant };
  delete unlimited.amount;
  const names = ["Pinpoint", storedText(grant.name)].filter(Boolean);
  return [
    { ...unlimited, what: "sense", name: "blindsight" },
    ...names.map((name) => ({ ...unlimited, what: "feature", name })),
  ];
}

function grant(effect: Stored, choices: readonly Stored[]): Stored[] {
  const options = listIn(choices.find(({ id }) => isOption(effect.what, `$${storedText(id)}`))?.options);
  if (!options.some(({ id }) => isOption(id, "pinpoint"))) return withoutPinpoint(effect);
  return options.flatMap(({ id }) =>
    withoutPinpoint({ ...effect, what: id, when: both(effect.when, storedText(id)) }),
  );
}

/** An effect with its options of format 2 said by the general ones that took their place. */
export function withGeneralOptions(effect: Stored, choices: readonly Stored[]): Stored[] {
  if (isOption(effect.kind, "bestow")) return [bestow(effect)];
  if (isOption(effect.kind, "drain")) return [drain(effect)];
  return isOption(effect.kind, "grant") ? grant(effect, choices) : [effect];
}
