import { installDataLayer } from "../sandbox/headless.ts";
import type { Effect } from "../module/rules/core/fields.ts";
import type { Data } from "./sources.ts";

// The models read Foundry's globals as they load.
installDataLayer(13);
const { ACTOR_MODELS } = await import("../module/data/actors.ts");
const { ITEM_MODELS } = await import("../module/data/items.ts");
const { powerError } = await import("../module/rules/powers/definition/stats.ts");
const { weaponError } = await import("../module/rules/procedures/combat/weapons/profile.ts");
const { POWER_TYPES, withItemFields, readPower } = await import("../module/rules/model/powers/reading.ts");
const { powerOfEquipment } = await import("../module/rules/model/gear/equipment.ts");
const { kindOf } = await import("../module/rules/powers/runtime/run-effects.ts");

type Model = new (data: Data, options: object) => { toObject: () => Data };
const MODELS = { ...ACTOR_MODELS, ...ITEM_MODELS } as object as Record<string, Model | undefined>;

/** Cleaning drops and repairs in silence, so whatever it changed was a mistake in the source. */
function checkKept(given: unknown, kept: unknown, at: string): void {
  if (typeof given !== "object" || given === null) {
    if (given !== kept)
      throw new Error(`${at} is ${JSON.stringify(given)}, which the model stores as ${JSON.stringify(kept)}`);
    return;
  }
  for (const [key, value] of Object.entries(given))
    checkKept(value, (kept as Data | undefined)?.[key], `${at}.${key}`);
}

function checkEffectKeys(effects: unknown): void {
  for (const { kind, ...rest } of Array.isArray(effects) ? (effects as { kind: string }[]) : [])
    for (const [key, value] of Object.entries(rest)) {
      if (!(key in kindOf({ kind } as Effect).fields))
        throw new Error(`a ${kind} effect has no field "${key}"`);
      checkEffectKeys(value);
    }
}

/** A source's `system` as its model stores it. Throws if anything in it would be lost or could not be played. */
export function validSystem(type: string, given: Data): Data {
  const Model = MODELS[type];
  if (!Model) throw new Error(`there is no type "${type}"`);
  const system = new Model(structuredClone(given), { strict: true }).toObject();
  checkKept(given, system, "system");
  const item = { id: "", name: "", img: "", ...system };
  const fault = POWER_TYPES.includes(type)
    ? powerError(withItemFields(type, readPower(system), system))
    : type === "equipment"
      ? powerError(powerOfEquipment(item as Parameters<typeof powerOfEquipment>[0]))
      : type === "weapon" && weaponError(undefined, item as Parameters<typeof weaponError>[1]);
  if (fault) throw new Error(`it cannot be played: ${JSON.stringify(fault)}`);
  for (const { effects } of [system, ...([system.evolutions ?? [], system.blocks ?? []].flat() as Data[])])
    checkEffectKeys(effects);
  return system;
}
