import type { RowContext } from "../../engine/row-context.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { gapBetween } from "../map/reach.ts";
import { slide } from "../map/sliding.ts";

/** Takes a character straight toward another, or away, as far as one move action and a clear way allow. */
export function march(ctx: RowContext, who: string, subject: string, away: boolean): void {
  const [from, to] = [who, subject].map((one) => ctx.state.tokensOf(one).map(centreOf)[0]);
  if (!from || !to) return;
  // One who is overhead or underfoot is not bumped into, and must not be passed.
  const most = Math.min(speedOf(ctx.get(who)), away ? Infinity : (gapBetween(ctx, who, subject)?.feet ?? 0));
  const { feet } = slide(ctx, who, away ? bearing(to, from) : bearing(from, to), most);
  ctx.note(who, "marches", { feet: Math.round(feet) });
}
