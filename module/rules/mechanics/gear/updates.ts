import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import { findGear, type Gear, type Settings, type Stocks } from "../../model/gear/gear.ts";

export const gearOf = (play: Play, who: string, id: string | undefined): Gear =>
  findGear(play.get(who), id) ?? refuse("itemGone");

export function addStock(play: Play, who: string, item: string, stock: keyof Stocks, by: number): void {
  if (by) play.change(who, { t: "stock", item, stock, by });
}

export function tune(play: Play, who: string, item: string, to: Partial<Settings>): void {
  const gear = gearOf(play, who, item);
  const from = Object.fromEntries(keysOf(to as Settings).map((key) => [key, gear[key]]));
  if (JSON.stringify(from) !== JSON.stringify(to)) play.change(who, { t: "tune", item, from, to });
}
