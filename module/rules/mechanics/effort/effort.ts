import { readInteger } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory, countThisRound } from "../../engine/history.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { historyOf, timesThisRound } from "../../model/characters/history.ts";
import type { Check } from "../../model/checks/check.ts";
import type { EffortCost } from "../../model/marks/mark.ts";
import { FATIGUE_STEPS, fatigueAhead, LAST_DITCH_STEPS } from "./fatigue.ts";

/** What is put into an effort. One level is extra effort; more, or any last-ditch step, is extraordinary. */
export interface Effort {
  readonly heroPoints?: number;
  readonly fatigue?: number;
  /** How far down Staggered, Disabled, Dying and Dead. */
  readonly lastDitch?: number;
}

export const EXTRAORDINARY = "extraordinary";
export const RANKS_PER_LEVEL = 2;

const EFFORT = "effort";
const CHECK_BONUS = 2;

/** Death is worth two levels. */
const LAST_DITCH_LEVELS = [0, 1, 2, 3, 5];

const readEffort = ({ heroPoints = 0, fatigue = 0, lastDitch = 0 }: Effort = {}): Required<Effort> => ({
  heroPoints: readInteger(heroPoints, "counter.heroPoints", 0, LIMITS.bonus),
  fatigue: readInteger(fatigue, "field.fatigue", 0, FATIGUE_STEPS.length),
  lastDitch: readInteger(lastDitch, "field.lastDitch", 0, LAST_DITCH_STEPS.length),
});

export function levelsOf(effort: Effort | undefined): number {
  if (!effort) return 0;
  const { heroPoints, fatigue, lastDitch } = readEffort(effort);
  return heroPoints + fatigue + (LAST_DITCH_LEVELS[lastDitch] ?? 0);
}

/** Pays an effort's hero points and returns the rest of its cost, which lands when it ends. */
export function makeEffort(ctx: RowContext, who: string, effort: Effort | undefined): EffortCost {
  const { heroPoints, fatigue, lastDitch } = readEffort(effort);
  const levels = levelsOf(effort);
  if (!levels) return { fatigue };
  const character = ctx.get(who);
  const name = ctx.nameOf(who);
  const extraordinary = levels > 1 || lastDitch > 0;
  if (heroPoints > character.counters.heroPoints)
    refuse("tooFewHeroPoints", { name, needed: heroPoints, has: character.counters.heroPoints });
  if (fatigue > fatigueAhead(character).length)
    refuse("tooTired", { name, steps: fatigueAhead(character).length });
  if (timesThisRound(character, EFFORT)) ctx.forbid("effortOnce", { name });
  if (extraordinary && historyOf(character, EXTRAORDINARY).length) ctx.forbid("extraordinaryOnce", { name });
  countThisRound(ctx, who, EFFORT);
  if (extraordinary) addHistory(ctx, who, { what: EXTRAORDINARY });
  ctx.changeCounter(who, "heroPoints", -heroPoints);
  ctx.note(who, lastDitch ? "lastDitchEffort" : extraordinary ? "extraordinaryEffort" : "extraEffort", {
    levels,
  });
  return { fatigue, ...(lastDitch > 0 && { lastDitch }), ...(extraordinary && { firm: true }) };
}

export const applyEffort: RuleStep<[Check]> = {
  name: "effort",
  run(_ctx, { parts, effortLevels = 0 }) {
    parts.push(["cause.effort", CHECK_BONUS * effortLevels]);
  },
};
