import { idOf } from "../../data/marker.ts";
import { characterById, holderOf } from "../../play/snapshot.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { MANNERS } from "../../rules/mechanics/checks/attempt.ts";
import { findGear } from "../../rules/model/gear/gear.ts";
import { isSearchable, isShop } from "../../rules/model/gear/loot.ts";
import { purchaseDc } from "../../rules/model/gear/prices.ts";
import type { TakeIntent } from "../../rules/procedures/gear/taking.ts";
import { t } from "../../text/words.ts";
import { choicesOf, numberControl, numberIn, segmentedControl, textIn } from "../forms/controls.ts";
import { openGearAction } from "../forms/gear.ts";
import { openIntentForm, submitOrOverrule, titleFor } from "../forms/intent-form.ts";

/** Takes a whole item or stack, or with none named everything. What is in a shop is bought. */
export function takeFromHolder(taker: string, from: string, item?: string): Promise<unknown> {
  const intent: TakeIntent = { type: "take", actor: taker, targets: [from], item };
  const holder = characterById(from) ?? refuse("gone");
  const gear = findGear(holder, item);
  if (!gear || !isShop(holder)) return submitOrOverrule(intent);
  return openIntentForm({
    title: titleFor(t("form.withItem", { action: t("gear.buy"), item: gear.name }), taker),
    confirm: t("gear.buy"),
    sections: () => [{ id: "buy", controls: [segmentedControl("manner", choicesOf("manner", MANNERS))] }],
    figures: () => [{ label: t("figure.purchaseDc"), value: String(purchaseDc(gear)) }],
    intent: ({ manner }) => ({ ...intent, manner: textIn(manner) }),
  });
}

function takeSome(taker: string, from: string, item: string): Promise<unknown> {
  const { name, count } = findGear(characterById(from) ?? {}, item) ?? refuse("itemGone");
  return openIntentForm({
    title: titleFor(t("form.withItem", { action: t("loot.take"), item: name }), taker),
    confirm: t("loot.take"),
    sections: () => [{ id: "take", controls: [numberControl("quantity", 1, { min: 1, max: count })] }],
    intent: ({ quantity }) => ({
      type: "take",
      actor: taker,
      targets: [from],
      item,
      count: numberIn(quantity),
    }),
  });
}

/** Carries out a click on one of the buttons of `templates/loot/contents.hbs`. */
export function clickLoot(
  holder: Actor.Implementation,
  taker: Actor.Implementation | undefined,
  { action, id }: DOMStringMap,
): Promise<unknown> {
  const [who, from] = [idOf(taker ?? refuse("noBuyer")), idOf(holder)];
  return action === "takeSome" ? takeSome(who, from, id ?? "") : takeFromHolder(who, from, id);
}

/** Moves a dragged item between two holders: as a taking where the source may be searched, and else as a gift or a sale. */
export function transferGear(
  from: Actor.Implementation,
  to: Actor.Implementation,
  item: string,
): Promise<unknown> {
  const [source, target] = [holderOf(from) ?? refuse("gone"), holderOf(to) ?? refuse("gone")];
  if (to.isOwner && !target.build.loot && isSearchable(source))
    return takeFromHolder(target.id, source.id, item);
  if (isShop(target) && !source.build.loot) return openGearAction(source.id, item, "sell", target.id);
  return submitOrOverrule({ type: "gear", op: "hand", actor: source.id, item, targets: [target.id] });
}
