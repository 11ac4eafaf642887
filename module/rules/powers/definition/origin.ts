import { memoized } from "../../core/memo.ts";
import type { PowerOrigin } from "../../model/marks/ongoing-parts.ts";
import { isRanked } from "../../model/powers/power.ts";
import type { PreparedPower } from "./prepared.ts";

/** What a mark keeps of the power that left it. */
export const originOf = memoized(
  ({ power, scope: { ranks = 0, level = 1, cost } }: PreparedPower): PowerOrigin => ({
    id: power.id,
    ranks,
    level,
    descriptor: power.descriptor,
    ...(cost && { energy: cost }),
    ...(power.innate && { innate: true }),
    ...(power.group === "telepathy" && { telepathic: true }),
    ...(power.device && { device: power.device }),
    ...(!isRanked(power) && { unranked: true }),
    ...(power.feat && { feat: true }),
  }),
);
