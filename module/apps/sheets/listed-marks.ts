import { ongoingOf } from "../../rules/model/characters/boosts.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { tierOf } from "../../rules/model/conditions/summary.ts";
import { isCondition, type Mark, type OngoingEffect } from "../../rules/model/marks/mark.ts";

/** A maker who stands in their own zone, to no effect, would see its power listed twice. */
const isIdleInOwnZone = ({ id, marks }: Character, mark: OngoingEffect): boolean =>
  mark.inside?.maker === id &&
  !(mark.boosts ?? mark.grants ?? mark.triggers ?? mark.pool ?? mark.counts) &&
  !marks.some((other) => isCondition(other) && other.anchor === mark.id);

/** The marks worth listing: conditions from the worst down, and then running powers. */
export const listedMarks = (character: Character): Mark[] => [
  ...character.marks.filter(isCondition).sort((a, b) => tierOf(b) - tierOf(a)),
  ...ongoingOf(character).filter((mark) => !isIdleInOwnZone(character, mark)),
];
