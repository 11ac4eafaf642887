import { equals } from "../../common/objects.ts";
import type { Data } from "../../common/types.ts";
import { Hooks } from "../services/hooks.ts";
import { game } from "../state.ts";
import type { Combat } from "./combat.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export function stateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

/** Calls the turn and round events between two states, in order. Going backwards calls none. */
async function runTurnEvents(combat: Combat, prior: TurnState, current: TurnState): Promise<void> {
  const { turns } = combat;
  const [from, to] = [prior.turn ?? 0, current.turn ?? 0];
  const progress = current.round - prior.round || to - from;
  if (current.round === 0 || progress < 0) return;

  const leaving = prior.round > 0 && combat.combatants.get(prior.combatantId);
  if (leaving) await combat._onEndTurn(leaving, { round: prior.round, turn: from, skipped: false });

  for (let round = Math.max(prior.round, 1); round <= current.round; round++) {
    const [isFirst, isLast] = [round === prior.round, round === current.round];
    if (!isFirst) await combat._onStartRound({ round, skipped: !isLast });
    for (const [turn, combatant] of turns.entries()) {
      if ((isFirst && turn <= from) || (isLast && turn >= to)) continue;
      await combat._onStartTurn(combatant, { round, turn, skipped: true });
      await combat._onEndTurn(combatant, { round, turn, skipped: true });
    }
    if (!isLast) await combat._onEndRound({ round, skipped: !isFirst });
  }

  const arriving = combat.combatants.get(current.combatantId);
  if (arriving) await combat._onStartTurn(arriving, { round: current.round, turn: to, skipped: false });
  await arriving?.token?.clearMovementHistory();
}

/** `moved` tells a step of the tracker from a reordering, which counts only if it hands the turn on. */
export function noteTurn(combat: Combat, options: Data, moved: boolean): void {
  const current = stateOf(combat);
  const prior = combat.current ?? current;
  combat.current = current;
  if (moved ? equals(prior, current) : prior.combatantId === current.combatantId) return;
  combat.previous = prior;
  if (options.turnEvents === false) return;
  if (game.user.isActiveGM)
    void runTurnEvents(combat, moved ? prior : { ...prior, turn: current.turn }, current);
  Hooks.callAll("combatTurnChange", combat, prior, current);
}
