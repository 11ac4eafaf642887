import { type Effect, formula, option, type Values } from "../../core/fields.ts";
import type { Power } from "../powers/power.ts";
import { multiplierOf, RATING_IDS } from "./ratings.ts";

export const TRANSFORMATION_FIELDS = {
  multiplies: option("multiplies", [...RATING_IDS, "all"]),
  multiplier: formula("2"),
};

/** A transformation is a power whose first effects are its multipliers. */
export function asTransformation(
  power: Power,
  { multiplies, multiplier }: Values<typeof TRANSFORMATION_FIELDS>,
): Power {
  const multipliers = RATING_IDS.filter((rating) => multiplies === "all" || multiplies === rating).map(
    (rating): Effect => ({
      kind: "modifier",
      stat: multiplierOf(rating),
      amount: `100 * (${multiplier.trim() || "1"}) + 0.5`,
    }),
  );
  return { ...power, ranks: 1, transforms: true, effects: [...multipliers, ...power.effects] };
}
