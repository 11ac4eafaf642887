import { cardDataOf } from "../data/card.ts";

/** The few cards that hold someone up or are queued, so that no commit has to read the whole log. */
let open: Set<ChatMessage.Implementation> | undefined;

function isOpen(message: ChatMessage.Implementation): boolean {
  const data = cardDataOf(message);
  return Boolean(data && (data.isQueued || data.waitingOn.length || data.awaitedInZones.length));
}

function note(message: ChatMessage.Implementation): void {
  if (isOpen(message)) open?.add(message);
  else open?.delete(message);
}

/** Call at `init`, since the log is first drawn before the game is ready. */
export function watchCards(): void {
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
}

function openCards(): ChatMessage.Implementation[] {
  open ??= new Set(game.messages.filter(isOpen));
  for (const message of open) if (!game.messages.has(message.id ?? "")) open.delete(message);
  return [...open];
}

/** The characters on whom some card, other than `except`, is waiting. */
export const charactersWaiting = (except?: ChatMessage.Implementation): Set<string> =>
  new Set(
    openCards().flatMap((message) => (message === except ? [] : (cardDataOf(message)?.waitingOn ?? []))),
  );

/** The card whose question holds a character's later rows up. */
export const cardWaitingOn = (who: string): ChatMessage.Implementation | undefined =>
  openCards().find((message) => cardDataOf(message)?.waitingOn.includes(who));

/** Each new zone, with a target whose row on its card has yet to run. */
export const awaitedInZones = (): (readonly [zone: string, who: string])[] =>
  openCards().flatMap((message) => cardDataOf(message)?.awaitedInZones ?? []);

/** The cards with a row that is queued behind an answer, oldest first. */
export const queuedCards = (): ChatMessage.Implementation[] =>
  openCards()
    .filter((message) => cardDataOf(message)?.isQueued)
    .sort((a, b) => a.timestamp - b.timestamp);
