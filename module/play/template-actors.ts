import { lootOf } from "../data/loot.ts";

/** The tokens of a world actor, on every scene. */
export const tokensOf = ({ id }: Actor.Implementation): TokenDocument.Implementation[] =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));

/** Whether an actor is only a pattern for others: one in a compendium, or the base of unlinked tokens. */
export function isTemplate(actor: Actor.Implementation): boolean {
  if (actor.pack) return true;
  if (actor.token || actor.prototypeToken.actorLink) return false;
  const tokens = tokensOf(actor);
  return tokens.length ? tokens.some(({ actorLink }) => !actorLink) : !lootOf(actor);
}
