import { readInteger, readOption } from "../../core/input.ts";
import { DAY, HOUR, MINUTE, ROUND, WEEK } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { CLOCK } from "../../engine/snapshot.ts";
import { remindOfPractice } from "../../mechanics/learning/practice.ts";
import { bleed } from "../../mechanics/surges/bleeding.ts";
import { hasAnythingDue } from "../../mechanics/time/due.ts";
import { advanceCharacter } from "./passing.ts";

export const SPANS = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY, week: WEEK } as const;

/** The clock moves on and nobody rests. Its targets are everyone in the world. */
export interface WaitIntent extends BaseIntent {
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

  validate(ctx, asked) {
    const intent = {
      ...asked,
      count: readInteger(asked.count, "field.howLong", 1, MOST_SPANS),
      span: readOption(asked.span, "field.span", keysOf(SPANS)),
      from: ctx.state.dial(CLOCK) ?? 0,
    };
    if (!intent.targets.length) refuse("nobody");
    // The first stays whether or not anything is due, since the clock's row has to be someone's.
    const targets = intent.targets.filter((who, index) => {
      const character = ctx.get(who);
      const later = { ...character, now: [endOf(intent), character.now[1]] as const };
      return !index || hasAnythingDue(later, ctx.campaign, intent.from);
    });
    return { ...intent, targets };
  },

  heading: titled("title.time"),

  open(ctx, intent) {
    ctx.change(ctx.row.who, { t: "dial", dial: CLOCK, from: intent.from ?? 0, to: endOf(intent) });
  },

  target(ctx, intent, who) {
    if (ctx.get(who).fight) return;
    advanceCharacter(ctx, who, [endOf(intent), ctx.get(who).now[1]]);
    bleed(ctx, who, intent.from ?? 0);
    remindOfPractice(ctx, who, intent.from ?? 0);
  },
};
