import { atRank } from "../../core/measures.ts";
import { rememberThisRound } from "../../engine/history.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import type { Check } from "../../model/checks/check.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { conditionOf } from "../../model/conditions/table.ts";
import { rollSave } from "../checks/roll.ts";
import { escapesDeath } from "../effort/hero-points.ts";
import { removeMark } from "../marks/ongoing.ts";
import { die } from "./death.ts";
import { failuresOf, impose, isDead, woundsOf } from "./marks.ts";

const CRITICAL_TIER = 3;
const FATAL_DEGREES = 3;
const POINTS_PER_DELAY = 3;
const BRUISED_THIS_ROUND = "bruise";

/** The fact that counts a Critical character's move and standard actions. */
export const STRAINED = "strained";

export const isCritical = (character: Character): boolean =>
  afflictionsOf(character).tier("injury") >= CRITICAL_TIER;

/** Injured: a Bruise in any round with a Resistance check. Wounded or worse: one with every check. */
export const bruiseTheInjured: Step<[Check, unknown]> = {
  name: "injuries",
  run(play, { who, kind }) {
    const character = play.get(who);
    const tier = afflictionsOf(character).tier("injury");
    if (kind !== "save" || !tier) return;
    if (tier === 1) {
      // Outside combat, the checks of one row are those of one round.
      if (timesThisRound(character, BRUISED_THIS_ROUND) || !play.isFirst(BRUISED_THIS_ROUND + who)) return;
      rememberThisRound(play, who, BRUISED_THIS_ROUND);
    }
    impose(play, who, "bruised");
  },
};

/** The Injury tree drops to Injured, and its counted failures go with the wounds. */
export function stabilise(play: Play, who: string): void {
  const wounds = woundsOf(play.get(who));
  for (const wound of wounds) {
    const { cause, held, save, dc, pinned } = wound;
    if (pinned) {
      play.change(who, { t: "tally", id: wound.id, tally: "failures", by: -(wound.failures ?? 0) });
      continue;
    }
    removeMark(play, who, wound);
    if (conditionOf(wound).tree === "injury") impose(play, who, "injured", { cause, held, save, dc });
  }
  if (wounds.length) play.note(who, "stabilised");
}

/** One Fortitude check against dying. Returns how many Time Ranks a success puts off the next. */
function checkAgainstDying(play: Play, who: string): number {
  const dc = isCritical(play.get(who)) ? 15 : 5;
  const verdict = rollSave(play, who, "fortitude", {
    name: "dying",
    label: "roll.dying",
    dc,
    against: "injury",
  });
  if (verdict.success) return Math.floor(verdict.margin / POINTS_PER_DELAY);
  const failures = Math.min(FATAL_DEGREES, failuresOf(play.get(who)) - verdict.degrees);
  for (const { id, failures: counted = 0 } of woundsOf(play.get(who)))
    play.change(who, { t: "tally", id, tally: "failures", by: failures - counted });
  play.secretNote(who, "failures", { failures, of: FATAL_DEGREES });
  if (failures < FATAL_DEGREES) return 0;
  if (escapesDeath(play, who)) stabilise(play, who);
  else die(play, who, { cause: "condition.injury", lingering: true });
  return 0;
}

export function rollDeathCheck(play: Play, who: string): void {
  const delay = checkAgainstDying(play, who);
  const character = play.get(who);
  const deathCheck = character.now[0] + atRank("time", delay);
  for (const wound of woundsOf(character)) play.edit(who, wound, { deathCheck });
}

/** Critical: a further check for each move or standard action, which delays nothing. */
export const strainTheCritical: Step<[string, Readonly<Facts>]> = {
  name: "injuries",
  run(play, who, facts) {
    for (let left = facts[STRAINED] ?? 0; left > 0; left -= 1)
      if (isCritical(play.get(who)) && !isDead(play.get(who))) checkAgainstDying(play, who);
  },
};
