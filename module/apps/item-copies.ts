import { reportingRefusals } from "../play/asking.ts";
import { literalLabel } from "../rules/core/parts.ts";
import { refuse } from "../rules/core/refusal.ts";
import { DEFAULT_GEAR } from "../rules/model/gear/gear.ts";

/** Puts a copy of an item last among a character's, and opens the dialog of whatever it leaves to choose. */
export async function addCopy(
  actor: Actor.Implementation,
  item: Item.Implementation,
  changes: object = {},
): Promise<Item.Implementation> {
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  // A copy is not worn, running or joined to anything, as the original may be.
  for (const field of ["worn", "location", "joined", "since"] as const)
    if (item.actor && field in data.system) Object.assign(data.system, { [field]: DEFAULT_GEAR[field] });
  foundry.utils.mergeObject(data, changes);
  const sort = Math.max(0, ...actor.items.map((held) => held.sort)) + CONST.SORT_INTEGER_DENSITY;
  const [made] = await actor.createEmbeddedDocuments("Item", [{ ...data, folder: null, sort }]);
  if (!made) refuse("cannotHold", { item: literalLabel(item.name), name: literalLabel(actor.name) });
  const { hasLearningChoices, openLearning } = await import("./forms/learning.ts");
  if (hasLearningChoices(made)) void reportingRefusals(() => openLearning(made));
  return made;
}
