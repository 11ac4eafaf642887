import { MINUTE, ROUND } from "../../core/measures.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { rollDeathCheck, stabilise } from "../../mechanics/conditions/injury.ts";
import { woundsOf } from "../../mechanics/conditions/marks.ts";
import { rollRecovery } from "../../mechanics/conditions/recovery.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { endEffect, removeMark } from "../../mechanics/marks/ongoing.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { rollForControl } from "../../mechanics/surges/control.ts";
import { type DueEvent, dueEvents } from "../../mechanics/time/due.ts";
import { recoveryInterval } from "../../model/conditions/timing.ts";
import { isCondition, type Mark, type OngoingEffect } from "../../model/marks/mark.ts";
import { AFTER_TURNS, type Moment } from "../../model/time/moment.ts";
import { tickOf } from "../../powers/runtime/drafts.ts";

/** Everything that has fallen due, for all the characters concerned. */
export interface TimeIntent extends BaseIntent {
  readonly type: "time";
  /** The clock before it moved. */
  readonly from: number;
}

const MOST_CHECKS = 20;

/** Upkeep further behind than this is let go, so that a skip of time never drains anyone. */
const LONGEST_UPKEEP = MINUTE;

function payUpkeep(ctx: RowContext, who: string, mark: OngoingEffect, until: Moment): void {
  const { now } = ctx.get(who);
  const { upkeep = 0, cause: power } = mark;
  if (until[0] - now[0] >= LONGEST_UPKEEP || !supplyFor(ctx.get(who), mark, upkeep)) {
    ctx.note(who, "lapses", { power });
    endEffect(ctx, who, mark);
    return;
  }
  if (!mark.power?.source && ctx.isFirst(mark.id)) ctx.secretNote(who, "upkeep", { power, upkeep });
  payFor(ctx, who, mark, upkeep, true);
  ctx.editMark(who, mark, { next: now[0] + ROUND });
}

/** Books the next check, if the mark is still there. */
function rebook(ctx: RowContext, who: string, { id }: Mark, after: number): void {
  const character = ctx.get(who);
  const mark = character.marks.find((held) => held.id === id);
  if (mark)
    ctx.editMark(who, mark, {
      next: after + (isCondition(mark) ? recoveryInterval(character, mark) : ROUND),
    });
}

/** Runs a mark's round triggers, or gives back a drained point. */
function tick(ctx: RowContext, who: string, mark: OngoingEffect, time: number): void {
  const { id, returns, points = 0 } = mark;
  ctx.editMark(who, mark, { tick: time + (tickOf(mark) ?? returns ?? 1) * ROUND });
  if (!returns) ctx.rules.fireEvent(ctx, who, "round", { marks: [mark] });
  else if (points > 1) ctx.change(who, { t: "tally", id, tally: "points", by: -1 });
  else endEffect(ctx, who, mark);
}

function applyDue(ctx: RowContext, who: string, { what, mark, at }: DueEvent, until: Moment): void {
  if (what === "dying") rollDeathCheck(ctx, who);
  else if (what === "tick" && !isCondition(mark)) tick(ctx, who, mark, at[0]);
  else if (isCondition(mark) && what === "expiry") removeMark(ctx, who, mark);
  else if (isCondition(mark)) rollRecovery(ctx, who, mark);
  else if (what === "upkeep") payUpkeep(ctx, who, mark, until);
  else if (what === "control") rollForControl(ctx, who, mark);
  else endEffect(ctx, who, mark);
  if (what === "recovery" || what === "control") rebook(ctx, who, mark, at[0]);
}

/** Moves a check that has been rolled often enough to after the skip. */
function passOver(ctx: RowContext, who: string, { what, mark }: DueEvent, until: Moment): void {
  if (what === "tick") ctx.editMark(who, mark, { tick: until[0] + ROUND });
  else if (what !== "dying") rebook(ctx, who, mark, until[0]);
  else for (const wound of woundsOf(ctx.get(who))) ctx.editMark(who, wound, { deathCheck: until[0] + ROUND });
}

/** Lives a character through everything up to `until`, in the order in which it falls. */
export function advanceCharacter(ctx: RowContext, who: string, until: Moment): void {
  const upcoming = (): DueEvent[] => {
    ctx.setMoment(who, until);
    return dueEvents(ctx.get(who));
  };
  const { fight } = ctx.get(who);
  const skipsWounds =
    !fight && upcoming().some(({ what, at }) => what === "dying" && until[0] - at[0] >= ROUND);
  if (skipsWounds && ctx.ask("skip", who) === "stabilise") {
    ctx.setMoment(who, [upcoming()[0]?.at[0] ?? until[0], AFTER_TURNS]);
    stabilise(ctx, who);
  }
  const checks = new Map<string, number>();
  for (let due = upcoming()[0]; due; due = upcoming()[0]) {
    const key = due.what === "dying" ? due.what : due.mark.id;
    const made =
      (checks.get(key) ?? 0) +
      Number(due.what !== "expiry" && due.what !== "upkeep" && !("returns" in due.mark));
    checks.set(key, made);
    ctx.setMoment(who, fight ? due.at : [due.at[0], AFTER_TURNS]);
    if (made > MOST_CHECKS && due.what !== "expiry") passOver(ctx, who, due, until);
    else applyDue(ctx, who, due, until);
  }
}

export const passTime: Procedure<TimeIntent> = {
  forGm: always,
  heading: titled("title.time"),
  target(ctx, { from }, who) {
    if (!ctx.state.character(who)) return;
    settleVitals(ctx, who);
    remindOfPractice(ctx, who, from);
    advanceCharacter(ctx, who, ctx.get(who).now);
    bleed(ctx, who, from);
  },
};
