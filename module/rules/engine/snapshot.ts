import type { Character } from "../model/characters/character.ts";
import type { ComplexCondition } from "../model/conditions/table.ts";
import type { BattleMap } from "../model/map/map.ts";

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

/** The world clock's key among the dials. Any other dial is a combatant's initiative. */
export const CLOCK = "clock";

/** A read-only view of the world at one instant. */
export interface Snapshot {
  readonly campaign: Campaign;
  readonly characters: Pick<ReadonlyMap<string, Character>, "get">;
  /** Numbers that belong to no character. */
  readonly dials: Pick<ReadonlyMap<string, number | null>, "get">;
  readonly map?: BattleMap;
}
