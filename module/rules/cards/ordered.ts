import { orRefusal, Refusal, refuse } from "../core/refusal.ts";
import type { RowContext } from "../engine/row-context.ts";
import { influenceLabel } from "../mechanics/minds/obedience.ts";
import { areAllies } from "../mechanics/minds/sides.ts";
import { COMMANDED, orderUnder } from "../model/minds/hold.ts";
import { checkHold } from "../procedures/minds/order.ts";
import { armedTriggerOf } from "../procedures/powers/granted-action.ts";
import type { Intent } from "./intents.ts";

/** What a controller can pick for a victim. None of it spends the victim's hero points or gives its gear away. */
const ORDERABLE: readonly Intent["type"][] = ["attack", "combatAction", "direct", "march"];

/** The refusals that tell a controller nothing of the victim's sheet. */
const OPEN_REFUSALS: readonly string[] = [
  ...["noHold", "holdTooWeak", "onePickARound", "actionsTaken", "againstOrders", "holdNeedsHeroPoint"],
  ...["noTarget", "targetDead", "behindWall", "marchNeedsMap", "cannotAct", "lacks", "gone"],
];

export const isOrderable = (intent: Intent): boolean =>
  ORDERABLE.includes(intent.type) && !["effort", "tactics", "feats"].some((spent) => spent in intent);

/** Checks an action that a controller picks, around its procedure's own `validate`. */
export function validateOrdered(ctx: RowContext, asked: Intent, validate: () => Intent): Intent {
  const { actor = "", orderedBy = "" } = asked;
  if (!isOrderable(asked)) refuse("badRequest");
  const hold = checkHold(ctx, orderedBy, actor);
  // That action would be the maker's, and not the victim's.
  if (asked.type === "direct" && armedTriggerOf(ctx, asked).trigger.directed) refuse("badRequest");
  const intent = validate();
  const isLoyalTo = (who: string): boolean => areAllies(ctx, actor, who) && who !== orderUnder(hold)?.subject;
  if (hold.tier < COMMANDED && intent.type !== "march" && intent.targets.some(isLoyalTo))
    ctx.forbid("holdTooWeak", { name: ctx.nameOf(actor), needs: influenceLabel(COMMANDED) });
  return { ...intent, orderedBy };
}

/** Runs an ordered action, and puts a plain refusal in place of one that would name the victim's gear or numbers. */
export function withPlainRefusals<T>(run: () => T): T {
  const result = orRefusal(run);
  if (!(result instanceof Refusal)) return result;
  const { key, overrulable } = result.reason;
  throw OPEN_REFUSALS.includes(key) ? result : new Refusal({ key: "cannotObey", slots: {}, overrulable });
}
