import { dataOf } from "../data/actors.ts";
import { ClassData, OccupationData } from "../data/classes.ts";
import { gearIn } from "../data/gear.ts";
import { hazardIn, ITEM_MODELS } from "../data/items.ts";
import { lootOf } from "../data/loot.ts";
import { idOf } from "../data/marker.ts";
import { holderOf } from "../play/snapshot.ts";
import { isTemplate } from "../play/template-actors.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { refuse } from "../rules/core/refusal.ts";
import { notify, t } from "../text/words.ts";
import { addCopy } from "./item-copies.ts";

/**
 * Gives a character a copy of an item. Another character's gear is handed over instead, and a class that it has
 * already goes up a level.
 */
export async function giveItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | undefined> {
  const slots = { item: literalLabel(item.name), name: literalLabel(actor.token?.name ?? actor.name) };
  const hazard = hazardIn(item);
  if (hazard) {
    if (!dataOf(actor) || actor.pack) refuse("notACharacter");
    await (await import("./forms/hazard.ts")).exposeCharacters(hazard, [idOf(actor)]);
    return undefined;
  }
  const gear = gearIn(item);
  if (gear && !gear.planned && item.actor && ![item.actor, actor].some(isTemplate) && holderOf(actor)) {
    await (await import("./loot/taking.ts")).transferGear(item.actor, actor, gear.id);
    return undefined;
  }
  if (!actor.isOwner) refuse("notYours");
  if (lootOf(actor) && (!gear || gear.planned)) refuse("onlyGear", slots);
  if (!holderOf(actor) || !(item.type in ITEM_MODELS)) refuse("cannotHold", slots);
  const system: unknown = item.system;
  if (system instanceof OccupationData)
    return (await import("./sheets/advancement/levelling.ts")).takeOccupation(actor, item);
  if (system instanceof ClassData) {
    const isHeld = actor.items.some(({ type, name }) => type === "class" && name === item.name);
    // A class that was made with several levels comes with them all.
    if (isHeld || system.levels === 1) {
      const held = await (await import("./sheets/advancement/levelling.ts")).takeLevel(actor, item);
      const levels = held.system instanceof ClassData ? held.system.levels : 1;
      if (isHeld) notify("info", t("sheet.levelled", { name: actor.name, class: item.name, levels }));
      return held;
    }
  }
  return addCopy(actor, item);
}
