import type { MigrationStep } from "../step.ts";
import { FORMAT_2_KEYS } from "./load.ts";

/** An NPC from before sheets had senses has had no darkvision written down, so a dark scene must not blind it. */
export const npcsInTheDark: MigrationStep = {
  Actor(system, type) {
    if (type === "npc" && FORMAT_2_KEYS.every((key) => key in system)) system.ignoresDarkness ??= true;
  },
};
