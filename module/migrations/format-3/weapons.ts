import type { MigrationStep } from "../step.ts";

/** The keys that every whole weapon of format 2 has. An update seldom has them all. */
const FORMAT_2_KEYS = [
  "handling",
  "damage",
  "increment",
  "threat",
  "stuns",
  "unfamiliar",
  "effects",
  "price",
];

/** A ranged weapon from before magazines never runs out, even once it has been given its compendium entry's. */
export const endlessWeapons: MigrationStep = {
  Item(system, type) {
    const isOld = FORMAT_2_KEYS.every((key) => key in system) && !("magazine" in system);
    if (type === "weapon" && isOld && system.handling === "fired") system.endless ??= true;
  },
};
