import { normalizeTyped } from "../../core/input.ts";
import { memoizedText } from "../../core/memo.ts";

export const ENERGY_TYPES = ["acid", "cold", "electricity", "fire", "sonic"] as const;

export const PHYSICAL_TYPES: readonly string[] = [
  "physical",
  "bludgeoning",
  "slashing",
  "piercing",
  "ballistic",
  "falling",
];

/** What cannot be healed while its cause goes on. Exposure is to heat or cold. */
export const HARDSHIP_TYPES: readonly string[] = ["starvation", "thirst", "exposure"];

/** The body's own failing, which is neither a blow nor energy. */
export const DEPRIVATION_TYPES: readonly string[] = [...HARDSHIP_TYPES, "suffocation"];

const KNOWN = new Set([
  ...ENERGY_TYPES,
  ...PHYSICAL_TYPES,
  ...DEPRIVATION_TYPES,
  "energy",
  "poison",
  "mental",
]);

const SYNONYMS = new Map(
  Object.entries({
    concussion: "sonic",
    electric: "electricity",
    electrical: "electricity",
    lightning: "electricity",
    bludgeon: "bludgeoning",
    blunt: "bludgeoning",
    slash: "slashing",
    pierce: "piercing",
    fall: "falling",
    drowning: "suffocation",
  }),
);

const FILLER = /^(points?|of|damage|weapons?|attacks?)$/;

/** Several words are types only if all of them are known ones, so that cold iron is not cold. */
function typesInPhrase(phrase: string): string[] {
  const words = phrase.split(" ").filter(Boolean);
  const types = words.filter((word) => !FILLER.test(word)).map((word) => SYNONYMS.get(word) ?? word);
  return types.every((type) => KNOWN.has(type)) ? types : [words.join(" ")];
}

/** The types in a list as people write it: "acid, fire", "Slashing/Piercing" or "points of fire damage". */
export const damageTypesIn = memoizedText((list): string[] => {
  const phrases = normalizeTyped(list)
    .toLowerCase()
    .replace(/\.$/, "")
    .split(/[,;/&]| (?:and|or) /);
  return [...new Set(phrases.flatMap(typesInPhrase))];
});
