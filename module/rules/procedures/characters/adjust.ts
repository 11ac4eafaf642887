import { readInteger, readOption } from "../../core/input.ts";
import type { BaseIntent, Procedure } from "../../engine/procedure.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { type Counter, COUNTERS } from "../../model/characters/character.ts";

/** A counter changed by hand, on a sheet or a token's bar. It is a difference, so it adds to whatever else is under way. */
export interface AdjustIntent extends BaseIntent {
  readonly type: "adjust";
  readonly counter: Counter;
  readonly by: number;
}

export const adjustCounter: Procedure<AdjustIntent> = {
  quiet: true,

  validate: (_ctx, intent) => ({
    ...intent,
    counter: readOption(intent.counter, "field.award", COUNTERS),
    by: readInteger(intent.by, "field.amount", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  }),

  heading: (_ctx, { counter }) => ({ title: `counter.${counter}` }),

  target(ctx, { counter, by }, who) {
    ctx.changeCounter(who, counter, by);
    settleVitals(ctx, who);
  },
};
