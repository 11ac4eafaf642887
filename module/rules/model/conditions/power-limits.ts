import type { Character, StatSource } from "../characters/character.ts";
import { conditionSummary } from "./summary.ts";

export const NEUTRALIZED_TIER = 3;
const STUNNED_TIER = 3;
const DISABLED_TIER = 2;

export const suppressionOf = (character: StatSource): number =>
  conditionSummary(character).tier("suppression");

export const isNeutralized = (character: StatSource): boolean => suppressionOf(character) >= NEUTRALIZED_TIER;

/** The tree whose condition keeps a character from the focus that powers take, if any does. */
export function focusBlocker(character: Character): "dazing" | "impairment" | undefined {
  const conditions = conditionSummary(character);
  if (conditions.mentalDazing >= STUNNED_TIER) return "dazing";
  return conditions.tier("impairment") >= DISABLED_TIER ? "impairment" : undefined;
}
