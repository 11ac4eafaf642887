import { iconFields } from "../compat/effects.ts";
import { conditionIcon } from "../data/marker.ts";
import { SIGHT_STATUSES, UNSEEN_STATUS } from "../documents/token.ts";
import { CONDITION_IDS, CONDITIONS, withParts } from "../rules/model/conditions/table.ts";

/** Foundry looks again only when an effect gives or takes one of its own special statuses. */
function refreshVision({ statuses }: ActiveEffect.Implementation): void {
  if (canvas.ready && SIGHT_STATUSES.some((id) => statuses.has(id)))
    canvas.perception.update({ refreshVision: true });
}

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
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, refreshVision);
}
