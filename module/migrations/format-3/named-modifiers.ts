import { isRecord } from "../copies/design.ts";
import type { MigrationStep } from "../step.ts";

const BOXES = {
  bonuses: ["fortitude", "reflex", "will", "toughness", "attack", "initiative", "defense", "armor", "dr"],
  traits: ["surges", "superStrength", "strike", "xenopath", "datamind"],
};

/** The sheet's bonus boxes and trait boxes are now modifiers, each under the key that its box had. */
export const boxesToModifiers: MigrationStep = {
  Actor(system) {
    for (const [group, stats] of Object.entries(BOXES)) {
      const boxes = system[group];
      if (!isRecord(boxes)) continue;
      const modifiers = { ...(isRecord(system.modifiers) && system.modifiers) };
      // An empty box in an update, or on an unlinked token, takes away what is there.
      const isWhole = stats.every((stat) => stat in boxes);
      for (const stat of stats.filter((one) => one in boxes)) {
        const typed = Number(boxes[stat]) || 0;
        // A DR below 0 counted as none, and a modifier below 0 would wear other DR away.
        const value = stat === "dr" ? Math.max(0, typed) : typed;
        if (value || !isWhole || stat in modifiers)
          modifiers[stat] = { name: "", stat: value ? stat : "", value };
      }
      system.modifiers = modifiers;
      Reflect.deleteProperty(system, group);
    }
  },
};
