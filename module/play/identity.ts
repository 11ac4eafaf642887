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

function actorIn(found: unknown): Actor.Implementation | undefined {
  if (found instanceof TokenDocument) return found.actor ?? undefined;
  return found instanceof Actor ? found : undefined;
}

export const actorOf = (who: string): Actor.Implementation | undefined => actorIn(documentAt(who));

/** A combatant's id stands for its actor, where rights are concerned. */
function actorBehind(who: string): Actor.Implementation | undefined {
  const found = documentAt(who);
  return found instanceof Combatant ? (found.actor ?? undefined) : actorIn(found);
}

/** An unlinked token's base actor, as long as the token has no `field` of its own. It saves building the token's actor. */
export function actorWith(who: string, field: string): Actor.Implementation | undefined {
  const found = documentAt(who);
  const follows =
    found instanceof TokenDocument &&
    (foundry.utils.getProperty(found._source, `delta.${field}`) ?? null) === null;
  return follows ? game.actors.get(found.actorId ?? "") : actorBehind(who);
}

export const hasPermission = (user: User.Implementation, who: string, level: "OBSERVER" | "OWNER"): boolean =>
  actorWith(who, "ownership")?.testUserPermission(user, level) ?? false;

/** A construct that has run wild or been seized no longer answers to its maker's players. */
function isTakenOver(who: string): boolean {
  const stats = dataOf(actorBehind(who))?.stats;
  return Boolean(stats?.build.construct && takeoverOf(stats));
}

export const requesterOf = (user: User.Implementation): Requester => ({
  gm: user.isGM,
  owns: (who) => hasPermission(user, who, "OWNER") && (user.isGM || !isTakenOver(who)),
});

/** A character's token on the scene where it stands, or else its actor. */
export function appearanceOf(who: string): TokenDocument.Implementation | Actor.Implementation | undefined {
  const found = documentAt(who);
  if (found instanceof TokenDocument) return found;
  const actor = actorOf(who);
  return (actor && tokenOf(actor, sceneOf(actor))) ?? actor;
}

/** The name that a character goes by. One whose token is hidden has none, except to a GM. */
export function visibleName(who: string, isGm: boolean): string | undefined {
  const shown = appearanceOf(who);
  return shown instanceof TokenDocument && shown.hidden && !isGm ? undefined : shown?.name;
}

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
