import { oneOf, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { settleVitals } from "../../mechanics/harm/vitals.ts";
import { always, type Intended, type Procedure, titled } from "../../engine/procedure.ts";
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

export interface AwardIntent extends Intended {
  readonly type: "award";
  readonly counter: (typeof AWARDS)[number];
  /** Negative to take points away. */
  readonly points: number;
}

export const award: Procedure<AwardIntent> = {
  forGm: always,

  settle(_play, intent) {
    if (!intent.targets.length) refuse("nobody");
    const points = whole(intent.points, "field.awarded", -LIMITS.bonus, LIMITS.bonus) || refuse("noPoints");
    return { ...intent, points, counter: oneOf(intent.counter, "field.award", AWARDS) };
  },

  heading: titled("title.award"),

  target(play, { counter, points }, who) {
    if (!play.count(who, counter, points)) play.note(who, "unchanged", { counter: `counter.${counter}` });
    settleVitals(play, who);
  },
};
