import { literalLabel } from "../../core/parts.ts";
import { clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { historyOf } from "../../model/characters/history.ts";
import { findGear } from "../../model/gear/gear.ts";
import { centreOf } from "../../model/map/map.ts";
import { checkGap, checkReach, gapTo } from "../map/reach.ts";

/** The history entry for the point on a scene at which an item was dropped. */
export const placeKey = (item: string, scene = ""): string => `lies:${item}:${scene}`;

export function forgetPlace(ctx: RowContext, who: string, item: string): void {
  for (const { what } of ctx.get(who).deeds)
    if (what.startsWith(placeKey(item))) clearHistory(ctx, who, what);
}

/**
 * A dropped item must be in reach where it fell, though outside combat its owner is taken to go back for it. One whose
 * place is not known lies at its owner's feet.
 */
export function checkCanPickUp(ctx: RowContext, who: string, owner: string, item: string): void {
  const holder = ctx.get(owner);
  const at = historyOf(holder, placeKey(item, ctx.state.map?.id))[0]?.at;
  const [token] = ctx.state.tokensOf(who);
  if (!at || !token || (who === owner && !holder.fight)) {
    checkReach(ctx, who, [owner], "touch");
    return;
  }
  const name = findGear(holder, item)?.name;
  const gap = gapTo(ctx, who, [{ ...centreOf(token), ...at }]);
  checkGap(ctx, gap, "touch", name ? literalLabel(name) : "part.thatSpot");
}
