import { LOOKUPS } from "./functions.ts";
import { memoizedText } from "./memo.ts";

/** A call with one bare name in its brackets, a call's own name, a quoted choice, or a name. */
const TOKEN = new RegExp(
  String.raw`\b(${LOOKUPS.join("|")})\s*\(\s*(\$?\w+)\s*\)|\$\w+|(?<![\w.])([a-z]\w*)\b(?!\s*\()`,
  "gi",
);

/** A formula with its variables rewritten. Functions, and the names that lookups take, are left alone. */
export const replaceVariables = (formula: string, replace: (name: string) => string | undefined): string =>
  formula.replace(TOKEN, (token, _lookup, _name, variable?: string) =>
    variable ? (replace(variable.toLowerCase()) ?? token) : token,
  );

/** The keys of a scope that a formula reads: `level`, or `has:prone` for `has(prone)`. */
export const variablesIn = memoizedText((formula): readonly string[] =>
  [...formula.toLowerCase().matchAll(TOKEN)].flatMap(([, lookup, name = "", variable]) =>
    lookup ? `${lookup}:${name}` : (variable ?? []),
  ),
);

const SLOT = /\{([^{}]*)\}/g;

/** A sentence with each formula in braces replaced, braces and all. */
export const replaceSlots = (sentence: string, replace: (formula: string) => string): string =>
  sentence.replace(SLOT, (_, formula: string) => replace(formula));

export const slotsIn = (sentence: string): string[] =>
  [...sentence.matchAll(SLOT)].map(([, formula = ""]) => formula);
