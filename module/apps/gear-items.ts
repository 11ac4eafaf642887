import { FIELDS_OF, gearIn, MOST_POWERS } from "../data/gear.ts";
import { PowerData } from "../data/items.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Gear, GearType } from "../rules/model/gear/gear.ts";
import { SPECIAL_EFFECT_RULES } from "../rules/model/gear/special-effects.ts";
import { isRanked } from "../rules/model/powers/power.ts";
import { listAt, update } from "./sheets/editing.ts";

export const carriesPowers = (item: Item.Implementation | undefined): boolean => {
  const type = item && gearIn(item)?.type;
  return type !== undefined && FIELDS_OF[type].includes("powers");
};

/** Only an arcane graft can be altered once it is in. */
export function checkAlterable(gear: Gear | undefined): void {
  if (gear?.grafted && SPECIAL_EFFECT_RULES[gear.specialEffect].graft !== "open")
    refuse("fixedGraft", { item: literalLabel(gear.name) });
}

/** Puts a copy of a power into a device or fetish, with its ranks, choices and evolutions as they are. */
export async function addPowerToDevice(
  device: Item.Implementation,
  dropped: Item.Implementation,
): Promise<void> {
  const powers = listAt(device, "system.powers");
  if (!device.isOwner) refuse("notYours");
  if (!carriesPowers(device) || !(dropped.system instanceof PowerData))
    refuse("dropOnItem", { item: literalLabel(device.name) });
  if (!isRanked(dropped.system.power)) refuse("notForDevices", { power: literalLabel(dropped.name) });
  if (powers.length >= MOST_POWERS)
    refuse("deviceFull", { item: literalLabel(device.name), max: MOST_POWERS });
  checkAlterable(gearIn(device));
  const { name, img } = dropped;
  const system = dropped.toObject().system as object;
  await update(device, {
    "system.powers": [...powers, { ...system, id: foundry.utils.randomID(), name, img }],
  });
}

/** Adds something to a sheet that has yet to be bought or made, and so holds nothing. */
export async function addPlannedGear(
  actor: Actor.Implementation,
  type: GearType,
  from?: Item.Implementation,
): Promise<Item.Implementation | undefined> {
  const source = from && (from.pack ? game.items.fromCompendium(from) : from.toObject());
  const empty = (["count", "fuel", "stored"] as const)
    .filter((stock) => FIELDS_OF[type].includes(stock))
    .map((stock) => [stock, 0] as const);
  const system = { ...(source?.system as object | undefined), planned: true, ...Object.fromEntries(empty) };
  const data: object = {
    name: game.i18n.localize(`TYPES.Item.${type}`),
    ...source,
    type,
    folder: null,
    system,
  };
  const [made] = await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]);
  return made;
}

/** Who shops when no sheet says: the selected token's actor, or else the user's character. */
export const defaultShopper = (): Actor.Implementation | undefined =>
  (canvas.ready ? canvas.tokens?.controlled[0]?.actor : undefined) ?? game.user.character ?? undefined;

/** For each item sheet that the browser opened, who it was shopping for. */
export const sheetShoppers = new WeakMap<object, Actor.Implementation | undefined>();
