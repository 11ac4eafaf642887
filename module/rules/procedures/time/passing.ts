import { woundsOf } from "../../mechanics/conditions/marks.ts";
import { rollDeathCheck, stabilise } from "../../mechanics/conditions/injury.ts";
import { rollRecovery } from "../../mechanics/conditions/recovery.ts";
import { recoveryInterval } from "../../model/conditions/timing.ts";
import { MINUTE, ROUND } from "../../core/measures.ts";
import { tickOf } from "../../powers/runtime/drafts.ts";
import { payFor, supplyFor } from "../../mechanics/energy/paying.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { isCondition, type Mark, type RunningMark } from "../../model/marks/mark.ts";
import { end, removeMark } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { always, titled, type Intended, type Procedure } from "../../engine/procedure.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { rollForControl } from "../../mechanics/surges/control.ts";
import { dueOf, type Due } from "../../mechanics/time/due.ts";
import { AFTER_TURNS, type Moment } from "../../model/time/moment.ts";

/** Everything that has fallen due, for all the characters concerned. */
export interface TimeIntent extends Intended {
  readonly type: "time";
  /** The clock before it moved. */
  readonly from: number;
}

const MOST_CHECKS = 20;

/** Upkeep further behind than this is let go, so that a skip of time never drains anyone. */
const LONGEST_UPKEEP = MINUTE;

function payUpkeep(play: Play, who: string, mark: RunningMark, until: Moment): void {
  const { now } = play.get(who);
  const { upkeep = 0, cause: power } = mark;
  if (until[0] - now[0] >= LONGEST_UPKEEP || !supplyFor(play.get(who), mark, upkeep)) {
    play.note(who, "lapses", { power });
    end(play, who, mark);
    return;
  }
  if (!mark.power?.source && play.isFirst(mark.id)) play.secretNote(who, "upkeep", { power, upkeep });
  payFor(play, who, mark, upkeep, true);
  play.edit(who, mark, { next: now[0] + ROUND });
}

/** Books the next check, if the mark is still there. */
function rebook(play: Play, who: string, { id }: Mark, after: number): void {
  const character = play.get(who);
  const mark = character.marks.find((held) => held.id === id);
  if (mark)
    play.edit(who, mark, { next: after + (isCondition(mark) ? recoveryInterval(character, mark) : ROUND) });
}

/** Runs a mark's round triggers, or gives back a drained point. */
function tick(play: Play, who: string, mark: RunningMark, time: number): void {
  const { id, returns, points = 0 } = mark;
  play.edit(who, mark, { tick: time + (tickOf(mark) ?? returns ?? 1) * ROUND });
  if (!returns) play.stage.rules.fire(play, who, "round", { marks: [mark] });
  else if (points > 1) play.change(who, { t: "tally", id, tally: "points", by: -1 });
  else end(play, who, mark);
}

function happen(play: Play, who: string, { what, mark, at }: Due, until: Moment): void {
  if (what === "dying") rollDeathCheck(play, who);
  else if (what === "tick" && !isCondition(mark)) tick(play, who, mark, at[0]);
  else if (isCondition(mark) && what === "expiry") removeMark(play, who, mark);
  else if (isCondition(mark)) rollRecovery(play, who, mark);
  else if (what === "upkeep") payUpkeep(play, who, mark, until);
  else if (what === "control") rollForControl(play, who, mark);
  else end(play, who, mark);
  if (what === "recovery" || what === "control") rebook(play, who, mark, at[0]);
}

/** Moves a check that has been rolled often enough to after the skip. */
function passOver(play: Play, who: string, { what, mark }: Due, until: Moment): void {
  if (what === "tick") play.edit(who, mark, { tick: until[0] + ROUND });
  else if (what !== "dying") rebook(play, who, mark, until[0]);
  else for (const wound of woundsOf(play.get(who))) play.edit(who, wound, { deathCheck: until[0] + ROUND });
}

/** Lives a character through everything up to `until`, in the order in which it falls. */
export function liveUntil(play: Play, who: string, until: Moment): void {
  const upcoming = (): Due[] => {
    play.visit(who, until);
    return dueOf(play.get(who));
  };
  const { fight } = play.get(who);
  const skipsWounds =
    !fight && upcoming().some(({ what, at }) => what === "dying" && until[0] - at[0] >= ROUND);
  if (skipsWounds && play.ask("skip", who) === "stabilise") {
    play.visit(who, [upcoming()[0]?.at[0] ?? until[0], AFTER_TURNS]);
    stabilise(play, who);
  }
  const checks = new Map<string, number>();
  for (let due = upcoming()[0]; due; due = upcoming()[0]) {
    const key = due.what === "dying" ? due.what : due.mark.id;
    const made =
      (checks.get(key) ?? 0) +
      Number(due.what !== "expiry" && due.what !== "upkeep" && !("returns" in due.mark));
    checks.set(key, made);
    play.visit(who, fight ? due.at : [due.at[0], AFTER_TURNS]);
    if (made > MOST_CHECKS && due.what !== "expiry") passOver(play, who, due, until);
    else happen(play, who, due, until);
  }
}

export const passTime: Procedure<TimeIntent> = {
  forGm: always,
  heading: titled("title.time"),
  target(play, { from }, who) {
    if (!play.stage.table.character(who)) return;
    settleVitals(play, who);
    remindOfPractice(play, who, from);
    liveUntil(play, who, play.get(who).now);
    bleed(play, who, from);
  },
};
