import { normalizeTyped } from "../../core/input.ts";

export const ENERGY_TYPES = ["acid", "cold", "electricity", "fire", "sonic"] as const;

const SYNONYMS: Readonly<Record<string, string>> = {
  concussion: "sonic",
  "sonic/concussion": "sonic",
  electric: "electricity",
  electrical: "electricity",
  lightning: "electricity",
};

function canonicalDamageType(typed: string): string {
  const word = normalizeTyped(typed).toLowerCase();
  return Object.hasOwn(SYNONYMS, word) ? (SYNONYMS[word] ?? word) : word;
}

/** The types in a list as people write it: "acid, fire", or "acid or fire". */
export const damageTypesIn = (list: string): string[] =>
  list
    .split(/[,;]|\s(?:and|or)\s/i)
    .map(canonicalDamageType)
    .filter(Boolean);
