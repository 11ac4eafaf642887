import { atRank } from "../../core/measures.ts";
import { countThisRound } from "../../engine/history.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import type { Check } from "../../model/checks/check.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { conditionOf } from "../../model/conditions/table.ts";
import { rollSave } from "../checks/roll.ts";
import { escapesDeath } from "../effort/hero-points.ts";
import { removeMark } from "../marks/ongoing.ts";
import { die } from "./death.ts";
import { addCondition, failuresOf, isDead, woundsOf } from "./marks.ts";

const CRITICAL_TIER = 3;
const FATAL_DEGREES = 3;
const POINTS_PER_DELAY = 3;
const BRUISED_THIS_ROUND = "bruise";

/** The fact that counts a Critical character's move and standard actions. */
export const STRAINED = "strained";

export const isCritical = (character: Character): boolean =>
  conditionSummary(character).tier("injury") >= CRITICAL_TIER;

/** Injured: a Bruise in any round with a Resistance check. Wounded or worse: one with every check. */
export const bruiseTheInjured: RuleStep<[Check, unknown]> = {
  name: "injuries",
  run(ctx, { who, kind }) {
    const character = ctx.get(who);
    const tier = conditionSummary(character).tier("injury");
    if (kind !== "save" || !tier) return;
    if (tier === 1) {
      // Outside combat, the checks of one row are those of one round.
      if (timesThisRound(character, BRUISED_THIS_ROUND) || !ctx.isFirst(BRUISED_THIS_ROUND + who)) return;
      countThisRound(ctx, who, BRUISED_THIS_ROUND);
    }
    addCondition(ctx, who, "bruised");
  },
};

/** The Injury tree drops to Injured, and its counted failures go with the wounds. */
export function stabilise(ctx: RowContext, who: string): void {
  const wounds = woundsOf(ctx.get(who));
  for (const wound of wounds) {
    const { cause, held, save, dc, pinned } = wound;
    if (pinned) {
      ctx.change(who, { t: "tally", id: wound.id, tally: "failures", by: -(wound.failures ?? 0) });
      continue;
    }
    removeMark(ctx, who, wound);
    if (conditionOf(wound).tree === "injury") addCondition(ctx, who, "injured", { cause, held, save, dc });
  }
  if (wounds.length) ctx.note(who, "stabilised");
}

/** One Fortitude check against dying. Returns how many Time Ranks a success puts off the next. */
function checkAgainstDying(ctx: RowContext, who: string): number {
  const dc = isCritical(ctx.get(who)) ? 15 : 5;
  const verdict = rollSave(ctx, who, "fortitude", {
    name: "dying",
    label: "roll.dying",
    dc,
    against: "injury",
  });
  if (verdict.success) return Math.floor(verdict.margin / POINTS_PER_DELAY);
  const failures = Math.min(FATAL_DEGREES, failuresOf(ctx.get(who)) - verdict.degrees);
  for (const { id, failures: counted = 0 } of woundsOf(ctx.get(who)))
    ctx.change(who, { t: "tally", id, tally: "failures", by: failures - counted });
  ctx.secretNote(who, "failures", { failures, of: FATAL_DEGREES });
  if (failures < FATAL_DEGREES) return 0;
  if (escapesDeath(ctx, who)) stabilise(ctx, who);
  else die(ctx, who, { cause: "condition.injury", lingering: true });
  return 0;
}

export function rollDeathCheck(ctx: RowContext, who: string): void {
  const delay = checkAgainstDying(ctx, who);
  const character = ctx.get(who);
  const deathCheck = character.now[0] + atRank("time", delay);
  for (const wound of woundsOf(character)) ctx.editMark(who, wound, { deathCheck });
}

/** Critical: a further check for each move or standard action, which delays nothing. */
export const strainTheCritical: RuleStep<[string, Readonly<Facts>]> = {
  name: "injuries",
  run(ctx, who, facts) {
    for (let left = facts[STRAINED] ?? 0; left > 0; left -= 1)
      if (isCritical(ctx.get(who)) && !isDead(ctx.get(who))) checkAgainstDying(ctx, who);
  },
};
