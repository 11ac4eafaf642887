import { ConstructData } from "../../data/actors.ts";
import { campaign } from "../../data/settings.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { plainMapOf, type Scenario } from "../../rules/forecast/scenario.ts";
import type { MapToken } from "../../rules/model/map/map.ts";
import { combatClocks } from "../clocks.ts";
import { idOfToken } from "../identity.ts";
import { mapOf } from "../map.ts";
import { characterById } from "../snapshot.ts";

type Tokens = readonly TokenDocument.Implementation[];

const isConstruct = ({ actorId }: TokenDocument.Implementation): boolean =>
  game.actors.get(actorId ?? "")?.system instanceof ConstructData;

/** A copy of some tokens' fight as it now stands, with the scene's walls, objects and constructs. */
export function scenarioOn(
  scene: Scene.Implementation,
  [first, second]: readonly [Tokens, Tokens],
): Scenario {
  const chosen = [...first, ...second];
  const idsOf = (tokens: Tokens): string[] =>
    tokens.map((token) => idOfToken(token) ?? refuse("notACharacter"));
  const clocks = combatClocks();
  const everyone = new Set(idsOf([...chosen, ...scene.tokens.filter(isConstruct)]));
  const map = plainMapOf(mapOf(scene, chosen[0]));
  // Of a character's several tokens, the first is the one that fights.
  const isChosen = ({ id }: MapToken): number => Number(chosen.some(({ uuid }) => uuid === id));
  return structuredClone({
    campaign: campaign(),
    characters: [...everyone].flatMap((who) => characterById(who, clocks) ?? []),
    sides: [idsOf(first), idsOf(second)],
    map: { ...map, tokens: map.tokens.toSorted((a, b) => isChosen(b) - isChosen(a)) },
  });
}
