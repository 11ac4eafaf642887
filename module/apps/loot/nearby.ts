import { lootOf } from "../../data/loot.ts";
import { sceneOf, tokenOf } from "../../play/identity.ts";
import { holderOf } from "../../play/snapshot.ts";
import { isTemplate } from "../../play/template-actors.ts";
import { isSearchable } from "../../rules/model/gear/loot.ts";

/** What a character could search or hand things to: what their user sees on the scene, and the loot that is shared with them. */
export function searchableBy(actor: Actor.Implementation | undefined): Actor.Implementation[] {
  const isSeen = (token: TokenDocument.Implementation): boolean =>
    game.user.isGM || (!token.hidden && token.object?.isVisible === true);
  const onScene =
    sceneOf(actor)?.tokens.contents.flatMap((token) => (isSeen(token) && token.actor) || []) ?? [];
  const shared = game.actors.filter((one) => lootOf(one) !== undefined && one.visible && !isTemplate(one));
  return [...new Set([...onScene, ...shared])].filter((one) => {
    const holder = one === actor ? undefined : holderOf(one);
    return holder !== undefined && isSearchable(holder) && !holder.build.summoned;
  });
}

/** A linked actor goes by its token's name, which may hide its own. */
export const shownName = (holder: Actor.Implementation): string =>
  (tokenOf(holder, sceneOf(holder)) ?? holder).name;
