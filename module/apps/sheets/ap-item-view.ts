import { MOST_RANKS } from "../../rules/core/limits.ts";
import type { StatSource } from "../../rules/model/characters/character.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { apPriceOf } from "../../rules/powers/ap/price.ts";
import { apsText, measuresOf } from "../../text/units.ts";
import { t } from "../../text/words.ts";
import { partViews } from "../breakdown.ts";
import { checkboxControl, type Control, numberControl } from "../forms/controls.ts";

export function apInputs(user: StatSource | undefined, { ap, ranks }: Power): Control[] {
  if (!ap) return [];
  const linked = checkboxControl("system.linked", ap.linked, {
    label: t("item.linkedTo", { link: t(`attribute.${ap.link}`) }),
  });
  const aps = numberControl("system.aps", ranks, { label: t("field.aps"), min: 0, max: MOST_RANKS });
  return user && ap.linked ? [linked] : [aps, linked];
}

/** An AP power's price, step by step, and what its APs come to. */
export function apPriceView(user: StatSource | undefined, power: Power): object | undefined {
  const price = apPriceOf(user, power);
  if (!price) return undefined;
  const { aps, baseCost, baseParts, factorCost, factorParts, chart, total } = price;
  const explained = (parts: typeof baseParts): object[] => (parts.length > 1 ? partViews(parts, true) : []);
  return {
    total: t("figure.inApPoints", { points: total }),
    steps: [
      { label: t("field.baseCost"), value: baseCost, parts: explained(baseParts) },
      {
        label: t("item.chartCost", { aps: apsText(aps), factorCost }),
        value: chart,
        parts: explained(factorParts),
      },
    ],
    measured: t("item.measured", { aps: apsText(aps) }),
    measures: measuresOf(aps),
  };
}
