import { SURGE } from "../../mechanics/surges/save.ts";
import { STRESS, SURGE_STUN } from "../../mechanics/surges/triggers.ts";
import type { Character } from "../../model/characters/character.ts";
import { conditionOf } from "../../model/conditions/table.ts";
import { isCondition, type Mark, type OngoingEffect } from "../../model/marks/mark.ts";

const COSTS: readonly string[] = [SURGE, SURGE_STUN, STRESS];

const helps = (mark: OngoingEffect): boolean =>
  Boolean(mark.upkeep ?? mark.concentration ?? mark.zone ?? mark.bearers ?? mark.gift) ||
  mark.pool !== undefined ||
  (mark.boosts ?? []).some(({ value }) => value > 0) ||
  (mark.grants ?? []).some(({ what }) => what !== "feature");

const hurts = ({ marks }: Character, mark: OngoingEffect): boolean =>
  (mark.boosts ?? []).some(({ value }) => value < 0) ||
  marks.some((held) => isCondition(held) && held.anchor === mark.id && conditionOf(held).family !== "status");

/** Whether a mark is a price that its bearer must pay or another's hold on them, and so not theirs to end. */
export function isImposed(character: Character, mark: Mark): boolean {
  if (COSTS.includes(mark.cause ?? "")) return true;
  if (mark.controller !== undefined) return true;
  if (isCondition(mark) || mark.holder) return false;
  if (mark.order) return true;
  if (mark.wild ?? mark.drains) return true;
  // Only a hazard leaves triggers that belong to no power and no maker.
  if (!mark.power && !mark.maker && mark.triggers) return true;
  const good = helps(mark);
  const bad = hurts(character, mark);
  return mark.maker ? bad || !good : bad && !good;
}
