import type { Character } from "../model/characters/character.ts";
import type { ComplexCondition } from "../model/conditions/table.ts";
import type { BattleMap, MapToken } from "../model/map/map.ts";
import type { TurnOrder } from "../model/time/turn-order.ts";
import type { MarkIndex } from "./mark-index.ts";

export const HARM_MODELS = ["both", "points", "toughness"] as const;
export type HarmModel = (typeof HARM_MODELS)[number];

/** The world settings that the rules read. */
export interface Campaign {
  readonly harmModel: HarmModel;
  readonly powerLevel: number;
  readonly challenges: boolean;
  readonly lethality: boolean;
  readonly restrictions: boolean;
  readonly surges: boolean;
  readonly surgePenalty: boolean;
  readonly surgeAtAnyDeath: boolean;
  readonly complexConditions: readonly ComplexCondition[];
}

export const DEFAULT_CAMPAIGN: Campaign = {
  harmModel: "both",
  powerLevel: 10,
  challenges: true,
  lethality: true,
  restrictions: true,
  surges: true,
  surgePenalty: false,
  surgeAtAnyDeath: false,
  complexConditions: [],
};

/** What a `dial` change names to move the world clock. Any other names a combatant, and sets its initiative. */
export const CLOCK = "clock";

/** A read-only view of the world at one instant. */
export interface Snapshot {
  readonly campaign: Campaign;
  readonly characters: Pick<ReadonlyMap<string, Character>, "get">;
  /** The characters who may have something due, ever or `within` some seconds. Nobody else has. */
  readonly watched: (within?: number) => readonly string[];
  /** Those who may have darkness or fog on the map, where that is quicker to tell than `watched`. */
  readonly obscurers?: () => readonly string[];
  /** Those who have a zone on the map, likewise. */
  readonly zoneMakers?: () => readonly string[];
  readonly marks: MarkIndex;
  /** The world clock, in seconds. */
  readonly clock: number;
  /** By combatant. */
  readonly initiatives: Pick<ReadonlyMap<string, number | null>, "get">;
  /** The tracker that a character's time follows. */
  readonly turnOrderOf?: (who: string) => TurnOrder | undefined;
  /** The scene on which the action takes place. */
  readonly map?: BattleMap;
  /** The chests and shops on that scene. They are not among its tokens, since nothing can strike or meet them. */
  readonly lootTokens?: () => readonly MapToken[];
  /** An item's whole document, as JSON. */
  readonly itemSource?: (who: string, item: string) => string | undefined;
  /** The tokens of any scene. Undefined once it has been deleted. */
  readonly tokensOn: (scene: string) => readonly MapToken[] | undefined;
}
