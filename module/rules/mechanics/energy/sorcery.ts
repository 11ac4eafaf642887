import { literalLabel } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { type Gear, hitPointsLeft } from "../../model/gear/gear.ts";
import { stopPowersOf } from "../gear/breakage.ts";
import { addStock } from "../gear/updates.ts";
import { destroy } from "../marks/constructs.ts";
import { checkDonor, consents } from "./converters.ts";

export const POINTS_PER_ENERGY = 4;

const MATERIALS_DC = 18;

export function drainItem(ctx: RowContext, who: string, item: Gear, energy: number): void {
  const points = energy * POINTS_PER_ENERGY;
  addStock(ctx, who, item.id, "drained", points);
  ctx.note(who, "drainsItem", { item: literalLabel(item.name), points, dc: MATERIALS_DC });
  if (points < hitPointsLeft(item)) return;
  ctx.note(who, "breaks", { item: literalLabel(item.name) });
  stopPowersOf(ctx, who, item.id);
}

/** A bound creature gives up to half its Health and then departs. Asked for more, it breaks free and gives nothing. */
export function drainCreature(ctx: RowContext, who: string, donor: string, energy: number): boolean {
  checkDonor(ctx, who, donor);
  const { counters, build } = ctx.get(donor);
  const points = energy * POINTS_PER_ENERGY;
  const spare = counters.health - Math.ceil(maximumOf(build, "health") / 2);
  if (build.summoned?.maker !== who && !consents(ctx, donor)) return false;
  ctx.note(who, "sorcery", { dc: MATERIALS_DC + characterLevel(build.classes) });
  if (points > spare) {
    ctx.note(donor, "breaksFree");
    return false;
  }
  ctx.changeCounter(donor, "health", -points);
  if (spare - points >= POINTS_PER_ENERGY) return true;
  ctx.note(donor, "departs");
  if (build.summoned) destroy(ctx, donor);
  return true;
}
