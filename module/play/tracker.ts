import type { TurnOrder } from "../rules/model/time/turn-order.ts";
import { combatFollowedBy, idOfCombatant } from "./clocks.ts";

export function turnOrderFor(who: string): TurnOrder | undefined {
  const combat = combatFollowedBy(who);
  return (
    combat && {
      id: combat.id ?? "",
      round: combat.round,
      current: combat.combatant?.uuid,
      combatants: combat.turns.map((combatant) => ({ id: combatant.uuid, who: idOfCombatant(combatant) })),
    }
  );
}

/** Foundry keeps the turn with the same combatant when initiatives change, so this is a write of its own, after them. */
export async function passTurn(id: string, combatant: string): Promise<void> {
  const combat = game.combats.get(id);
  const turn = combat?.turns.findIndex(({ uuid }) => uuid === combatant) ?? -1;
  if (turn >= 0 && turn !== combat?.turn) await combat?.update({ turn });
}
