import { LOOT_KINDS } from "../rules/model/gear/gear.ts";
import { flagField, optionField } from "./fields.ts";

const lootSchema = () => ({
  kind: optionField(LOOT_KINDS, "chest"),
  locked: flagField(),
  description: new foundry.data.fields.HTMLField(),
});

/** A chest, a stash or a shop. It is no character, so time, areas, targeting and the party's tools pass it by. */
export class LootData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof lootSchema>,
  Actor.Implementation
> {
  static override defineSchema(): ReturnType<typeof lootSchema> {
    return lootSchema();
  }
}

export function lootOf(actor: Actor.Implementation | null | undefined): LootData | undefined {
  const system: unknown = actor?.system;
  return system instanceof LootData ? system : undefined;
}
