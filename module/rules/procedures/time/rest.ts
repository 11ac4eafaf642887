import { readOption } from "../../core/input.ts";
import { HOUR, MINUTE, shifted } from "../../core/measures.ts";
import { total } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { addHistory } from "../../engine/history.ts";
import type { BaseIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { CLOCK } from "../../engine/snapshot.ts";
import { restNeeded } from "../../mechanics/ap/recovery-delay.ts";
import { conditionMarksOn, isDead } from "../../mechanics/conditions/marks.ts";
import { easeFatigue, exertionOf } from "../../mechanics/effort/fatigue.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { endEffect, ongoingOn, removeMark } from "../../mechanics/marks/ongoing.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { hasAnythingDue } from "../../mechanics/time/due.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { modifierOf } from "../../model/characters/traits.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { isCondition, stacksOf } from "../../model/marks/mark.ts";
import type { Moment } from "../../model/time/moment.ts";
import { recoverInRest } from "../ap/recovery.ts";
import { advanceCharacter } from "./passing.ts";

export const RESTS = { minute: MINUTE, hour: HOUR, night: 8 * HOUR } as const;
export type Rest = keyof typeof RESTS;

export interface RestIntent extends BaseIntent {
  readonly type: "rest";
  readonly length: Rest;
  /** Moves the world clock. Without it, the time passes for those who rest and nobody else. */
  readonly clock?: boolean;
  /** Those who do not rest, but for whom the clock moves too. */
  readonly others?: readonly string[];
  /** When the rest began. */
  readonly from?: number;
}

function recuperate(ctx: RowContext, who: string, length: Rest, share: number): void {
  const character = ctx.get(who);
  const crippled = conditionSummary(character).stacks("crippled");
  const times = (interval: number): number => Math.floor(RESTS[length] / shifted("time", interval, crippled));
  const level = characterLevel(character.build.classes);
  const perMinute = Math.max(1, level + modifierOf(character.build.abilities.con.score));
  const slept = times(RESTS.night) > 0;
  ctx.changeCounter(who, "health", slept ? Infinity : Math.floor(share * perMinute * times(MINUTE)));
  if (slept) ctx.changeCounter(who, "hitPoints", level);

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

/** Brings what is still to come nearer, for a character who has lived through time that the clock has not. */
function catchUp(ctx: RowContext, who: string, seconds: number): void {
  for (const mark of ctx.get(who).marks) {
    const deathCheck = isCondition(mark) ? mark.deathCheck : undefined;
    const earlier = {
      ...(mark.ends && { ends: [mark.ends[0] - seconds, mark.ends[1]] as const }),
      ...(mark.next !== undefined && { next: mark.next - seconds }),
      ...(!isCondition(mark) && mark.tick !== undefined && { tick: mark.tick - seconds }),
      ...(deathCheck !== undefined && { deathCheck: deathCheck - seconds }),
    };
    if (Object.keys(earlier).length) ctx.editMark(who, mark, earlier);
  }
  for (const entry of ctx.get(who).deeds) {
    const { time, ready, until } = entry;
    if (!ready || until === undefined) continue;
    ctx.change(who, { t: "deed", deed: entry, by: -1 });
    const earlier = { time: time - seconds, ready: [ready[0] - seconds, ready[1]] as const };
    addHistory(ctx, who, { ...entry, ...earlier, until: until - seconds });
  }
}

export const rest: Procedure<RestIntent> = {
  forGm: ({ clock }) => clock === true,

  validate(ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    for (const who of intent.targets)
      if (ctx.get(who).fight) refuse("restInCombat", { name: ctx.nameOf(who) });
    const length = readOption(intent.length, "field.rest", keysOf(RESTS));
    const from = ctx.state.dial(CLOCK) ?? 0;
    const clock = intent.clock === true;
    const others = (clock ? (intent.others ?? []) : []).filter((who) => {
      const { now, fight, ...character } = ctx.get(who);
      const later: Moment = [now[0] + RESTS[length], now[1]];
      return (
        !fight && !intent.targets.includes(who) && hasAnythingDue({ ...character, now: later }, ctx.campaign)
      );
    });
    return { ...intent, length, from, clock, others, targets: [...intent.targets, ...others] };
  },

  heading: (_ctx, { length }) => ({ title: `rest.${length}` }),

  // The clock has a row of its own, so that it moves once, whoever has to wait.
  open(ctx, { length, clock, from = 0 }) {
    if (clock) ctx.change(ctx.row.who, { t: "dial", dial: CLOCK, from, to: from + RESTS[length] });
  },

  target(ctx, { length, clock, others = [], from = 0 }, who) {
    const resting = !others.includes(who);
    for (const mark of resting ? ongoingOn(ctx, who) : [])
      if (mark.upkeep ?? mark.concentration) endEffect(ctx, who, mark);
    const { now } = ctx.get(who);
    // Holding an altered shape costs some or all of the Health that a short rest gives.
    const share = length === "minute" ? Math.max(0, 1 - total(boostsTo(ctx.get(who), "restLoss")) / 100) : 1;
    const waited = restNeeded({ ...ctx.get(who), now: [clock ? from : now[0], now[1]] });
    advanceCharacter(ctx, who, [(clock ? from : now[0]) + RESTS[length], now[1]]);
    if (clock) {
      bleed(ctx, who, from);
      remindOfPractice(ctx, who, from);
    }
    if (resting && !isDead(ctx.get(who))) {
      recuperate(ctx, who, length, share);
      recoverInRest(ctx, who, Math.floor(RESTS[length] / HOUR), waited);
      ctx.note(who, "rested");
    }
    if (!clock) catchUp(ctx, who, RESTS[length]);
  },
};
