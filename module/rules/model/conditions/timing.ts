import { atRank, ROUND } from "../../core/measures.ts";
import type { Character, StatSource } from "../characters/character.ts";
import { fatigueSteps } from "../characters/movement.ts";
import type { ConditionMark } from "../marks/mark.ts";
import { nextTurnTime } from "../time/moment.ts";
import { conditionSummary, tierOf } from "./summary.ts";
import { conditionOf } from "./table.ts";

const MINUTE_RANK = 3;

export function isRecoveredFrom(mark: Omit<ConditionMark, "id">): boolean {
  const { id, family } = conditionOf(mark);
  return (
    !mark.ends &&
    !mark.held &&
    !mark.anchor &&
    family !== "disruption" &&
    family !== "status" &&
    id !== "bruised" &&
    id !== "dead"
  );
}

/** Seconds between Recovery checks: Time Rank 0 up to tier 2 and 3 above, raised by Crippled and fatigue. */
export function recoveryInterval(character: StatSource, mark: ConditionMark): number {
  const rank = tierOf(mark) > 2 ? MINUTE_RANK : 0;
  return atRank("time", rank + conditionSummary(character).stacks("crippled") + fatigueSteps(character));
}

export const firstRecoveryTime = (character: Character, mark: ConditionMark): number =>
  nextTurnTime(character, "end") + recoveryInterval(character, mark) - ROUND;
