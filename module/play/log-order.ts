import { cardDataOf } from "../data/card.ts";
import type { Card } from "../rules/cards/card.ts";
import { roundEntryOf, roundOf } from "../rules/cards/round-card.ts";
import { type Row, touchedBy } from "../rules/engine/outcome.ts";

/** Rows that were played together: a whole card, or what one turn added to a round's card. */
export interface LogEntry {
  readonly message: ChatMessage.Implementation;
  readonly card: Card;
  readonly rows: readonly Row[];
}

/** The log in the order of play. A round's card stands where it began, above cards that are older than its last rows. */
export function logInOrder(): LogEntry[] {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const places = new Map(messages.map(({ id }, place) => [id, place]));
  const entries = messages.flatMap((message, own) => {
    const card = cardDataOf(message)?.card;
    if (!card || !roundOf(card)) return card ? { message, card, rows: card.rows, place: own, at: 0 } : [];
    let place = own;
    return [...Map.groupBy(card.rows, (row) => roundEntryOf(card, row)?.at ?? 0)].map(([at, rows]) => {
      const after = rows[0] && roundEntryOf(card, rows[0])?.after;
      place = Math.max(place, places.get(after ?? "") ?? own);
      return { message, card, rows, place, at };
    });
  });
  return entries.sort((a, b) => a.place - b.place || a.at - b.at);
}

/** Whether anything played after a row has changed a character. */
export function isChangedSince(message: ChatMessage.Implementation, { key }: Row, who: string): boolean {
  const log = logInOrder();
  const own = log.findIndex(
    (entry) => entry.message === message && entry.rows.some((row) => row.key === key),
  );
  return log
    .slice(own + 1)
    .some(({ rows }) => rows.some((row) => row.state === "applied" && touchedBy(row).includes(who)));
}
