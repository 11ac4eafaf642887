import { HOUR } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type Gear, hitPointsLeft, isWorking } from "../../model/gear/gear.ts";
import { purchaseDc, saleValue } from "../../model/gear/prices.ts";
import { isStack, lotOf } from "../../model/gear/stacks.ts";
import { figureOf } from "../../model/gear/weapon.ts";
import { stopPowersOf } from "./breakage.ts";
import { moveItem } from "./moving-items.ts";
import { addStock, gearOf, updateGear } from "./updates.ts";
import { rollWealthChange } from "./wealth.ts";

function isSound(ctx: RowContext, who: string, gear: Gear): boolean {
  const { id, type, count, spent, expires, hitPoints } = gear;
  const { build, now } = ctx.get(who);
  const isUsedUp =
    type === "fetish"
      ? !count || (expires ?? Infinity) <= now[0]
      : spent > 0 &&
        build.weapons.some((one) => one.id === id && one.feed === "consumed" && figureOf(one, "magazine"));
  return isWorking(gear) && hitPointsLeft(gear) === hitPoints && !isUsedUp;
}

/** Sells one item, one piece of a stack or one full box: to a shop, which then has it, or to nobody in particular. */
export function sell(
  ctx: RowContext,
  who: string,
  gear: Gear,
  terms: { shop?: string; illegal?: boolean },
): void {
  const { id } = gear;
  const item = literalLabel(gear.name);
  const lot = lotOf(gear);
  if (isStack(gear) && gear.count < lot) refuse("notAFullLot", { item, lot });
  if (!isSound(ctx, who, gear)) ctx.forbid("notSound", { item });
  const value = saleValue(gear, terms.illegal);
  ctx.note(who, terms.shop ? "sellsTo" : "sells", {
    ...{ item, value },
    ...(terms.shop ? { name: ctx.nameOf(terms.shop) } : { seconds: Math.max(1, purchaseDc(gear)) * HOUR }),
  });
  if (!ctx.changeCounter(who, "wealth", rollWealthChange(ctx, who, value, "roll.wealthGained")))
    ctx.note(who, "gainsNothing");

  for (const other of ctx.get(who).gear ?? [])
    if (other.joined === id) updateGear(ctx, who, other.id, { joined: "" });
  if (terms.shop) moveItem(ctx, who, terms.shop, id, lot);
  else if (isStack(gear) && gear.count > lot) addStock(ctx, who, id, "count", -lot);
  else {
    stopPowersOf(ctx, who, id);
    updateGear(ctx, who, id, { location: "", worn: false });
    ctx.change(who, {
      t: "item",
      gear: gearOf(ctx, who, id),
      source: ctx.state.snapshot.itemSource?.(who, id),
      by: -1,
    });
  }
}
