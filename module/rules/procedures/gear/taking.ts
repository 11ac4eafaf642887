import { readOption } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type ActorIntent, always, type Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type Manner, MANNERS } from "../../mechanics/checks/attempt.ts";
import { carriedItem, checkSearchable, looseItemsOf, reachFor } from "../../mechanics/gear/access.ts";
import { itemSlots, moveItem, moveItems } from "../../mechanics/gear/moving-items.ts";
import { purchase } from "../../mechanics/gear/wealth.ts";
import { isShop } from "../../model/gear/loot.ts";
import { priceParts } from "../../model/gear/prices.ts";
import { isStack, lotOf } from "../../model/gear/stacks.ts";

/** Takes from its one target: a chest, a stash, someone who has fallen, or a shop, which has to be paid. */
export interface TakeIntent extends ActorIntent {
  readonly type: "take";
  /** Without one, everything is taken. */
  readonly item?: string;
  /** How many of a stack, if not all of it. */
  readonly count?: number;
  readonly manner?: Manner;
}

/** One Wealth check buys one piece, or one box. */
function buyFrom(ctx: RowContext, shop: string, { actor, item, manner = "roll" }: TakeIntent): void {
  const gear = carriedItem(ctx, shop, item ?? refuse("oneAtATime"));
  const count = Math.min(gear.count, lotOf(gear));
  if (isStack(gear) && !count) refuse("noLongerThere", { name: ctx.nameOf(shop) });
  if (!purchase(ctx, actor, priceParts(gear), readOption(manner, "field.manner", MANNERS))) return;
  moveItem(ctx, shop, actor, gear.id, count);
  ctx.note(actor, "buysFrom", { ...itemSlots(gear, count), name: ctx.nameOf(shop) });
}

function takeFrom(ctx: RowContext, from: string, { actor, item, count }: TakeIntent): void {
  const name = ctx.nameOf(from);
  const taken = item === undefined ? looseItemsOf(ctx.get(from)) : [carriedItem(ctx, from, item)];
  if (!taken.length) refuse("nothingLeft", { name });
  if (item === undefined)
    moveItems(
      ctx,
      from,
      actor,
      taken.map(({ id }) => id),
    );
  else moveItem(ctx, from, actor, item, count);
  for (const gear of taken)
    ctx.note(actor, "takesFrom", { ...itemSlots(gear, item ? count : undefined), name });
}

export const takeItems: Procedure<TakeIntent> = {
  undoesWhole: always,
  validate(_ctx, intent) {
    if (intent.targets.length !== 1 || intent.targets[0] === intent.actor) refuse("noTarget");
    return intent;
  },
  heading(ctx, { targets: [from = ""], item }) {
    if (item === undefined) return { title: "loot.takeAll" };
    const { name, img } = carriedItem(ctx, from, item);
    return { title: literalLabel(name), verb: isShop(ctx.get(from)) ? "gear.buy" : "loot.take", img };
  },
  open(ctx, intent) {
    const [from = ""] = intent.targets;
    checkSearchable(ctx, from);
    reachFor(ctx, intent.actor, from, intent.item === undefined ? "full" : "move");
    (isShop(ctx.get(from)) ? buyFrom : takeFrom)(ctx, from, intent);
  },
};
