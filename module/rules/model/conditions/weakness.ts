import type { Figure } from "../characters/character.ts";
import { total, withoutZeros, type Part } from "../../core/parts.ts";
import { afflictionsOf } from "./summary.ts";

const DEPLETED_TIER = 3;
export const DEPLETED_RANK = -5;
export const DEBILITATED_RANK = -10;

export const isDepleted = (figure: Figure): boolean => afflictionsOf(figure).tier("fatigue") >= DEPLETED_TIER;

/** A trait's parts, followed by what Weakened and Depleted take from it. */
export function weakened(figure: Figure, trait: string, parts: readonly Part[]): Part[] {
  const rank = total(parts);
  const lost = Math.min(
    afflictionsOf(figure).stacks("weakened", trait),
    Math.max(0, rank - DEBILITATED_RANK),
  );
  const depleted = isDepleted(figure) ? Math.min(0, DEPLETED_RANK - (rank - lost)) : 0;
  return withoutZeros([...parts, ["condition.weakened", -lost], ["condition.depleted", depleted]]);
}
