import { readInteger, readOption } from "../../core/input.ts";
import { DAY, HOUR, MINUTE, ROUND, WEEK } from "../../core/measures.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import {
  advanceCharacter,
  type ClockStart,
  moveClock,
  startFor,
  takeTimeBack,
  timeAfter,
  withEveryoneDue,
} from "./advance.ts";

export const SPANS = { round: ROUND, minute: MINUTE, hour: HOUR, day: DAY, week: WEEK } as const;

/** The clock moves on for everyone, and nobody rests. It is asked for with any one character as its target. */
export interface WaitIntent extends BaseIntent, ClockStart {
  readonly type: "wait";
  readonly count: number;
  readonly span: keyof typeof SPANS;
}

const MOST_SPANS = 1000;

const secondsOf = ({ count, span }: WaitIntent): number => count * SPANS[span];

export const wait: Procedure<WaitIntent> = {
  forGm: always,

  validate(ctx, asked) {
    const intent = {
      ...asked,
      count: readInteger(asked.count, "field.howLong", 1, MOST_SPANS),
      span: readOption(asked.span, "field.span", keysOf(SPANS)),
    };
    // The first stays whether or not anything is due, since the clock's row has to be someone's.
    const [first = refuse("nobody")] = intent.targets;
    return { ...intent, ...withEveryoneDue(ctx, [first], secondsOf(intent)) };
  },

  heading: titled("title.time"),

  open: (ctx, intent) => moveClock(ctx, intent.from ?? 0, secondsOf(intent)),

  target(ctx, intent, who) {
    const character = ctx.state.character(who);
    const seconds = secondsOf(intent);
    if (character) advanceCharacter(ctx, who, timeAfter(character, seconds, startFor(intent, who)), seconds);
  },

  afterUndo(state, intent, who, alone) {
    if (alone) takeTimeBack(state, who, secondsOf(intent));
  },
};
