import { LIMITS } from "../../core/limits.ts";
import { MINUTE, ROUND } from "../../core/measures.ts";
import type { BaseIntent } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { CLOCK } from "../../engine/snapshot.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import { rollDeathCheck, stabilise } from "../../mechanics/conditions/injury.ts";
import { woundsOf } from "../../mechanics/conditions/marks.ts";
import { healOverTime, startHealing } from "../../mechanics/creatures/healing.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { endLooseEnds } from "../../mechanics/marks/life-cycle.ts";
import { endEffect, removeMark } from "../../mechanics/marks/ongoing.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { rollForControl } from "../../mechanics/surges/control.ts";
import { bringToPresent } from "../../mechanics/time/ahead.ts";
import { type DueEvent, dueEvents, hasAnythingDue } from "../../mechanics/time/due.ts";
import { isCondition, type OngoingEffect } from "../../model/marks/mark.ts";
import { tickOf } from "../../model/marks/triggers.ts";
import { AFTER_TURNS, type CharacterTime, type Moment } from "../../model/time/moment.ts";
import { LULL } from "../../model/time/timekeeping.ts";
import { RecoveryChecks } from "./recovery-checks.ts";

/** A bound on one skip's death checks, tries at control and rounds of an effect. Fair dice settle each far sooner. */
const MOST_REPEATS = 100;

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
  else if (isCondition(mark)) removeMark(ctx, who, mark);
  else if (what === "tick" && mark.heals) healOverTime(ctx, who, mark, at[0], until[0]);
  else if (what === "tick") tick(ctx, who, mark, at[0]);
  else if (what === "upkeep") payUpkeep(ctx, who, mark, until);
  else if (what === "expiry") endEffect(ctx, who, mark);
  else {
    ctx.editMark(who, mark, { next: at[0] + ROUND });
    rollForControl(ctx, who, mark);
  }
}

/** Moves something that has come round often enough to after the skip. */
function postpone(ctx: RowContext, who: string, { what, mark }: DueEvent, until: Moment): void {
  const later = until[0] + ROUND;
  if (what !== "dying") ctx.editMark(who, mark, what === "tick" ? { tick: later } : { next: later });
  else for (const wound of woundsOf(ctx.get(who))) ctx.editMark(who, wound, { deathCheck: later });
}

const repeatsWithoutEnd = ({ what, mark }: DueEvent): boolean =>
  what === "dying" || what === "control" || (what === "tick" && !("returns" in mark));

/** Takes a character through everything that is due by `until`, in the order in which it falls. */
function playDueEvents(ctx: RowContext, who: string, until: CharacterTime): void {
  const { now: end, fight } = until;
  const upcoming = (): DueEvent[] => {
    ctx.setTime(who, until);
    return dueEvents(ctx.get(who));
  };
  const skipsWounds =
    !fight && upcoming().some(({ what, at }) => what === "dying" && end[0] - at[0] >= ROUND);
  if (skipsWounds && ctx.ask("skip", who) === "stabilise") {
    ctx.setTime(who, { now: [upcoming()[0]?.at[0] ?? end[0], AFTER_TURNS] });
    stabilise(ctx, who);
  }
  const recovery = new RecoveryChecks(ctx, who, end[0]);
  const repeats = new Map<string, number>();
  for (let due = upcoming()[0]; due; due = upcoming()[0]) {
    const key = due.what === "dying" ? due.what : due.mark.id;
    if (repeatsWithoutEnd(due)) repeats.set(key, (repeats.get(key) ?? 0) + 1);
    const isTooOften = (repeats.get(key) ?? 0) > MOST_REPEATS || ctx.steps > LIMITS.steps / 2;
    ctx.setTime(who, { fight, now: fight ? due.at : [due.at[0], AFTER_TURNS] });
    if (repeatsWithoutEnd(due) && isTooOften) postpone(ctx, who, due, end);
    else if (due.what === "recovery" && isCondition(due.mark)) recovery.roll(due.mark);
    else applyDue(ctx, who, due, end);
    recovery.review();
  }
}

/** A character's time some seconds after `from`. A long enough stretch takes it out of combat. */
export function timeAfter({ now, fight }: CharacterTime, seconds: number, from = now[0]): CharacterTime {
  return fight && seconds < LULL
    ? { fight, now: [from + seconds, now[1]] }
    : { now: [from + seconds, AFTER_TURNS] };
}

/** Does all that time does for a character, in the `elapsed` seconds that lead up to `until`. */
export function advanceCharacter(ctx: RowContext, who: string, until: CharacterTime, elapsed: number): void {
  bringToPresent(ctx, who);
  endLooseEnds(ctx, who);
  settleVitals(ctx, who);
  // For wounds that came by some other way than a hit, such as an edit to the sheet.
  startHealing(ctx, who, until.now[0] - Math.max(0, elapsed - ROUND));
  playDueEvents(ctx, who, until);
  bleed(ctx, who, until.now[0] - elapsed);
  remindOfPractice(ctx, who, until.now[0] - elapsed);
}

/** When the time that a card passes begins: on the world clock, and for each of its targets. */
export interface ClockStart {
  readonly from?: number;
  readonly starts?: readonly number[];
}

/** Adds to some targets everyone else for whom the clock's moving on would do something. */
export function withEveryoneDue(
  ctx: RowContext,
  chosen: readonly string[],
  seconds: number,
): Pick<BaseIntent, "targets"> & ClockStart {
  const { state } = ctx;
  const others = state.snapshot.watched(seconds).filter((who) => {
    const character = chosen.includes(who) ? undefined : state.character(who);
    return (
      character &&
      hasAnythingDue(state, { ...character, fight: undefined, ...timeAfter(character, seconds) }, seconds)
    );
  });
  // Any past the limit are seen to once the clock has moved.
  const targets = [...chosen, ...others].slice(0, LIMITS.targets);
  return { targets, from: state.clock, starts: targets.map((who) => ctx.get(who).now[0]) };
}

/** A row that has waited for an answer runs after the clock has moved, so it goes by the card. */
export const startFor = (
  { targets, starts, from }: BaseIntent & ClockStart,
  who: string,
): number | undefined => starts?.[targets.indexOf(who)] ?? from;

/** Where an undo leaves the clock as it is, the time is taken back from the character, or it would all fall due again. */
export function takeTimeBack(state: WorkingState, who: string, seconds: number): void {
  const character = state.character(who);
  if (character && dueEvents(character).length) state.apply(who, { t: "time", by: -seconds });
}

export function moveClock(ctx: RowContext, from: number, seconds: number): void {
  ctx.change(ctx.row.who, { t: "dial", dial: CLOCK, from, to: from + seconds });
}
