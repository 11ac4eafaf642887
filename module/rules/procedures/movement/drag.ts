import type { Effect } from "../../core/fields.ts";
import { sum } from "../../core/parts.ts";
import { type Reason, refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { forbiddenMove } from "../../mechanics/actions/limits.ts";
import { fitsTurn } from "../../mechanics/actions/turn.ts";
import { dragEntry, dragsOf, feetCleared, feetMoved, feetPlaced } from "../../mechanics/actions/walking.ts";
import { isBarred } from "../../mechanics/map/sliding.ts";
import { mapMetBy } from "../../mechanics/movement/phasing.ts";
import { type Place, stepsAlong } from "../../mechanics/positions/way.ts";
import { isOffPlayersMap } from "../../mechanics/senses/perception.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { isGranted } from "../../model/characters/grants.ts";
import {
  costPerFoot,
  hasSpeedFor,
  isPerfectFlier,
  type MoveMode,
  tightestLimit,
} from "../../model/characters/movement-modes.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { bearing } from "../../model/map/area.ts";
import {
  type BattleMap,
  centreOf,
  feetBetween,
  type MapToken,
  type Point,
  spacesOf,
} from "../../model/map/map.ts";
import { regionContains } from "../../model/map/regions.ts";
import { firstWall } from "../../model/map/walls.ts";
import { ordersOn } from "../../model/minds/hold.ts";
import type { Order } from "../../model/minds/order.ts";
import { isInZone, zonesOf } from "../../powers/runtime/zones.ts";

/** One drag of a token. */
export interface Drag {
  /** Where it began, and each corner after that. */
  readonly way: readonly Place[];
  /** Its length, with what the scene's own terrain adds. */
  readonly feet: number;
  readonly mode?: MoveMode;
}

const HEX_TURN = 61;
const GENTLEST_TURN = 45;

export const feetRisen = ({ way }: Pick<Drag, "way">): number =>
  sum(way.map(({ elevation }, index) => Math.max(0, elevation - (way[index - 1]?.elevation ?? elevation))));

/** The sharpest turn that a drag makes, in degrees, counting the one from the turn's last drag. */
export function sharpestTurn(map: BattleMap, mover: Character, { way }: Pick<Drag, "way">): number {
  const earlier = dragsOf(mover).at(-1)?.at;
  const corners: readonly Point[] = earlier ? [earlier, ...way] : way;
  const bearings = corners.flatMap((to, index) => {
    const from = corners[index - 1];
    return from && (from.x !== to.x || from.y !== to.y) ? bearing(from, to) : [];
  });
  const turns = bearings.map(
    (next, index) => 180 - Math.abs(Math.abs(next - (bearings[index - 1] ?? next)) - 180),
  );
  const sharpest = Math.round(Math.max(0, ...turns));
  // On hexagons the gentlest turn there is counts as 45 degrees.
  return map.blur && sharpest <= HEX_TURN ? Math.min(sharpest, GENTLEST_TURN) : sharpest;
}

/** The barriers that a drag runs into. */
function barriersMet(state: WorkingState, map: BattleMap, token: MapToken, { way }: Drag): Character[] {
  const stops = way.map((place) => ({ ...token, ...place }));
  return mapMetBy(state, map, token.who)
    .tokens.filter(
      (barrier) =>
        barrier.blocks &&
        stops.some((to, index) => isBarred({ ...map, tokens: [barrier] }, stops[index - 1] ?? to, to)),
    )
    .flatMap(({ who }) => state.character(who) ?? []);
}

const isDifficult = (effect: Effect): boolean => effect.kind === "grant" && effect.what === "difficult";

/** The feet of a drag that end in a zone of difficult ground. Fliers and the incorporeal pass over it. */
function difficultFeet(state: WorkingState, map: BattleMap, token: MapToken, { way, mode }: Drag): number {
  const zones = zonesOf(state).filter(({ mark }) => mark.zone?.effects.some(isDifficult));
  const mover = state.character(token.who);
  if (!zones.length || !mover || mode === "jump" || isGranted(mover, "incorporeal")) return 0;
  const flying = conditionSummary(mover).has("flying");
  const steps = stepsAlong(map, way);
  return sum(
    steps.map(({ to, feet }, index) =>
      !(flying && to.elevation > 0) &&
      zones.some((zone) => isInZone(state, zone, token.who, [{ ...token, ...to }]))
        ? feet - (steps[index - 1]?.feet ?? 0)
        : 0,
    ),
  );
}

/** The feet of a character's speed that a drag uses up. */
export function costOfDrag(state: WorkingState, mover: Character, token: MapToken, drag: Drag): number {
  const { map } = state;
  const { mode = "walk" } = drag;
  if (!map) return drag.feet;
  const climbsInFlight = (mode === "fly" || conditionSummary(mover).has("flying")) && !isPerfectFlier(mover);
  const feet = drag.feet + difficultFeet(state, map, token, drag) + (climbsInFlight ? feetRisen(drag) : 0);
  const rate = costPerFoot(mover, mode);
  const cleared = Math.min(feet, feetCleared(mover));
  const cost = Math.round(cleared * Math.min(1, rate) + (feet - cleared) * rate);
  const easesThrough = barriersMet(state, map, token, drag).some((barrier) => isGranted(barrier, "yielding"));
  return easesThrough ? Math.max(cost, 2 * speedOf(mover)) : cost;
}

/** What a straight way costs when the rules move the token, and so no ruler has counted the scene's terrain. */
export function costOfWalk({ state }: RowContext, token: MapToken, end: Place, length: number): number {
  const { map } = state;
  const mover = state.character(token.who) ?? refuse("gone");
  const way = [token, end];
  const action = conditionSummary(mover).has("flying") ? "fly" : "walk";
  const terrain = map?.terrain ?? [];
  const steps = map && terrain.length && !isGranted(mover, "incorporeal") ? stepsAlong(map, way) : [];
  const added = steps.map(({ to, feet }, index) => {
    const around = terrain.filter((region) => regionContains(region, centreOf({ ...token, ...to })));
    const times = around.reduce((product, region) => product * region[action], 1);
    return (times - 1) * (feet - (steps[index - 1]?.feet ?? 0));
  });
  return costOfDrag(state, mover, token, { way, feet: length + sum(added) });
}

/** Whether a drag climbs, swims or jumps further than the turn's checks allow. */
export const lacksCheck = (mover: Character, { mode, feet }: Drag): boolean =>
  (mode === "jump" || ((mode === "climb" || mode === "swim") && !hasSpeedFor(mover, mode))) &&
  feet > feetCleared(mover);

/** The order that a drag goes against. Round a wall, or with its subject unseen, any way may be the right one. */
function courseBrokenBy(
  state: WorkingState,
  map: BattleMap,
  mover: Character,
  token: MapToken,
  { way }: Drag,
): Order | undefined {
  return ordersOn(mover).find(({ course, subject }) => {
    const [other] = course === "approach" || course === "flee" ? state.tokensOf(subject) : [];
    if (!other || isOffPlayersMap(state, subject)) return false;
    const [start, end] = [way[0], way.at(-1)].map((place) => ({ ...token, ...place }));
    if (!start || !end || firstWall(map, centreOf(start), centreOf(other), "movement") <= 1) return false;
    const feetFrom = (place: MapToken): number =>
      feetBetween(map, spacesOf(map, place), spacesOf(map, other));
    return course === "flee" ? feetFrom(end) < feetFrom(start) : feetFrom(end) > feetFrom(start);
  });
}

/** A character as they will be once a drag that has been made is counted. */
export function afterDrag(state: WorkingState, mover: Character, token: MapToken, drag: Drag): Character {
  const entry = dragEntry(mover, costOfDrag(state, mover, token, drag), drag.way[0] ?? token);
  return entry ? { ...mover, deeds: [...mover.deeds, entry] } : mover;
}

/** Why a character cannot make a drag, if they cannot. */
export function whyCannotDrag(
  state: WorkingState,
  mover: Character,
  token: MapToken,
  drag: Drag,
): Reason | undefined {
  const { map } = state;
  if (!map) return undefined;
  const barriers = barriersMet(state, map, token, drag);
  if (barriers.some((barrier) => !isGranted(barrier, "yielding"))) return { key: "barrier" };
  if (barriers.length && mover.fight && (feetMoved(mover) || !fitsTurn(mover, "full")))
    return { key: "barrierTakesRound" };
  const ceiling = tightestLimit(effectsInForce(mover), "ceiling");
  if (ceiling && feetRisen(drag) && drag.way.slice(1).some(({ elevation }) => elevation > ceiling[1]))
    return {
      key: ceiling[1] ? "aboveCeiling" : "cannotRise",
      slots: { power: ceiling[0], feet: ceiling[1] },
    };
  const course = tightestLimit(effectsInForce(mover), "course");
  if (course && sharpestTurn(map, mover, drag) > course[1])
    return { key: "turnTooSharp", slots: { power: course[0], degrees: course[1] } };
  const order = courseBrokenBy(state, map, mover, token, drag);
  if (order) return { key: "againstOrders", slots: { course: `courseRule.${order.course}` } };
  return forbiddenMove(mover, feetMoved(mover) - feetPlaced(mover) + costOfDrag(state, mover, token, drag));
}
