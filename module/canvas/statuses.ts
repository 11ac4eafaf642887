import { iconFields } from "../compat/effects.ts";
import { conditionIcon } from "../data/marker.ts";
import { UNSEEN_STATUS } from "../documents/token.ts";
import { CONDITION_IDS, CONDITIONS, withParts } from "../rules/model/conditions/table.ts";

/** Tells Foundry and its modules of our conditions. */
export function registerStatuses(): void {
  CONFIG.statusEffects = CONDITION_IDS.map((id) => ({
    id,
    _id: `os${id}`.padEnd(16, "0"),
    name: `OS.condition.${id}`,
    img: conditionIcon(id),
    statuses: withParts(CONDITIONS[id]).slice(1),
    ...iconFields(true),
  }));
  Object.assign(CONFIG.specialStatusEffects, {
    BLIND: "unaware",
    FLY: "flying",
    HOVER: "flying",
    INVISIBLE: UNSEEN_STATUS,
  });
}
