import { damageRank, POINTS_PER_RANK } from "../../core/measures.ts";
import { RowContext } from "../../engine/row-context.ts";
import { hasApPower, resistanceOf } from "../../model/ap/attributes.ts";
import { Damage } from "../../model/harm/hit.ts";

/** Holds the row for the player to cancel RAPs, at a point each, up to the resistance attribute. */
export function lastDitchDefense(ctx: RowContext, damage: Damage): void {
  const { who, hit } = damage;
  const character = ctx.get(who);
  if (!character.counters.apPoints || character.build.lastDitch === false || !hasApPower(character)) return;
  const most = Math.min(
    character.counters.apPoints,
    damageRank(damage.left),
    resistanceOf(character, hit.sphere),
  );
  const points = most && Math.min(most, Number(ctx.ask("lastDitch", who, { most })));
  ctx.changeCounter(who, "apPoints", -points);
  damage.take("part.lastDitchDefense", points * POINTS_PER_RANK);
}
