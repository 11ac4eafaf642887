import type { Activity } from "../../model/actions/action.ts";
import { isSurprised } from "../../model/actions/surprise.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { opportunitiesLeft } from "../positions/opportunity.ts";
import { isArmed } from "../positions/threat.ts";
import { whyCannotAct } from "./can-act.ts";
import { actionsAllowed, actionsSpent, hasActionLeft } from "./turn.ts";
import { feetAtPace, feetForfeited, feetMoved, paceOf, WALKED } from "./walking.ts";

/** What a combatant can still do in this round. */
export interface TurnLeft {
  readonly standard: boolean;
  /** Move actions, counting those that a standard action could be traded for. */
  readonly moves: number;
  readonly step: boolean;
  readonly feetMoved: number;
  /** How much further they can go, if they do nothing else. */
  readonly feet: number;
  readonly opportunities: number;
}

export function turnLeftOf(character: Character): TurnLeft {
  const can = (activity: Activity): boolean => !whyCannotAct(character, activity);
  const { standard, move } = actionsSpent(character);
  const { all } = actionsAllowed(character, conditionSummary(character).tier("dazing"));
  const moves = can({ takes: "move" }) ? Math.max(0, all - standard - move) : 0;
  const mobile = can({ needs: ["body", "movement"] }) && !isSurprised(character);
  const moved = feetMoved(character);
  const paid = feetAtPace(character) + (timesThisRound(character, WALKED) + moves) * speedOf(character);
  return {
    standard: can({ takes: "standard" }) && hasActionLeft(character, "standard"),
    moves,
    step: mobile && !moved && !paceOf(character),
    feetMoved: moved,
    feet: mobile ? Math.max(0, paid - moved - feetForfeited(character)) : 0,
    opportunities: isArmed(character) ? opportunitiesLeft(character) : 0,
  };
}
