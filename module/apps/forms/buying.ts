import { gearIn } from "../../data/gear.ts";
import { idOf } from "../../data/marker.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { type Manner, MANNERS } from "../../rules/mechanics/checks/attempt.ts";
import type { Gear } from "../../rules/model/gear/gear.ts";
import { purchaseDc } from "../../rules/model/gear/prices.ts";
import { t } from "../../text/words.ts";
import { addPlannedGear } from "../gear-items.ts";
import { choicesOf, segmentedControl, textIn } from "./controls.ts";
import { openGearAction } from "./gear.ts";
import { characterAt, submitOrOverrule, titleFor } from "./intent-form.ts";
import { openForm } from "./live-form.ts";
import { previewRequest } from "./preview.ts";

/** The rules buy what is on a sheet as a plan. One made for a purchase that is then refused is taken off again. */
async function buy(
  buyer: Actor.Implementation,
  item: Item.Implementation,
  listed: Gear,
  manner?: Manner,
): Promise<boolean> {
  const earlier = characterAt(idOf(buyer)).gear?.find(
    (held) => held.planned && held.name === listed.name && purchaseDc(held) === purchaseDc(listed),
  );
  const plan = earlier ? undefined : await addPlannedGear(buyer, listed.type, item);
  const id = earlier?.id ?? plan?.id ?? "";
  let played = false;
  try {
    const intent = { type: "gear", op: "buy", actor: idOf(buyer), item: id, manner, targets: [] } as const;
    played = (await submitOrOverrule(intent)) !== false;
  } finally {
    if (!played && plan && gearIn(plan)?.planned) await plan.delete();
  }
  return played;
}

/** Buys a plan for its holder, or an item of a compendium or the world for `buyer`. `quick` skips the dialog. */
export function openPurchase(
  item: Item.Implementation,
  buyer: Actor.Implementation | undefined,
  quick = false,
): Promise<unknown> {
  const listed = gearIn(item) ?? refuse("itemGone");
  if (item.actor) return openGearAction(idOf(item.actor), listed.id, "buy");
  if (!buyer?.isOwner || buyer.pack) refuse("noBuyer");
  if (quick) return buy(buyer, item, listed);
  const [actor, dc] = [idOf(buyer), purchaseDc(listed)];
  return openForm({
    title: titleFor(t("form.withItem", { action: t("gear.buy"), item: item.name }), actor),
    confirm: t("gear.buy"),
    sections: () => [{ id: "buy", controls: [segmentedControl("manner", choicesOf("manner", MANNERS))] }],
    preview: ({ manner }) => ({
      ...previewRequest(() => ({
        intent: { type: "purchase", actor, dc, manner: textIn(manner), targets: [] },
        visibility: "public",
      })),
      figures: [{ label: t("figure.purchaseDc"), value: String(dc) }],
    }),
    submit: ({ manner }) => buy(buyer, item, listed, textIn(manner)),
  });
}
