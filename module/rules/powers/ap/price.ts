import { valueOf } from "../../core/formula.ts";
import { literalLabel, type Part, total, withoutZeros } from "../../core/parts.ts";
import { chartCost } from "../../model/ap/purchase-chart.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { isMet } from "../../model/powers/choices.ts";
import type { Power } from "../../model/powers/power.ts";
import { preparePower } from "../definition/prepared.ts";
import { ranksBought } from "../definition/stats.ts";

const LINKING = -2;

/** An AP power's price in AP hero points, and how it comes about. */
export interface ApPrice {
  readonly baseParts: readonly Part[];
  readonly factorParts: readonly Part[];
  readonly baseCost: number;
  readonly factorCost: number;
  readonly aps: number;
  /** What the chart asks for that many APs at that Factor Cost. */
  readonly chart: number;
  readonly total: number;
}

/** Undefined for a power that is not measured in APs. A bonus whose requisite is not met is not charged for. */
export function apPriceOf(user: StatSource | undefined, power: Power): ApPrice | undefined {
  if (!power.ap) return undefined;
  const aps = ranksBought(user, power);
  const { scope } = preparePower(user, power, { ranks: aps, level: 1 });
  const adjusting = (field: "base" | "factor"): Part[] =>
    withoutZeros(
      power.evolutions
        .filter(({ requires }) => isMet(requires, scope))
        .map((one) => [
          literalLabel(one.name),
          (scope[one.id.toLowerCase()] ?? 0) * valueOf(one[field], scope),
        ]),
    );
  const baseParts: Part[] = [["part.base", valueOf(power.ap.baseCost, scope)], ...adjusting("base")];
  const factorParts: Part[] = [
    ["part.base", valueOf(power.ap.factorCost, scope)],
    ...withoutZeros([["field.linked", power.ap.linked ? LINKING : 0]]),
    ...adjusting("factor"),
  ];
  const baseCost = Math.max(0, total(baseParts));
  const factorCost = Math.max(1, total(factorParts));
  const chart = chartCost(aps, factorCost);
  return { baseParts, factorParts, baseCost, factorCost, aps, chart, total: baseCost + chart };
}
