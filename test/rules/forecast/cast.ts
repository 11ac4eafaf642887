import { DEFAULT_CAMPAIGN } from "../../../module/rules/engine/snapshot.ts";
import { recordFight, stageFor } from "../../../module/rules/forecast/fight.ts";
import { plainMapOf, type Scenario } from "../../../module/rules/forecast/scenario.ts";
import { type Setup, type Sketch, World } from "../world.ts";

type Cast = Record<string, Sketch>;

export function scenarioOf(first: Cast, second: Cast, setup: Setup = {}): Scenario {
  const world = new World({ ...first, ...second }, setup);
  return {
    campaign: { ...DEFAULT_CAMPAIGN, ...world.campaign },
    characters: [...world.characters.keys()].map((who) => world.get(who)),
    sides: [Object.keys(first), Object.keys(second)],
    map: plainMapOf({ ...world.map!, extent: { x: 2000, y: 2000 } }),
  };
}

/** The cards of some fights. */
export function cardsOf(scenario: Scenario, fights = 1) {
  const stage = stageFor(scenario);
  return Array.from({ length: fights }, (_, fight) => recordFight(stage, 1, fight).events)
    .flat()
    .flatMap((event) => (event.t === "card" ? event.card : []));
}

export const intentsOf = (scenario: Scenario, actor: string, fights = 1) =>
  cardsOf(scenario, fights)
    .map(({ intent }) => intent)
    .filter((intent) => intent.actor === actor);
