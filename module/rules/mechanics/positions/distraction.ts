import type { RowContext } from "../../engine/row-context.ts";
import { passes, whileConcentrating } from "../harm/concentration.ts";
import { opportunitiesAgainst, type Provocation, provokeAttacks } from "./opportunity.ts";

export const DEFENSIVE_DC = 15;

export interface Exposure extends Pick<Provocation, "needs"> {
  /** It takes a Concentration check in place of provoking. */
  readonly defensively?: boolean;
}

/** Plays what comes of using a power or a skill beside an enemy. False if that spoils it, with its action spent. */
export function survivesProvoking(ctx: RowContext, who: string, { needs, defensively }: Exposure): boolean {
  if (!opportunitiesAgainst(ctx, who).length) return true;
  if (defensively) {
    const held = passes(ctx, who, "concentration", DEFENSIVE_DC);
    ctx.note(who, held ? "defensively" : "distracted");
    return held;
  }
  const [{ stopped }, held] = whileConcentrating(ctx, () => provokeAttacks(ctx, who, { needs }));
  if (!held && !stopped) ctx.note(who, "distracted");
  return held && !stopped;
}
