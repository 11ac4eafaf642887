import { waitingOn, type Card } from "../rules/cards/card.ts";

type Slot = foundry.data.fields.ObjectField<{ required: false; nullable: true; initial: undefined }>;
type Schema = { record: Slot; draft: Slot };

// Absent rather than empty, so that a player's new card does not mention the GM-only field at all.
const slot = (): Slot =>
  new foundry.data.fields.ObjectField({ required: false, nullable: true, initial: undefined });

/**
 * A card's stored form. Only a GM can write `record`. A player with no GM online writes `draft`,
 * which its author could have put anything into.
 */
export class CardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  declare waitingOn: readonly string[];
  declare isQueued: boolean;

  static override defineSchema(): Schema {
    return { record: slot(), draft: slot() };
  }

  get card(): Card | undefined {
    const stored: object | null | undefined = this.record ?? this.draft;
    return stored && "rows" in stored && Array.isArray(stored.rows) ? (stored as Card) : undefined;
  }

  override prepareDerivedData(): void {
    const card = this.record ? this.card : undefined;
    this.waitingOn = card ? waitingOn(card) : [];
    this.isQueued = card?.rows.some(({ state }) => state === "queued") ?? false;
  }
}

export function cardDataOf(message: ChatMessage.Implementation | undefined): CardData | undefined {
  const system: unknown = message?.system;
  return system instanceof CardData ? system : undefined;
}
