import { skillsToPick } from "../../model/advancement/background.ts";
import { heroLevels } from "../../model/advancement/levels.ts";
import type { Build } from "../../model/characters/character.ts";
import { featAllowance, type FeatSlot } from "./feat-slots.ts";
import { leftOf, type Review } from "./review.ts";

export const BUILD_STEPS = ["scores", "occupation", "class", "skills", "feats", "talents", "powers"] as const;
export type BuildStep = (typeof BUILD_STEPS)[number];

export const stepOfSlot = ({ kind }: FeatSlot): BuildStep =>
  kind === "occupationFeat" ? "occupation" : kind === "talent" || kind === "feature" ? "talents" : "feats";

/** How much a hero has yet to spend or choose at each step. Skills and powers share their points. */
export function leftToDo(build: Build, { abilities, skillPoints }: Review): Record<BuildStep, number> {
  const open = featAllowance(build).slots.filter(({ held }) => !held);
  const openAt = (step: BuildStep): number => open.filter((slot) => stepOfSlot(slot) === step).length;
  const levels = heroLevels(build).length;
  const occupation = build.background?.occupation;
  const points = Math.max(0, Math.floor(leftOf(skillPoints)));
  return {
    scores: Math.max(0, leftOf(abilities?.points) + leftOf(abilities?.increases)),
    // One who has gone past the first level without an occupation is not asked again.
    occupation: occupation
      ? Math.max(0, skillsToPick(occupation)) + openAt("occupation")
      : Number(levels <= 1),
    class: Number(!levels),
    skills: points,
    feats: openAt("feats"),
    talents: openAt("talents"),
    powers: points,
  };
}
