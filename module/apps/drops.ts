import { dataOf } from "../data/actors.ts";
import { gearIn } from "../data/gear.ts";
import { ClassData, hazardIn, ITEM_MODELS, MOST_LEVELS } from "../data/items.ts";
import { idOf } from "../data/marker.ts";
import { isTemplate } from "../play/template-actors.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { refuse } from "../rules/core/refusal.ts";
import { DEFAULT_GEAR } from "../rules/model/gear/gear.ts";
import { notify, t } from "../text/words.ts";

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
  if (gear && !gear.planned && item.actor && ![item.actor, actor].some(isTemplate) && dataOf(actor)) {
    const { submitOrOverrule: playOrOverrule } = await import("./forms/intent-form.ts");
    await playOrOverrule({
      type: "gear",
      op: "hand",
      actor: idOf(item.actor),
      item: gear.id,
      targets: [idOf(actor)],
    });
    return undefined;
  }
  if (!actor.isOwner) refuse("notYours");
  if (!dataOf(actor) || !(item.type in ITEM_MODELS)) refuse("cannotHold", slots);
  const twin =
    item.type === "class"
      ? actor.items.find(({ type, name }) => type === "class" && name === item.name)
      : undefined;
  if (twin?.system instanceof ClassData) {
    const levels = Math.min(MOST_LEVELS, twin.system.levels + 1);
    await twin.update({ system: { levels } });
    notify("info", t("sheet.levelled", { name: actor.name, class: item.name, levels }));
    return twin;
  }
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  // A copy is not worn, running or joined to anything, as the original may be.
  for (const field of ["worn", "location", "joined", "since"] as const)
    if (item.actor && field in data.system) Object.assign(data.system, { [field]: DEFAULT_GEAR[field] });
  const sort = Math.max(0, ...actor.items.map((held) => held.sort)) + CONST.SORT_INTEGER_DENSITY;
  const [made] = await actor.createEmbeddedDocuments("Item", [{ ...data, folder: null, sort }]);
  const { hasLearningChoices, openLearning } = await import("./forms/learning.ts");
  if (made && hasLearningChoices(made)) await openLearning(made);
  return made;
}
