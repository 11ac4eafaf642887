import { gearIn } from "../../data/gear.ts";
import { featIn, hazardIn, PowerData, WeaponData } from "../../data/items.ts";
import type { NodeType } from "../builder/schemas.ts";
import { carriesPowers } from "../gear-items.ts";
import { listAt } from "./editing.ts";

export type ShownItem = Item.Implementation;

/** What the builder takes an item for, if it has workings. */
export function nodeTypeOf(item: ShownItem): NodeType | undefined {
  const system: unknown = item.system;
  if (hazardIn(item)) return "hazard";
  if (featIn(item)) return "feat";
  if (system instanceof PowerData)
    return system.power.ap ? "apPower" : system.power.transforms ? "transformation" : "power";
  if (system instanceof WeaponData) return "weapon";
  if (gearIn(item)?.type === "equipment") return "equipment";
  return carriesPowers(item) ? "device" : undefined;
}

export const descriptionOf = (item: ShownItem): string =>
  String(foundry.utils.getProperty(item, "system.description"));

/** Nobody has made anything of it yet. */
export function isBlankItem(item: ShownItem): boolean {
  const isFilled = ["system.effects", "system.powers"].some((path) => listAt(item, path).length);
  return !descriptionOf(item) && !isFilled;
}
