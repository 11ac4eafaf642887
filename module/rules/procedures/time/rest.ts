import { readOption } from "../../core/input.ts";
import { HOUR, MINUTE, shifted } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import type { BaseIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { restNeeded } from "../../mechanics/ap/recovery-delay.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { conditionMarksOn, isDead } from "../../mechanics/conditions/marks.ts";
import { healsByRest } from "../../mechanics/creatures/healing.ts";
import { easeFatigue, exertionOf } from "../../mechanics/effort/fatigue.ts";
import { restoreDailyUses } from "../../mechanics/feats/uses.ts";
import { restoreLife } from "../../mechanics/harm/restoring.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { endEffect, ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { modifierOf } from "../../model/characters/traits.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { stacksOf } from "../../model/marks/mark.ts";
import { recoverInRest } from "../ap/recovery.ts";
import {
  advanceCharacter,
  type ClockStart,
  moveClock,
  startFor,
  takeTimeBack,
  timeAfter,
  withEveryoneDue,
} from "./advance.ts";

export const RESTS = { minute: MINUTE, hour: HOUR, night: 8 * HOUR } as const;
export type Rest = keyof typeof RESTS;

export interface RestIntent extends BaseIntent, ClockStart {
  readonly type: "rest";
  readonly length: Rest;
  /** Moves the world clock. Without it, the time passes for those who rest and nobody else. */
  readonly clock?: boolean;
  /** Those who do not rest, but for whom the clock moves too. */
  readonly others?: readonly string[];
}

function recuperate(ctx: RowContext, who: string, length: Rest, share: number): void {
  const character = ctx.get(who);
  const crippled = conditionSummary(character).stacks("crippled");
  const times = (interval: number): number => Math.floor(RESTS[length] / shifted("time", interval, crippled));
  const level = characterLevel(character.build.classes);
  const perMinute = Math.max(1, level + modifierOf(character.build.abilities.con.score));
  const sleepDc = Math.max(0, ...boostsTo(character, "sleepDc").map(([, dc]) => dc));
  const isNight = times(RESTS.night) > 0;
  const slept = isNight && (!sleepDc || rollSave(ctx, who, "fortitude", { dc: sleepDc }).success);
  if (isNight && !slept) ctx.note(who, "sleepsBadly");
  if (healsByRest(character)) {
    const pace = Math.max(0, 1 + total(boostsTo(character, "restHealing")) / 100);
    restoreLife(ctx, who, "health", slept ? Infinity : Math.floor(pace * share * perMinute * times(MINUTE)));
    if (slept) restoreLife(ctx, who, "hitPoints", Math.floor(pace * level));
  }

  if (length === "night") restoreDailyUses(ctx, who);
  let fading = times(MINUTE);
  for (const mark of conditionMarksOn(ctx, who).filter(({ pinned }) => !pinned)) {
    if (mark.held === "night" && slept) removeMark(ctx, who, mark);
    if (mark.condition !== "bruised" || fading < 1) continue;
    removeMark(ctx, who, mark, fading);
    fading -= stacksOf(mark);
  }
  for (let hours = times(HOUR); hours > 0; hours -= 1) {
    const [worst] = exertionOf(ctx.get(who));
    if (worst) easeFatigue(ctx, who, worst);
  }
  settleVitals(ctx, who);
}

export const rest: Procedure<RestIntent> = {
  forGm: ({ clock }) => clock === true,

  validate(ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const length = readOption(intent.length, "field.rest", keysOf(RESTS));
    if (intent.clock === true) {
      const everyone = withEveryoneDue(ctx, intent.targets, RESTS[length]);
      return { ...intent, ...everyone, length, others: everyone.targets.slice(intent.targets.length) };
    }
    for (const who of intent.targets)
      if (ctx.get(who).fight) ctx.forbid("restInCombat", { name: ctx.nameOf(who) });
    return { ...intent, length, clock: false, others: [] };
  },

  heading: (_ctx, { length }) => ({ title: `rest.${length}` }),

  // The clock has a row of its own, so that it moves once, whoever has to wait.
  open(ctx, { length, clock, from = 0 }) {
    if (clock) moveClock(ctx, from, RESTS[length]);
  },

  target(ctx, intent, who) {
    const { length, clock, others = [] } = intent;
    if (!ctx.state.character(who)) return;
    const resting = !others.includes(who);
    for (const mark of resting ? ongoingOn(ctx, who) : [])
      if (mark.upkeep ?? mark.concentration) endEffect(ctx, who, mark);
    const character = ctx.get(who);
    const start = (clock ? startFor(intent, who) : undefined) ?? character.now[0];
    // Holding an altered shape costs some or all of the Health that a short rest gives.
    const share = length === "minute" ? Math.max(0, 1 - total(boostsTo(character, "restLoss")) / 100) : 1;
    const waited = restNeeded({ ...character, now: [start, character.now[1]] });
    advanceCharacter(ctx, who, timeAfter(character, RESTS[length], start), RESTS[length]);
    if (resting && !isDead(ctx.get(who))) {
      recuperate(ctx, who, length, share);
      recoverInRest(ctx, who, Math.floor(RESTS[length] / HOUR), waited);
      ctx.note(who, "rested");
    }
    if (!clock) ctx.change(who, { t: "time", by: RESTS[length] });
  },

  afterUndo(state, { clock, length }, who, alone) {
    if (clock && alone) takeTimeBack(state, who, RESTS[length]);
  },
};
