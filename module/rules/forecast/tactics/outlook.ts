import type { Intent } from "../../cards/intents.ts";
import { sum } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type TurnLeft, turnLeftOf } from "../../mechanics/actions/turn-left.ts";
import { actionCost } from "../../mechanics/actions/turn.ts";
import { isBody } from "../../mechanics/map/bodies.ts";
import { opportunitiesLeft } from "../../mechanics/positions/opportunity.ts";
import { canPassThrough } from "../../mechanics/positions/passing.ts";
import { isArmed, isWithinReach } from "../../mechanics/positions/threat.ts";
import type { Action } from "../../model/actions/action.ts";
import type { Character } from "../../model/characters/character.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { reachOf } from "../../model/characters/reach.ts";
import type { MapToken } from "../../model/map/map.ts";
import type { Arena } from "../arena.ts";
import type { Scenario } from "../scenario.ts";
import type { Appraisal } from "./appraisal.ts";
import type { Errand, Route, Spot, Terrain } from "./terrain.ts";

/** A fight, as the tactics see it and act on it. */
export interface Battlefield {
  readonly arena: Arena;
  readonly terrain: Terrain;
  readonly sides: Scenario["sides"];
  readonly appraisalOf: (who: string) => Appraisal;
  /** Neither down nor fled. */
  readonly isFighting: (who: string) => boolean;
  readonly play: (intent: Intent) => boolean;
  readonly walk: (who: string, route: Route) => void;
}

export interface Opponent {
  readonly character: Character;
  readonly token: MapToken;
  readonly spot: Spot;
  readonly appraisal: Appraisal;
  /** The points that it can be expected to take from our side each round. */
  readonly threat: number;
}

/** Even the harmless are worth beating. */
const LEAST_THREAT = 0.5;

/** What one combatant takes in before it decides. It holds until something is played. */
export class Outlook {
  readonly field: Battlefield;
  readonly self: Character;
  readonly token: MapToken;
  readonly spot: Spot;
  readonly appraisal: Appraisal;
  /** Its whole side, the fallen included. */
  readonly side: readonly string[];
  readonly foes: readonly Opponent[];
  /** The points that each of its side can expect to lose in a round. */
  readonly pressure: number;
  #left: TurnLeft | undefined;
  #crowd: Pick<Errand, "taken" | "barred" | "threatened"> | undefined;

  constructor(field: Battlefield, who: string) {
    const { arena, terrain, sides, appraisalOf, isFighting } = field;
    const [ours, theirs] = sides[0].includes(who) ? sides : [sides[1], sides[0]];
    this.field = field;
    this.side = ours;
    this.self = arena.get(who);
    this.token = arena.tokenOf(who);
    this.spot = terrain.spotOf(this.token);
    this.appraisal = appraisalOf(who);
    const yardstick = appraisalOf(ours[0] ?? who);
    this.foes = theirs.filter(isFighting).map((foe) => {
      const token = arena.tokenOf(foe);
      const appraisal = appraisalOf(foe);
      const threat = Math.max(LEAST_THREAT, appraisal.threatTo(yardstick));
      return {
        character: arena.stored(foe) ?? refuse("gone"),
        token,
        spot: terrain.spotOf(token),
        appraisal,
        threat,
      };
    });
    this.pressure = sum(this.foes.map(({ threat }) => threat)) / Math.max(1, ours.filter(isFighting).length);
  }

  get left(): TurnLeft {
    return (this.#left ??= turnLeftOf(this.self));
  }

  get crowd(): Pick<Errand, "taken" | "barred" | "threatened"> {
    return (this.#crowd ??= this.#readCrowd());
  }

  /** How far it can go and still have an action of this length left. */
  feetBefore(takes: Action): number {
    const { moves, step, feetMoved } = this.left;
    if (!this.left.feet) return 0;
    const spare = moves - actionCost(this.self, takes).length;
    return Math.max(step ? STEP_FEET : 0, feetMoved ? 0 : spare * speedOf(this.self));
  }

  routeTo(isGoal: Errand["isGoal"], mostFeet: number, remaining: Errand["remaining"] = () => 0): Route {
    return this.field.terrain.route(this.spot, { isGoal, remaining, mostFeet, ...this.crowd });
  }

  /** The points that attacks of opportunity can be expected to take along a route. A step provokes none. */
  riskAlong({ spots, feet }: Route): number {
    if (feet <= STEP_FEET) return 0;
    return Math.max(...spots.slice(0, -1).map((spot) => this.crowd.threatened.get(spot) ?? 0));
  }

  /** The same for doing something that provokes. */
  riskAt(spot: Spot): number {
    const { terrain, arena } = this.field;
    const threatens = ({ spot: theirs, character }: Opponent): boolean => {
      const { feet, clear } = terrain.view(spot, theirs);
      return clear && isWithinReach(arena.map, feet, reachOf(character)) && this.#canStrike(character.id);
    };
    return this.foes.reduce((risk, foe) => risk + (threatens(foe) ? foe.threat : 0), 0);
  }

  #canStrike(who: string): boolean {
    const foe = this.field.arena.get(who);
    return opportunitiesLeft(foe) > 0 && isArmed(foe);
  }

  #readCrowd(): Pick<Errand, "taken" | "barred" | "threatened"> {
    const { arena, terrain } = this.field;
    const taken = new Set<Spot>();
    const barred = new Set<Spot>();
    const threatened = new Map<Spot, number>();
    const ctx = arena.context();
    for (const other of arena.map.tokens) {
      const character = other !== this.token && arena.stored(other.who);
      if (!character || !isBody(character)) continue;
      const spots = terrain.footprint(other, this.token);
      const foe = this.foes.find(({ token }) => token === other);
      for (const spot of spots) taken.add(spot);
      if (other.blocks ?? !canPassThrough(ctx, this.token, other)) for (const spot of spots) barred.add(spot);
      if (!foe || !this.#canStrike(other.who)) continue;
      for (const spot of spots)
        for (const [beside] of terrain.linksOf(spot))
          threatened.set(beside, Math.max(foe.threat, threatened.get(beside) ?? 0));
    }
    return { taken, barred, threatened };
  }
}

export const STEP_FEET = 5;
