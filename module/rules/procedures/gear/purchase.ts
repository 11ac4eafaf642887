import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { type ActorIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { type Manner, MANNERS } from "../../mechanics/checks/attempt.ts";
import { purchase } from "../../mechanics/gear/wealth.ts";

export interface PurchaseIntent extends ActorIntent {
  readonly type: "purchase";
  readonly dc: number;
  readonly manner?: Manner;
}

/** A Wealth check for something that is not on the buyer's sheet. */
export const makePurchase: Procedure<PurchaseIntent> = {
  heading: titled("gear.buy"),

  open(ctx, { actor, dc, manner = "roll" }) {
    const price = readInteger(dc, "figure.purchaseDc", -LIMITS.amount, LIMITS.amount);
    purchase(ctx, actor, [["figure.purchaseDc", price]], readOption(manner, "field.manner", MANNERS));
  },
};
