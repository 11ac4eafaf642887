import type { FallenFighter } from "./rules/procedures/ratings/gains.ts";
import type { CharacterData } from "./data/actors.ts";
import type { CardData } from "./data/card.ts";
import type { ClassData } from "./data/classes.ts";
import type { PowerData, WeaponData } from "./data/items.ts";
import type { MarkerData } from "./data/marker.ts";
import type { DiceWanted } from "./rules/engine/row-context.ts";
import type { Check, Verdict } from "./rules/model/checks/check.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SystemNameConfig {
    name: "open-sky";
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof CharacterData };
    Item: { class: typeof ClassData; power: typeof PowerData; weapon: typeof WeaponData };
    ActiveEffect: { marker: typeof MarkerData };
    ChatMessage: { card: typeof CardData; draft: typeof CardData };
  }
  interface FlagConfig {
    ChatMessage: { "open-sky": { thrown?: readonly DiceWanted[] } };
    Combat: { "open-sky": { startedAt?: number; fallen?: readonly FallenFighter[] } };
    User: { "open-sky": { plan?: string } };
  }
  namespace Hooks {
    interface HookConfig {
      "openSky.preRoll": (check: Check, actor: Actor.Implementation | undefined) => void;
      "openSky.roll": (check: Check, verdict: Verdict, actor: Actor.Implementation | undefined) => void;
    }
  }
}
