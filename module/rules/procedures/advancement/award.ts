import { readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { RATING_COUNTERS } from "../../model/ratings/ratings.ts";

export const AWARDS = [
  "heroPoints",
  "surgePoints",
  "wealth",
  "health",
  "hitPoints",
  "apPoints",
  ...RATING_COUNTERS,
] as const;

export interface AwardIntent extends BaseIntent {
  readonly type: "award";
  readonly counter: (typeof AWARDS)[number];
  /** Negative to take points away. */
  readonly points: number;
}

export const award: Procedure<AwardIntent> = {
  forGm: always,

  validate(_ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const points =
      readInteger(intent.points, "field.awarded", -LIMITS.bonus, LIMITS.bonus) || refuse("noPoints");
    return { ...intent, points, counter: readOption(intent.counter, "field.award", AWARDS) };
  },

  heading: titled("title.award"),

  target(ctx, { counter, points }, who) {
    if (!ctx.changeCounter(who, counter, points))
      ctx.note(who, "unchanged", { counter: `counter.${counter}` });
    settleVitals(ctx, who);
  },
};
