import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isBoosted } from "../../model/characters/boosts.ts";
import { grantsOf, isGranted } from "../../model/characters/grants.ts";
import { type DamageKind, matchesDamage, type Origin } from "../../model/harm/hit.ts";

/** Whether something passes through a character, because either they or its source are out of phase. */
export function isOutOfPhase(
  { state }: Pick<RowContext, "state">,
  who: string,
  { from, sorts }: Origin,
): boolean {
  if (from === who) return false;
  const source = state.character(from ?? "");
  if (source && isBoosted(source, "ghostTouch")) return false;
  const ghostly = source !== undefined && isGranted(source, "incorporeal");
  const phases = grantsOf(state.character(who) ?? refuse("gone")).filter(
    ({ what }) => what === "incorporeal",
  );
  if (!phases.length) return ghostly;
  return !ghostly && !phases.every(({ name }) => name && sorts().some((sort) => isWeakness(sort, name)));
}

/** A material is known by its last word too, so that cold iron is iron. */
const isWeakness = (sort: DamageKind, weakness: string): boolean =>
  sort.type?.endsWith(` ${weakness.toLowerCase()}`) === true || matchesDamage(sort, weakness);
