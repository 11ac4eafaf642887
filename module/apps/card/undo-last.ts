import { sendCommand } from "../../play/asking.ts";
import { logInOrder } from "../../play/log-order.ts";
import { roundOf } from "../../rules/cards/round-card.ts";
import { refuse } from "../../rules/core/refusal.ts";

/**
 * Takes back the newest card that still stands: anyone's for a GM, and their own for a player. Of a round's card, it
 * takes back what one turn added.
 */
export async function undoLastCard(): Promise<void> {
  const last = logInOrder().findLast(({ message, card, rows }) => {
    const mine = game.user.isGM ? message.visible : message.isAuthor;
    return mine && rows.some(({ state }) => state !== "undone") && card.intent.type !== "surgeCall";
  });
  const { message, card, rows } = last ?? refuse("nothingToUndo");
  const keys = roundOf(card) ? rows.map(({ key }) => key).toReversed() : [undefined];
  for (const row of keys) await sendCommand(message, { do: "undo", row });
}
