import { gearIn } from "../../data/gear.ts";
import { PowerData, WeaponData } from "../../data/items.ts";
import type { Sort } from "../builder/blueprints.ts";
import { carriesPowers } from "../gear-items.ts";

export type Shown = Item.Implementation;

/** What the builder takes an item for, if it has workings. */
export function sortOf(item: Shown): Sort | undefined {
  const system: unknown = item.system;
  if (system instanceof PowerData) return "power";
  if (system instanceof WeaponData) return "weapon";
  return carriesPowers(item) ? "device" : undefined;
}

export const descriptionOf = (item: Shown): string =>
  String(foundry.utils.getProperty(item, "system.description"));

/** Nobody has made anything of it yet. */
export function isBlankItem(item: Shown): boolean {
  const system: unknown = item.system;
  const inside = system instanceof PowerData ? system.power.effects : gearIn(item)?.powers;
  return !descriptionOf(item) && !inside?.length;
}
