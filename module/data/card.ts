import { type Card, targetsAwaitedInZones, waitingOn } from "../rules/cards/card.ts";

type Slot = foundry.data.fields.ObjectField<{ required: false; nullable: true; initial: undefined }>;
type Schema = { draft: Slot };

const slot = (): Slot =>
  new foundry.data.fields.ObjectField({ required: false, nullable: true, initial: undefined });

/**
 * A card's stored form. As it stands, this is the subtype that a player posts with no GM online, who could have put
 * anything into `draft`. It has no GM-only field, since v14 may refuse a player any subtype that has one.
 */
export class CardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  declare record: object | null | undefined;
  declare waitingOn: readonly string[];
  declare isQueued: boolean;
  declare awaitedInZones: readonly (readonly [zone: string, who: string])[];

  static override defineSchema(): Schema {
    return { draft: slot() };
  }

  get card(): Card | undefined {
    const stored: object | null | undefined = this.record ?? this.draft;
    return stored && "rows" in stored && Array.isArray(stored.rows) ? (stored as Card) : undefined;
  }

  override prepareDerivedData(): void {
    const card = this.record ? this.card : undefined;
    this.waitingOn = card ? waitingOn(card) : [];
    this.awaitedInZones = this.card ? targetsAwaitedInZones(this.card) : [];
    this.isQueued = card?.rows.some(({ state }) => state === "queued") ?? false;
  }
}

/** Only a GM can write `record`. Formats 1 and 2 stored drafts under this subtype too. */
export class RecordedCardData extends CardData {
  static override defineSchema(): Schema {
    return Object.assign(super.defineSchema(), { record: slot() });
  }
}

export const CARD_MODELS = { card: RecordedCardData, draft: CardData };

export function cardDataOf(message: ChatMessage.Implementation | undefined): CardData | undefined {
  const system: unknown = message?.system;
  return system instanceof CardData ? system : undefined;
}
