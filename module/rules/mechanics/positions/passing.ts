import type { RowContext } from "../../engine/row-context.ts";
import { isDefenseless } from "../../model/characters/defense.ts";
import { sizesLarger } from "../../model/characters/traits.ts";
import type { MapToken } from "../../model/map/map.ts";
import { areAllies } from "../minds/sides.ts";

const SIZES_TO_SLIP_BY = 3;

/** Whether a token can go through another's space: that of an ally, of one who cannot resist, or of a very different size. */
export function canPassThrough(ctx: RowContext, mover: MapToken, other: MapToken): boolean {
  if (areAllies(ctx, mover.who, other.who)) return true;
  const ours = ctx.get(mover.who);
  const theirs = ctx.get(other.who);
  return (
    isDefenseless(theirs) || Math.abs(sizesLarger(ours.build.size, theirs.build.size)) >= SIZES_TO_SLIP_BY
  );
}
