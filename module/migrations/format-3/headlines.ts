import type { StoredSystem } from "../step.ts";
import { innerEffects, isOption } from "./stored-effects.ts";

/**
 * Moves `headline` from rolls, triggers, zones and summons to the damage in them. Nested damage was shown only if
 * everything around it had the flag.
 */
export function moveHeadlines(effects: readonly StoredSystem[], shown?: boolean): void {
  for (const effect of effects) {
    if (isOption(effect.kind, "damage")) {
      if (shown) effect.headline = true;
      continue;
    }
    moveHeadlines(innerEffects(effect), shown !== false && effect.headline === true);
    delete effect.headline;
  }
}
