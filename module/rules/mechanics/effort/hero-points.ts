import { refuse } from "../../core/refusal.ts";
import { rememberThisRound } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import { DODGING } from "../../model/characters/defense.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { startForARound } from "../marks/ongoing.ts";

/** Pays one hero point for a benefit, which can be bought once a round. */
export function spendHeroPoint(play: Play, who: string, use: string): void {
  const slots = { name: play.nameOf(who), use: `heroUse.${use}` };
  if (play.get(who).counters.heroPoints < 1) refuse("noHeroPoints", slots);
  if (timesThisRound(play.get(who), `hero:${use}`)) refuse("heroPointOnce", slots);
  rememberThisRound(play, who, `hero:${use}`);
  play.count(who, "heroPoints", -1);
  play.note(who, "heroPoint", { use: slots.use });
}

/** Holds the row for the player's choice when there is a point to spend. True when it was spent. */
export function escapesDeath(play: Play, who: string): boolean {
  if (play.get(who).counters.heroPoints < 1 || play.ask("death", who) !== "spend") return false;
  play.count(who, "heroPoints", -1);
  play.note(who, "heroPoint", { use: "heroUse.escapeDeath" });
  return true;
}

export function dodge(play: Play, who: string): void {
  spendHeroPoint(play, who, "dodge");
  startForARound(play, who, { cause: "heroUse.dodge", boosts: [{ stat: DODGING, value: 1 }] });
}
