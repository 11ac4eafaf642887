import { amountOf, type Scope, valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { StatSource } from "../characters/character.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { isRated, RATING_IDS, ratingScope } from "./ratings.ts";

const READS_RATING = new RegExp(`\\b(${RATING_IDS.join("|")})?rating\\b`, "i");

/** The field that keeps a boost or a pool tied to its maker's rating, if its formula reads one. */
export function ratedBy(
  formula: string,
  { user, target, scope }: { readonly user: string; readonly target: string; readonly scope: Scope },
): { formula?: string } {
  const name = READS_RATING.exec(formula)?.[0].toLowerCase();
  // One of the power's own choices may bear a rating's name.
  const reads = name && !Object.hasOwn(scope, name);
  return user === target && reads && !amountOf(formula, scope).dice.length ? { formula } : {};
}

export const ratedFormulas = ({ boosts = [], pool }: OngoingEffect): string[] =>
  [...boosts, pool].flatMap((one) => one?.formula ?? []);

/**
 * A mark at its bearer's present ratings. What is stored stays at the scale that it began with, so a pool keeps its
 * share through any transformation, and through undoing one.
 */
export function rescaled(stats: StatSource, mark: OngoingEffect): OngoingEffect {
  if (!mark.rated || !isRated(stats)) return mark;
  const scope = { ...mark.rated, ...ratingScope(stats) };
  const now = (formula: string): number => {
    const value = orRefusal(() => valueOf(formula, scope));
    return value instanceof Refusal ? LIMITS.amount : value;
  };
  const { pool, points = 0 } = mark;
  const boosts = mark.boosts?.map((boost) =>
    boost.formula ? { ...boost, value: now(boost.formula) } : boost,
  );
  if (!pool?.formula) return { ...mark, boosts };
  const capacity = Math.max(1, now(pool.formula));
  const share = points && Math.max(1, Math.round((points * capacity) / pool.capacity));
  return { ...mark, boosts, pool: { ...pool, capacity }, points: share };
}
