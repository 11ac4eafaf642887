import { refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Tactics } from "../../model/ap/tactics.ts";

export function checkApPoints(play: Play, who: string, needed: number): void {
  const has = play.get(who).counters.apPoints;
  if (needed > has) refuse("tooFewApPoints", { name: play.nameOf(who), needed, has });
}

export function spendApPoints(play: Play, who: string, points: number): void {
  checkApPoints(play, who, points);
  play.count(who, "apPoints", -points);
}

/** Points are paid once, however many targets the action has. */
export const payForTactics = (play: Play, who: string, { av = 0, ev = 0 }: Tactics = {}): void =>
  spendApPoints(play, who, av + ev);
