import { oneOf, whole } from "../../core/input.ts";
import { DAY, HOUR, MINUTE, ROUND, WEEK } from "../../core/measures.ts";
import { refuse } from "../../core/refusal.ts";
import { keysOf } from "../../core/records.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { always, type Intended, type Procedure, titled } from "../../engine/procedure.ts";
import { CLOCK } from "../../engine/snapshot.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { hasAnythingDue } from "../../mechanics/time/due.ts";
import { liveUntil } from "./passing.ts";

export const SPANS = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY, week: WEEK } as const;

/** The clock moves on and nobody rests. Its targets are everyone in the world. */
export interface WaitIntent extends Intended {
  readonly type: "wait";
  readonly count: number;
  readonly span: keyof typeof SPANS;
  /** The clock before it moved. */
  readonly from?: number;
}

const MOST_SPANS = 1000;

const endOf = ({ from = 0, count, span }: WaitIntent): number => from + count * SPANS[span];

export const wait: Procedure<WaitIntent> = {
  forGm: always,

  settle(play, asked) {
    const intent = {
      ...asked,
      count: whole(asked.count, "field.howLong", 1, MOST_SPANS),
      span: oneOf(asked.span, "field.span", keysOf(SPANS)),
      from: play.stage.table.dial(CLOCK) ?? 0,
    };
    if (!intent.targets.length) refuse("nobody");
    // The first stays whether or not anything is due, since the clock's row has to be someone's.
    const targets = intent.targets.filter((who, index) => {
      const character = play.get(who);
      const later = { ...character, now: [endOf(intent), character.now[1]] as const };
      return !index || hasAnythingDue(later, play.campaign, intent.from);
    });
    return { ...intent, targets };
  },

  heading: titled("title.time"),

  open(play, intent) {
    play.change(play.row.who, { t: "dial", dial: CLOCK, from: intent.from ?? 0, to: endOf(intent) });
  },

  target(play, intent, who) {
    if (play.get(who).fight) return;
    liveUntil(play, who, [endOf(intent), play.get(who).now[1]]);
    bleed(play, who, intent.from ?? 0);
    remindOfPractice(play, who, intent.from ?? 0);
  },
};
