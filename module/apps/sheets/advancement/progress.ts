import { BUILD_STEPS, type BuildStep } from "../../../rules/powers/advancement/steps.ts";

/** Where this user is on a hero's Build tab. */
interface Progress {
  readonly step: BuildStep;
  /** Whether to stay there when it is finished. Otherwise the first unfinished step from it is shown. */
  readonly stays?: boolean;
  /** The key of the feat slot that was picked to be filled next. */
  readonly slot?: string;
}

/** A stepper must not move from under the pointer when the points happen to come out even. */
const ADJUSTED: readonly BuildStep[] = ["scores", "skills", "powers"];

const progress = new WeakMap<object, Progress>();

export const pickedSlot = (actor: object): string | undefined => progress.get(actor)?.slot;

/** With nothing left to do, a hero's levels are shown, from where the next one is taken. */
export function stepToShow(actor: object, left: Readonly<Record<BuildStep, number>>): BuildStep {
  const { step: from, stays } = progress.get(actor) ?? { step: "scores" };
  const step = stays ? from : BUILD_STEPS.slice(BUILD_STEPS.indexOf(from)).find((one) => left[one]);
  if (step && ADJUSTED.includes(step)) progress.set(actor, { step, stays: true });
  return step ?? "class";
}

export function goTo(actor: Actor.Implementation, to: Progress): void {
  progress.set(actor, to);
  for (const sheet of Object.values(actor.apps))
    if (sheet instanceof foundry.applications.api.ApplicationV2 && sheet.rendered)
      sheet.element.querySelector(".tab[data-tab=build]")?.scrollTo(0, 0);
  actor.render();
}

export function goPast(actor: Actor.Implementation, step: BuildStep): void {
  const next = BUILD_STEPS[BUILD_STEPS.indexOf(step) + 1];
  goTo(actor, next ? { step: next } : { step: "class", stays: true });
}
