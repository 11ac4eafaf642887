import { type Part, total, withoutZeros } from "../../core/parts.ts";
import type { StatSource } from "../characters/character.ts";
import { conditionSummary } from "./summary.ts";

const DEPLETED_TIER = 3;
export const DEPLETED_RANK = -5;
export const DEBILITATED_RANK = -10;

export const isDepleted = (stats: StatSource): boolean =>
  conditionSummary(stats).tier("fatigue") >= DEPLETED_TIER;

/** A trait's parts, followed by what Weakened and Depleted take from it. */
export function withWeakness(stats: StatSource, trait: string, parts: readonly Part[]): Part[] {
  if (!isDepleted(stats) && !conditionSummary(stats).has("weakened")) return withoutZeros(parts);
  const rank = total(parts);
  const lost = Math.min(
    conditionSummary(stats).stacks("weakened", trait),
    Math.max(0, rank - DEBILITATED_RANK),
  );
  const depleted = isDepleted(stats) ? Math.min(0, DEPLETED_RANK - (rank - lost)) : 0;
  return withoutZeros([...parts, ["condition.weakened", -lost], ["condition.depleted", depleted]]);
}
