import { npcsInTheDark } from "./format-3/darkness.ts";
import { hackersHolds } from "./format-3/holds.ts";
import { unburdenedCharacters } from "./format-3/load.ts";
import { boxesToModifiers } from "./format-3/named-modifiers.ts";
import { powerLanguage } from "./format-3/power-language.ts";
import { endlessWeapons } from "./format-3/weapons.ts";
import { KINDS, type MigrationStep } from "./step.ts";

/** One step that runs several in order. It names only the kinds that one of them names. */
function combined(steps: readonly MigrationStep[]): MigrationStep {
  const step: MigrationStep = {};
  for (const kind of KINDS.filter((one) => steps.some((part) => one in part)))
    step[kind] = (system, type) => {
      for (const part of steps) part[kind]?.(system, type);
    };
  return step;
}

/**
 * The first step leads from format 1 to 2, and so on. A release that only adds fields still takes an empty step,
 * since an earlier version would drop those fields.
 */
export const STEPS: readonly MigrationStep[] = [
  // 2 adds AP powers and ratings.
  {},
  // 3 takes one entry for each change of shape, each from a file of its own in `format-3/`.
  combined([
    powerLanguage,
    hackersHolds,
    boxesToModifiers,
    endlessWeapons,
    unburdenedCharacters,
    npcsInTheDark,
  ]),
];
