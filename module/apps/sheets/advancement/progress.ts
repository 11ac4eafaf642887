import { dataOf } from "../../../data/actors.ts";
import { advancementTerms } from "../../../data/settings.ts";
import { refuse } from "../../../rules/core/refusal.ts";
import type { Build } from "../../../rules/model/characters/character.ts";
import { reviewOf } from "../../../rules/powers/advancement/review.ts";
import { BUILD_STEPS, type BuildStep, leftToDo } from "../../../rules/powers/advancement/steps.ts";

/**
 * Where this user is on a hero's Build tab. Only their clicks move it: a redraw may be of a half-saved change, and a
 * stepper must stay under the pointer when the points come out even.
 */
interface Progress {
  readonly step: BuildStep;
  /** The key of the feat slot that was picked to be filled next. */
  readonly slot?: string;
}

const progress = new WeakMap<object, Progress>();

export const buildOf = (actor: Actor.Implementation): Build =>
  dataOf(actor)?.stats.build ?? refuse("notACharacter");

/** With nothing left to do, a hero's levels are shown, from where the next one is taken. */
function firstUnfinished(actor: Actor.Implementation, from: BuildStep): BuildStep {
  const build = buildOf(actor);
  const left = leftToDo(build, reviewOf({ build, marks: [] }, advancementTerms()));
  return BUILD_STEPS.slice(BUILD_STEPS.indexOf(from)).find((step) => left[step]) ?? "class";
}

export function progressOf(actor: Actor.Implementation): Progress {
  const now = progress.get(actor) ?? { step: firstUnfinished(actor, "scores") };
  progress.set(actor, now);
  return now;
}

export function goTo(actor: Actor.Implementation, step: BuildStep, slot?: string): void {
  progress.set(actor, { step, slot });
  for (const sheet of Object.values(actor.apps))
    if (sheet instanceof foundry.applications.api.ApplicationV2 && sheet.rendered)
      sheet.element.querySelector(".tab[data-tab=build]")?.scrollTo(0, 0);
  actor.render();
}

/** Goes to the first unfinished step, from this one on. */
export const goOnFrom = (actor: Actor.Implementation, step: BuildStep): void =>
  goTo(actor, firstUnfinished(actor, step));

/** The class step is where a hero rests between levels, so from there any step may be next. */
export function goPast(actor: Actor.Implementation, step: BuildStep): void {
  const next = step === "class" ? "scores" : BUILD_STEPS[BUILD_STEPS.indexOf(step) + 1];
  goTo(actor, next ? firstUnfinished(actor, next) : "class");
}
