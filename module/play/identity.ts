import { dataOf } from "../data/actors.ts";
import { lootOf } from "../data/loot.ts";
import type { Requester } from "../rules/cards/rights.ts";
import { takeoverOf } from "../rules/model/minds/hold.ts";

/** A token's character, without making an unlinked token build its actor. */
export function idOfToken(token: TokenDocument.Implementation): string | undefined {
  const base = game.actors.get(token.actorId ?? "");
  if (!base || !dataOf(base)) return undefined;
  return token.actorLink ? base.uuid : token.uuid;
}

export function idOfLootToken(token: TokenDocument.Implementation): string | undefined {
  const base = game.actors.get(token.actorId ?? "");
  return base && lootOf(base) && (token.actorLink ? base : token).uuid;
}

/** A world document, or undefined once it has been deleted. */
export function documentAt(uuid: string): unknown {
  return uuid.startsWith("Compendium.") ? undefined : (fromUuidSync(uuid, { strict: false }) ?? undefined);
}

export function actorOf(who: string): Actor.Implementation | undefined {
  const found = documentAt(who);
  if (found instanceof TokenDocument) return found.actor ?? undefined;
  return found instanceof Actor ? found : undefined;
}

export const requesterOf = (user: User.Implementation): Requester => ({
  gm: user.isGM,
  owns(who) {
    const found = documentAt(who);
    const actor = found instanceof Combatant ? found.actor : actorOf(who);
    const stats = user.isGM ? undefined : dataOf(actor)?.stats;
    // A construct that has run wild or been seized no longer answers to its maker's players.
    if (stats?.build.construct && takeoverOf(stats)) return false;
    return actor?.testUserPermission(user, "OWNER") ?? false;
  },
});

export function tokenOf(
  actor: Actor.Implementation,
  scene: Scene.Implementation | null | undefined,
): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  return scene?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

/** The scene on which an actor stands: the one in view if it can be, and then the active one. */
export function sceneOf(actor: Actor.Implementation | undefined): Scene.Implementation | undefined {
  if (!actor) return undefined;
  if (actor.token) return actor.token.parent ?? undefined;
  return (
    [canvas.ready ? canvas.scene : null, game.scenes.active].find((scene) => tokenOf(actor, scene)) ??
    undefined
  );
}
