import type { Intent } from "../rules/cards/intents.ts";
import { refuse } from "../rules/core/refusal.ts";
import { actorOf, tokenOf } from "./identity.ts";

/** A player takes only from what they have been shown: its sheet, or its token on a scene where they are. */
export function checkShown(intent: Intent, user: User.Implementation): void {
  if (intent.type !== "take") return;
  const [taker, source] = [intent.actor, intent.targets[0] ?? ""].map(actorOf);
  if (!taker || !source || source.testUserPermission(user, "LIMITED")) return;
  const scene = game.scenes.get(intent.scene ?? "");
  const isThere = scene !== undefined && (scene.active || tokenOf(taker, scene) !== undefined);
  if (!isThere || tokenOf(source, scene)?.hidden !== false) refuse("targetUnseen");
}

/** With no GM there is no queue, so two players who both own a stash could each take its last item. */
export const isSharedNow = (who: string): boolean =>
  game.users.some(
    (user) => user.active && !user.isSelf && Boolean(actorOf(who)?.testUserPermission(user, "OWNER")),
  );
