import type { CharacterData } from "../../data/actors.ts";
import type { Character } from "../../rules/model/characters/character.ts";

/** What the view of each tab of an actor sheet is built from. */
export interface ActorContext {
  readonly actor: Actor.Implementation;
  readonly data: CharacterData;
  readonly character: Character;
  readonly editing: boolean;
  /** Whether its user has gone past the first screenful of a long list. */
  readonly unfolded: boolean;
}

/** What the handler of a button on an actor sheet is given. */
export interface SheetClick {
  readonly actor: Actor.Implementation;
  readonly who: string;
  /** The item, mark, trait or pack that the button is about. */
  readonly id: string;
  readonly quick: boolean;
}
