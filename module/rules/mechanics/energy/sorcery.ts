import { literalLabel } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { type Gear, hitPointsLeft } from "../../model/gear/gear.ts";
import { stopPowersOf } from "../gear/breakage.ts";
import { addStock } from "../gear/updates.ts";
import { checkNotBroke, purchase } from "../gear/wealth.ts";
import { destroy } from "../marks/constructs.ts";
import { checkDonor, consents } from "./converters.ts";

export const POINTS_PER_ENERGY = 4;

const MATERIALS_DC = 18;

/** Each draining uses up materials. An NPC is taken to have them. */
const mustBuy = (ctx: RowContext, who: string): boolean => ctx.get(who).build.powerLevel === null;

function hasMaterials(ctx: RowContext, who: string, dc: number): boolean {
  ctx.note(who, "sorcery", { dc });
  return !mustBuy(ctx, who) || purchase(ctx, who, [["part.base", dc]]);
}

export function drainItem(ctx: RowContext, who: string, item: Gear, energy: number): boolean {
  if (!hasMaterials(ctx, who, MATERIALS_DC)) return false;
  const points = energy * POINTS_PER_ENERGY;
  addStock(ctx, who, item.id, "drained", points);
  ctx.note(who, "drainsItem", { item: literalLabel(item.name), points });
  if (points < hitPointsLeft(item)) return true;
  ctx.note(who, "breaks", { item: literalLabel(item.name) });
  stopPowersOf(ctx, who, item.id);
  return true;
}

/** A bound creature gives up to half its Health and then departs. Asked for more, it breaks free and gives nothing. */
export function drainCreature(ctx: RowContext, who: string, donor: string, energy: number): boolean {
  checkDonor(ctx, who, donor);
  const { counters, build } = ctx.get(donor);
  const points = energy * POINTS_PER_ENERGY;
  const spare = counters.health - Math.ceil(maximumOf(build, "health") / 2);
  const dc = MATERIALS_DC + characterLevel(build.classes);
  if (mustBuy(ctx, who)) checkNotBroke(ctx, who, dc);
  if (build.summoned?.maker !== who && !consents(ctx, donor)) return false;
  if (!hasMaterials(ctx, who, dc)) return false;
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
