import { notImplemented } from "../../common/runtime.ts";
import { strict } from "../../common/strict.ts";

interface MovementAction {
  label?: string;
  canSelect?: (token: object) => boolean;
  walls?: string | null;
  measure?: boolean;
  getCostFunction?: (token: object, options: object) => (cost: number) => number;
}

const doubled = (): MovementAction => ({ getCostFunction: () => (cost) => 2 * cost });

const actions: Record<string, MovementAction> = {
  ...{ walk: {}, fly: {}, swim: {}, burrow: {}, blink: {} },
  ...{ crawl: doubled(), climb: doubled(), jump: doubled() },
  displace: { walls: null, measure: false, canSelect: () => false },
};

export const movementConfig = (): object =>
  strict("CONFIG.Token.movement", { actions, defaultAction: "walk" });

export const selectableActions = (token: object): [id: string, label?: string][] =>
  Object.entries(actions)
    .filter(([, { canSelect }]) => canSelect?.(token) ?? true)
    .map(([id, { label }]) => [id, label]);

export const movementActionOf = (id: string): MovementAction =>
  actions[id] ?? notImplemented(`The movement action ${id}`);
