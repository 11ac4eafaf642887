import { asData, equals, records } from "../../common/objects.ts";
import { isV14 } from "../../common/runtime.ts";
import type { Data, ElevatedPoint } from "../../common/types.ts";
import { lastFreePoint } from "../canvas/walls.ts";
import { game } from "../state.ts";
import { movementActionOf } from "./movement-actions.ts";
import type { TokenDocument } from "./token.ts";

type Position = Required<ElevatedPoint>;

interface Waypoint extends Position {
  action: string;
  userId: string;
  /** Of the leg that ends here. */
  cost: number;
}

interface Section {
  waypoints: Waypoint[];
  cost: number;
}

export interface Movement {
  origin: Position;
  destination: Position;
  method: unknown;
  chain: string[];
  constrained: boolean;
  recorded: boolean;
  passed: Section;
  pending: Section;
  history: { recorded: Section };
}

const positionOf = ({ x, y, elevation }: Data): Position => ({
  x: Number(x),
  y: Number(y),
  elevation: Number(elevation),
});

const section = (waypoints: Waypoint[]): Section => ({
  waypoints,
  cost: waypoints.reduce((total, { cost }) => total + cost, 0),
});

/** The move that an update makes. Walls stop a plain update too, and v13 reads its options only under the token's id. */
export function planMovement(token: TokenDocument, changes: Data, options: Data): Movement | undefined {
  const own = asData(asData(options.movement)[token.id]);
  const { method = "api", constrainOptions, waypoints = [changes] } = { ...(isV14() && options), ...own };
  const origin = positionOf(token._source);
  const passed: Waypoint[] = [];
  let [at, constrained] = [origin, false];
  for (const { action = token.movementAction ?? token._inferMovementAction(), ...place } of records(
    waypoints,
  )) {
    const { walls = "move", measure = true, getCostFunction } = movementActionOf(String(action));
    const [from, goal] = [at, positionOf({ ...at, ...place })];
    const unhindered = walls === null || asData(constrainOptions).ignoreWalls === true;
    at = unhindered ? goal : { ...goal, ...lastFreePoint(token, from, goal) };
    const leg = token.parent?.grid.measurePath([from, at].map((end) => token.getCenterPoint(end)));
    const distance = measure ? Number(leg?.cost) : 0;
    const cost = getCostFunction?.(token, {})(distance) ?? distance;
    if (!equals(from, at)) passed.push({ ...at, action: String(action), userId: game.userId, cost });
    constrained = !equals(at, goal);
    if (constrained) break;
  }
  if (!passed.length) return undefined;
  return {
    ...{ origin, destination: at, method, chain: [], constrained },
    recorded: token.combatant?.combat?.started ?? false,
    passed: section(passed),
    pending: section([]),
    history: { recorded: section(token.movementHistory as object[] as Waypoint[]) },
  };
}

/** What a token stores for a move. In a combat that has begun, that includes the way it took. */
export function movedTo({ origin, destination, recorded, history, passed }: Movement): Data {
  const start = { ...passed.waypoints[0], ...origin, cost: 0 };
  const earlier = history.recorded.waypoints.length ? history.recorded.waypoints : [start];
  return { ...destination, ...(recorded && { _movementHistory: [...earlier, ...passed.waypoints] }) };
}
