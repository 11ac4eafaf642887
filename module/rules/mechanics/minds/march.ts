import type { RowContext } from "../../engine/row-context.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { bearing } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { gapBetween } from "../map/reach.ts";
import { slide } from "../map/sliding.ts";
import { stepsAlong } from "../positions/way.ts";

/** How far, up to `most`, one move action goes over the ground in a direction. */
function feetAfforded(ctx: RowContext, who: string, direction: number, most: number): number {
  const { map } = ctx.state;
  const [token] = ctx.state.tokensOf(who);
  if (!map || !token) return most;
  const angle = (direction * Math.PI) / 180;
  const pixels = 1.5 * most * map.pixelsPerFoot;
  const end = map.snap({ x: token.x + pixels * Math.cos(angle), y: token.y + pixels * Math.sin(angle) });
  const steps = stepsAlong(map, [token, { ...end, elevation: token.elevation }]);
  const speed = speedOf(ctx.get(who));
  const last = steps.findLast(({ to, feet }) => ctx.rules.costOfWalk(ctx, token, to, feet) <= speed);
  return Math.min(most, last?.feet ?? 0);
}

/** Takes a character straight toward another, or away, as far as one move action and a clear way allow. */
export function march(ctx: RowContext, who: string, subject: string, away: boolean): void {
  const [from, to] = [who, subject].map((one) => ctx.state.tokensOf(one).map(centreOf)[0]);
  if (!from || !to) return;
  // One who is overhead or underfoot is not bumped into, and must not be passed.
  const most = Math.min(speedOf(ctx.get(who)), away ? Infinity : (gapBetween(ctx, who, subject)?.feet ?? 0));
  const direction = away ? bearing(to, from) : bearing(from, to);
  const { feet } = slide(ctx, who, direction, feetAfforded(ctx, who, direction, most));
  ctx.note(who, "marches", { feet: Math.round(feet) });
}
