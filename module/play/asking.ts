import { chosenVisibility, type Visibility } from "../compat/visibility.ts";
import { checkWorldIsOpen } from "../migrations/format.ts";
import type { Command } from "../rules/cards/card.ts";
import { Refusal } from "../rules/core/refusal.ts";
import type { Intent } from "../rules/cards/intents.ts";
import { notify, reasonText } from "../text/words.ts";
import { rollOwnDice } from "./dice.ts";
import { actorOf, sceneOf, tokenOf } from "./identity.ts";
import type { Ask } from "./job.ts";
import { gmIds } from "./posting.ts";
import { relay } from "./relay.ts";

/** Undefined for a change that needed no card. */
export type Posted = ChatMessage.Implementation | undefined;

/** Who may watch the asker's dice fall; null for everyone. */
function audienceOf(ask: Ask): string[] | null {
  if (!("intent" in ask)) {
    const whisper = game.messages.get(ask.message)?.whisper.map(String) ?? [];
    return whisper.length || game.user.isGM ? [game.user.id, ...whisper] : null;
  }
  const actor = actorOf(ask.intent.actor ?? ask.intent.targets[0] ?? "");
  const hidden = actor && tokenOf(actor, sceneOf(actor))?.hidden;
  if (ask.visibility === "self") return [game.user.id];
  return ask.visibility === "public" && !hidden ? null : [game.user.id, ...gmIds()];
}

async function send(ask: Ask): Promise<Posted> {
  checkWorldIsOpen();
  const id = foundry.utils.randomID();
  await relay({ ...ask, id, dice: await rollOwnDice(ask, audienceOf(ask)) });
  return game.messages.get("message" in ask ? ask.message : id);
}

/** Names the scene for an intent that has none: where the one acting stands, or else its first target. */
export function located(intent: Intent): Intent {
  const [actor, target] = [intent.actor, intent.targets[0]].map((who) =>
    sceneOf(who ? actorOf(who) : undefined),
  );
  return { ...intent, scene: intent.scene ?? (actor ?? target)?.id ?? undefined };
}

/** Plays an intent. Rejects with a refusal, in which case nothing was spent or changed. */
export const play = (intent: Intent, visibility: Visibility = chosenVisibility()): Promise<Posted> =>
  send({ intent: located(intent), visibility });

export const command = (message: ChatMessage.Implementation, asked: Command): Promise<Posted> =>
  send({ message: message.id ?? "", command: asked });

/** Runs something that the user asked for, and tells them the reason if it is refused. */
export async function reporting<T>(action: () => Promise<T> | T): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", reasonText(error.reason));
    return undefined;
  }
}
