import { idOf } from "../../data/marker.ts";
import { characterById } from "../../play/snapshot.ts";
import type { Character } from "../../rules/model/characters/character.ts";

/** Something that a card shows of how a character is now, and not of what the card recorded. */
export interface LiveFact {
  readonly who: string;
  readonly holds: (character: Character) => boolean;
  readonly held: boolean;
}

export function holdsNow({ who, holds }: Pick<LiveFact, "who" | "holds">): boolean {
  const character = characterById(who);
  return character !== undefined && holds(character);
}

const drawn = new Map<ChatMessage.Implementation, { facts: readonly LiveFact[]; redraw: () => unknown }>();

export function keepLive(
  message: ChatMessage.Implementation,
  facts: readonly LiveFact[],
  redraw: () => unknown,
): void {
  if (facts.length) drawn.set(message, { facts, redraw });
  else drawn.delete(message);
}

function redrawStale(actor: unknown): void {
  const who = actor instanceof Actor && idOf(actor as Actor.Implementation);
  for (const { facts, redraw } of [...drawn.values()])
    if (facts.some((fact) => fact.who === who && holdsNow(fact) !== fact.held)) redraw();
}

export function watchLiveCards(): void {
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => redrawStale(effect.parent));
  Hooks.on("updateActor", redrawStale);
  Hooks.on("deleteChatMessage", (message) => void drawn.delete(message));
}
