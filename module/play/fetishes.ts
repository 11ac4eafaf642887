import { gearIn } from "../data/gear.ts";
import { lootOf } from "../data/loot.ts";
import { DAY } from "../rules/core/measures.ts";
import type { Gear } from "../rules/model/gear/gear.ts";
import { characterOf } from "./snapshot.ts";
import { isTemplate, tokensOf } from "./template-actors.ts";

const isUndated = (gear: Gear | undefined): gear is Gear =>
  gear?.type === "fetish" && !gear.planned && gear.expires === null;

/** Gives each fetish that has none its date of going inert. A template's stay fresh, for the tokens yet to be made. */
async function dateFetishes(actor: Actor.Implementation | null): Promise<unknown> {
  const undated = actor?.items.map(gearIn).filter(isUndated) ?? [];
  // What lies in a chest or a shop stays fresh until someone takes it.
  if (!actor?.isOwner || actor.pack || lootOf(actor) || !undated.length) return undefined;
  if (isTemplate(actor))
    return Promise.all(
      tokensOf(actor).flatMap((token) => (token.actorLink ? [] : dateFetishes(token.actor))),
    );
  const updates = undated.map(({ id, days }) => ({
    _id: id,
    "system.expires": (characterOf(actor)?.now[0] ?? 0) + days * DAY,
  }));
  return actor.updateEmbeddedDocuments("Item", updates);
}

/** A fetish starts to age when someone has it, however it came to them. Whoever brought that about writes the date. */
export function watchFetishes(): void {
  const onItem = (item: Item.Implementation, userId: string): void => {
    if (userId === game.userId && isUndated(gearIn(item))) void dateFetishes(item.actor);
  };
  Hooks.on("createItem", (item, _options, userId) => onItem(item, userId));
  Hooks.on("updateItem", (item, _changes, _options, userId) => onItem(item, userId));
  Hooks.on("createActor", (actor, _options, userId) => {
    if (userId === game.userId) void dateFetishes(actor);
  });
  Hooks.on("createToken", (token, _options, userId) => {
    if (userId === game.userId) void dateFetishes(token.actor);
  });
  if (game.user.isActiveGM) for (const actor of game.actors) void dateFetishes(actor);
}
