import type { RowContext } from "../../engine/row-context.ts";
import { passes, whileConcentrating } from "../../mechanics/harm/concentration.ts";
import { opportunitiesAgainst, provokeAttacks } from "../../mechanics/positions/opportunity.ts";
import type { PreparedPower } from "../definition/prepared.ts";
import { timeOf } from "../definition/stats.ts";

export const DEFENSIVE_DC = 15;

/** Plays what using a power beside an enemy leads to. False if the power is spoiled, with its action spent. */
export function survivesProvoking(
  ctx: RowContext,
  who: string,
  prepared: PreparedPower,
  defensively = false,
): boolean {
  const { provokes, mental } = prepared.power;
  if (!provokes || timeOf(prepared) === "free" || !opportunitiesAgainst(ctx, who).length) return true;
  if (defensively) {
    const held = passes(ctx, who, "concentration", DEFENSIVE_DC);
    ctx.note(who, held ? "defensively" : "distracted");
    return held;
  }
  const [{ stopped }, held] = whileConcentrating(ctx, () =>
    provokeAttacks(ctx, who, { needs: [mental ? "mind" : "body"] }),
  );
  if (!held && !stopped) ctx.note(who, "distracted");
  return held && !stopped;
}
