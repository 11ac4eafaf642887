import { dataOf } from "../../data/actors.ts";
import { cardDataOf } from "../../data/card.ts";
import { markOf } from "../../data/marker.ts";
import { actorOf } from "../../play/identity.ts";
import { SURGE } from "../../rules/mechanics/surges/save.ts";
import { isOngoing } from "../../rules/model/marks/mark.ts";
import type { SurgeCallIntent } from "../../rules/procedures/surges/provoke.ts";

/** False once the surge has been played out, prevented by a reroll, undone or has run out. */
export const isSurgePending = ({ targets: [who = ""], mark }: SurgeCallIntent): boolean =>
  dataOf(actorOf(who))?.stats.marks.some((held) => held.id === mark && isOngoing(held) && held.surge) ??
  false;

/** The typings have nothing yet for the chat log. */
interface ChatLog {
  updateMessage: (message: ChatMessage.Implementation) => Promise<void>;
}

function redrawCall(effect: ActiveEffect.Implementation): void {
  if (!game.user.isGM || markOf(effect)?.cause !== SURGE) return;
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const call = messages.findLast((message) => {
    const intent = cardDataOf(message)?.card?.intent;
    return intent?.type === "surgeCall" && intent.mark === effect.id;
  });
  const log: object = ui.chat;
  if (call) void (log as ChatLog).updateMessage(call);
}

/** The GM's card for a surge follows the surge's mark, which other cards change. */
export function watchSurgeCalls(): void {
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, redrawCall);
}
