import { cardDataOf } from "../../data/card.ts";
import { sendCommand } from "../../play/asking.ts";
import { isUndone } from "../../rules/cards/card.ts";
import { refuse } from "../../rules/core/refusal.ts";

/** Takes back the newest card that still stands: anyone's for a GM, and their own for a player. */
export function undoLastCard(): Promise<unknown> {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const last = messages.findLast((message) => {
    const card = cardDataOf(message)?.card;
    const mine = game.user.isGM ? message.visible : message.isAuthor;
    return card && mine && !isUndone(card) && card.intent.type !== "surgeCall";
  });
  return sendCommand(last ?? refuse("nothingToUndo"), { do: "undo" });
}
