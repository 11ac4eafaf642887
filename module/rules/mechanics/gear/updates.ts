import { deepEqual, keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { findGear, type Gear, type GearSettings, type GearStocks } from "../../model/gear/gear.ts";

export const gearOf = (ctx: RowContext, who: string, id: string | undefined): Gear =>
  findGear(ctx.get(who), id) ?? refuse("itemGone");

export function addStock(
  ctx: RowContext,
  who: string,
  item: string,
  stock: keyof GearStocks,
  by: number,
): void {
  if (by) ctx.change(who, { t: "stock", item, stock, by });
}

export function updateGear(ctx: RowContext, who: string, item: string, to: Partial<GearSettings>): void {
  const gear = gearOf(ctx, who, item);
  const from = Object.fromEntries(keysOf(to as GearSettings).map((key) => [key, gear[key]]));
  if (!deepEqual(from, to)) ctx.change(who, { t: "tune", item, from, to });
}
