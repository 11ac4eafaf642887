import type { Character } from "../../model/characters/character.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { die } from "../conditions/death.ts";
import { impose } from "../conditions/marks.ts";
import { isCondition, type ConditionMark, type RunningMark, type Toll } from "../../model/marks/mark.ts";
import { removeMark } from "../marks/ongoing.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { Play, Step } from "../../engine/row-context.ts";

export const FATIGUE_STEPS = ["fatigued", "exhausted", "unconscious"] as const;
export const LAST_DITCH_STEPS = ["staggered", "disabled", "dying", "dead"] as const;

const CAUSE = "cause.effort";

/** The steps of fatigue that are still ahead of a character. */
export function fatigueAhead(character: Character): readonly (typeof FATIGUE_STEPS)[number][] {
  const afflictions = afflictionsOf(character);
  return FATIGUE_STEPS.slice(afflictions.has("unconscious") ? 3 : Math.min(2, afflictions.tier("fatigue")));
}

const stepOf = ({ condition }: ConditionMark): number => FATIGUE_STEPS.findIndex((id) => id === condition);

/** Exertion conditions, worst first. */
export const exertionOf = ({ marks }: Character): ConditionMark[] =>
  marks
    .filter(isCondition)
    .filter(({ held, pinned }) => held === "exertion" && !pinned)
    .sort((a, b) => stepOf(b) - stepOf(a));

/** Takes an Exertion condition one step back. */
export function easeFatigue(play: Play, who: string, mark: ConditionMark): void {
  const lighter = FATIGUE_STEPS[stepOf(mark) - 1];
  const hasLighter = play.get(who).marks.some((other) => isCondition(other) && other.condition === lighter);
  if (lighter && !hasLighter) play.edit(who, mark, { condition: lighter });
  else removeMark(play, who, mark);
}

/** The conditions that a toll will bring on a character. Death makes the lesser steps moot. */
export function conditionsOfToll(character: Character, { fatigue, lastDitch = 0 }: Toll): string[] {
  const harm = LAST_DITCH_STEPS.slice(0, lastDitch);
  return [...fatigueAhead(character).slice(0, fatigue), ...(harm.includes("dead") ? ["dead"] : harm)];
}

function payToll(play: Play, who: string, toll: Toll): void {
  for (const condition of conditionsOfToll(play.get(who), toll)) {
    const exertion = FATIGUE_STEPS.some((step) => step === condition);
    if (condition === "dead") die(play, who, { cause: CAUSE });
    else
      impose(play, who, condition, { cause: CAUSE, ...(exertion && { held: "exertion", firm: toll.firm }) });
  }
}

/** Puts off the costs of an effort that lasts no longer than its card. */
export function oweToll(play: Play, who: string, { fatigue, lastDitch = 0, firm }: Toll): void {
  for (const [name, value] of Object.entries({ fatigue, lastDitch, firm: Number(firm ?? false) }))
    if (value) play.defer(who, name, value);
}

export const tollAfterAction: Step<[string, Readonly<Facts>]> = {
  name: "effort",
  run: (play, who, { fatigue = 0, lastDitch, firm }) =>
    payToll(play, who, { fatigue, lastDitch, firm: firm ? true : undefined }),
};

export const tollAtEnd: Step<[string, RunningMark]> = {
  name: "effort",
  run(play, who, { toll }) {
    if (toll) payToll(play, who, toll);
  },
};
