import { dataOf } from "../../data/actors.ts";
import { holderOf } from "../../play/snapshot.ts";
import { isTemplate } from "../../play/template-actors.ts";
import { carriedBy } from "../../rules/model/gear/load.ts";
import { isSearchable, isShop } from "../../rules/model/gear/loot.ts";
import { purchaseDc } from "../../rules/model/gear/prices.ts";
import { isStack } from "../../rules/model/gear/stacks.ts";
import { t } from "../../text/words.ts";
import { defaultShopper } from "../gear-items.ts";
import { weightFigure } from "../load-figures.ts";

/** The context of `templates/loot/contents.hbs`. It tells nothing of a holder but the things that can be taken. */
export function contentsView(holder: Actor.Implementation, taker: Actor.Implementation | undefined): object {
  const character = holderOf(holder);
  if (!character || (!game.user.isGM && (character.build.loot?.locked ?? !isSearchable(character))))
    return { shut: t(character?.build.loot ? "loot.locked" : "loot.notFallen") };
  const [shop, takeable] = [isShop(character), !isTemplate(holder)];
  const items = carriedBy(character).map((gear) => ({
    ...{ id: gear.id, name: gear.name, img: gear.img, uuid: holder.items.get(gear.id)?.uuid },
    count: isStack(gear) && gear.count !== 1 && `×${gear.count}`,
    several: isStack(gear) && gear.count > 1 && !shop,
    figures: [
      ...(shop ? [{ label: t("figure.purchaseDc"), value: purchaseDc(gear) }] : []),
      ...weightFigure(character, gear),
    ],
    type: game.i18n.localize(`TYPES.Item.${gear.type}`),
  }));
  return {
    items,
    shop,
    takeable: takeable && taker !== undefined,
    hint: takeable
      ? t(taker ? (shop ? "loot.buyingAs" : "loot.takingAs") : "loot.noTaker", {
          name: (taker?.token ?? taker)?.name ?? "",
        })
      : t("loot.template"),
  };
}

/** Who takes when no sheet says: the character of the selected token, or else the user's own. */
export const defaultTaker = (): Actor.Implementation | undefined =>
  [defaultShopper(), game.user.character ?? undefined].find((actor) => actor?.isOwner && dataOf(actor));
