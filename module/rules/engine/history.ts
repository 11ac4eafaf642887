import { ROUND } from "../core/measures.ts";
import type { HistoryEntry } from "../model/characters/character.ts";
import type { RowContext } from "./row-context.ts";

export function addHistory(
  ctx: RowContext,
  who: string,
  entry: Omit<HistoryEntry, "time"> & Partial<HistoryEntry>,
): void {
  ctx.change(who, { t: "deed", deed: { time: ctx.get(who).now[0], ...entry }, by: 1 });
}

export function countThisRound(
  ctx: RowContext,
  who: string,
  what: string,
  details?: Pick<HistoryEntry, "points" | "at">,
): void {
  const { fight, now } = ctx.get(who);
  const deed = fight && { time: now[0], what, round: fight.round, until: now[0] + ROUND };
  if (deed) ctx.change(who, { t: "deed", deed: Object.assign(deed, details), by: 1 });
}

export function clearHistory(ctx: RowContext, who: string, what: string): void {
  for (const entry of ctx.get(who).deeds)
    if (entry.what === what) ctx.change(who, { t: "deed", deed: entry, by: -1 });
}
