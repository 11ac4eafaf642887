import { api, find, sure, until } from "./props.ts";

export const lastCard = (): ChatMessage.Implementation => sure(game.messages.contents.at(-1), "card");

let log: HTMLElement | null = null;

/** Looks in the newest card alone, since a search of the whole log would be measured too. */
function onNewestCard(selector: string): HTMLElement | null {
  const message = (log ??= find("#chat .chat-log"))?.lastElementChild;
  return message?.querySelector(selector) ?? null;
}

/** Does something that posts a card, and waits until that is drawn. */
export async function posting(act: () => unknown): Promise<void> {
  const posted = new Promise<ChatMessage.Implementation>((resolve) =>
    Hooks.once("createChatMessage", resolve),
  );
  await act();
  const { id } = await posted;
  await until(() => onNewestCard(`[data-message-id="${id ?? ""}"] .os-card`));
}

const button = (action: string): HTMLElement | null => onNewestCard(`[data-os=${action}]:not([data-row])`);

/** A card with one row to apply has only that row's button. */
export async function press(action: string): Promise<void> {
  const pressed = sure(button(action) ?? onNewestCard(`[data-os=${action}]`), `${action} button`);
  pressed.click();
  await until(() => !pressed.isConnected || pressed.dataset.os !== action);
}

export async function takeBack(): Promise<void> {
  await api().undo(lastCard());
  await lastCard().delete();
}
