import { isPhasing, PHASE } from "../documents/token.ts";

/** Foundry doubles the cost of these. The rules price each way of moving by the mover's own speeds. */
const REPRICED = ["crawl", "climb", "jump"];

export function registerMovementActions(): void {
  const { actions } = CONFIG.Token.movement;
  for (const id of REPRICED)
    Object.assign(actions[id] ?? {}, { getCostFunction: () => (cost: number) => cost });
  Object.assign(actions, {
    [PHASE]: {
      label: "OS.movementAction.phase",
      icon: "fa-solid fa-ghost",
      order: 9,
      walls: null,
      deriveTerrainDifficulty: () => 1,
      canSelect: (token: object) => token instanceof TokenDocument && isPhasing(token),
    },
  });
}
