import type { Card } from "../rules/cards/card.ts";
import type { Counter } from "../rules/model/characters/character.ts";

export type CounterChange = { readonly by: number } | { readonly to: number };

/** What lower layers hand on to those above them, which they may not import. Set once, at start-up. */
export interface Delegates {
  toggleCondition: (actor: Actor.Implementation, id: string, active: boolean) => Promise<unknown>;
  changeCounter: (actor: Actor.Implementation, counter: Counter, change: CounterChange) => Promise<unknown>;
  rollInitiative: (combatants: readonly Combatant.Implementation[]) => Promise<unknown>;
  fillCard: (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;
  prepareVision: (token: TokenDocument.Implementation) => void;
  isVeiledFromUser: (token: TokenDocument.Implementation) => boolean;
  summarize: (card: Card, blind: boolean) => string;
}

export const delegates: Partial<Delegates> = {};
