import { chosenVisibility, type Visibility } from "../compat/visibility.ts";
import { checkWorldIsOpen } from "../migrations/format.ts";
import type { Command } from "../rules/cards/card.ts";
import type { Intent } from "../rules/cards/intents.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { notify, reasonText } from "../text/words.ts";
import { rollOwnDice } from "./dice.ts";
import type { DocumentEdit } from "./edits.ts";
import { actorOf, sceneOf, tokenOf } from "./identity.ts";
import type { JobRequest } from "./job.ts";
import { gmIds } from "./posting.ts";
import { relay } from "./relay.ts";

/** Undefined for a change that needed no card. */
export type PostedCard = ChatMessage.Implementation | undefined;

/** Who may watch the asker's dice fall; null for everyone. */
function audienceOf(request: JobRequest): string[] | null {
  if (!("intent" in request)) {
    const whisper = game.messages.get(request.message)?.whisper.map(String) ?? [];
    return whisper.length || game.user.isGM ? [game.user.id, ...whisper] : null;
  }
  const actor = actorOf(request.intent.actor ?? request.intent.targets[0] ?? "");
  const hidden = actor && tokenOf(actor, sceneOf(actor))?.hidden;
  if (request.visibility === "self") return [game.user.id];
  return request.visibility === "public" && !hidden ? null : [game.user.id, ...gmIds()];
}

async function send(request: JobRequest): Promise<PostedCard> {
  checkWorldIsOpen();
  const id = foundry.utils.randomID();
  await relay({ ...request, id, dice: await rollOwnDice(request, audienceOf(request)) });
  return game.messages.get("message" in request ? request.message : id);
}

/** Names the scene for an intent that has none: where the one acting stands, or else its first target. */
export function withScene(intent: Intent): Intent {
  const [actor, target] = [intent.actor, intent.targets[0]].map((who) =>
    sceneOf(who ? actorOf(who) : undefined),
  );
  return { ...intent, scene: intent.scene ?? (actor ?? target)?.id ?? undefined };
}

/** Plays an intent. Rejects with a refusal, in which case nothing was spent or changed. */
export const submit = (intent: Intent, visibility: Visibility = chosenVisibility()): Promise<PostedCard> =>
  send({ intent: withScene(intent), visibility });

export const sendCommand = (message: ChatMessage.Implementation, asked: Command): Promise<PostedCard> =>
  send({ message: message.id ?? "", command: asked });

/** Saves a change to an actor's or item's `system` in its turn, so that it overwrites nobody else's. */
export async function submitEdit(edit: DocumentEdit): Promise<void> {
  checkWorldIsOpen();
  if (Object.keys(edit.after).length) await relay({ id: foundry.utils.randomID(), edit });
}

/** Runs something that the user asked for, and tells them the reason if it is refused. */
export async function reportingRefusals<T>(action: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", reasonText(error.reason));
    return undefined;
  }
}
