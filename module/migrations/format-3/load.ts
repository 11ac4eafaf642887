import type { MigrationStep } from "../step.ts";

/** The keys that every whole character of format 2 has. An update seldom has them all. */
export const FORMAT_2_KEYS = [
  "abilities",
  "skills",
  "ownSkills",
  "speed",
  "weight",
  "wealth",
  "deeds",
  "stamp",
];

/** A character from before gear had weight keeps every total, even once its gear has been given its entries' weights. */
export const unburdenedCharacters: MigrationStep = {
  Actor(system) {
    if (FORMAT_2_KEYS.every((key) => key in system)) system.ignoresLoad ??= true;
  },
};
