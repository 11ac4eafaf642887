import type { StatSource } from "../characters/character.ts";
import { type ConditionMark, isCondition } from "../marks/mark.ts";
import { conditionSummary } from "./summary.ts";

/** The causes of a grapple's conditions: on whoever began it, on the other, and on one who is pinned. */
export const HOLDING = "cause.holding";
export const HELD = "combatAction.grapple";
export const PINNED = "combatAction.pin";

/** Deferred when something that may break a grapple has happened to one who is in it. */
export const GRAPPLE_SHAKEN = "grappleShaken";

const partnersIn = (marks: readonly ConditionMark[]): string[] => [
  ...new Set(marks.flatMap(({ partner }) => partner ?? [])),
];

export const grapplesOf = (stats: StatSource): readonly ConditionMark[] =>
  conditionSummary(stats).causes("grappled");
export const isGrappled = (stats: StatSource): boolean => grapplesOf(stats).length > 0;

/** Nobody, when Grappled was set by hand. */
export const grapplePartners = (stats: StatSource): string[] => partnersIn(grapplesOf(stats));

export const pinsOn = ({ marks }: StatSource): ConditionMark[] =>
  marks.filter(isCondition).filter(({ cause }) => cause === PINNED);
export const pinnersOf = (stats: StatSource): string[] => partnersIn(pinsOn(stats));
