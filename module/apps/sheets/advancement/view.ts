import { advancementTerms } from "../../../data/settings.ts";
import type { Budget } from "../../../rules/model/advancement/ability-points.ts";
import type { Build } from "../../../rules/model/characters/character.ts";
import { ABILITIES } from "../../../rules/model/characters/traits.ts";
import { featAllowance } from "../../../rules/powers/advancement/feat-slots.ts";
import { leftOf, type Review, reviewOf } from "../../../rules/powers/advancement/review.ts";
import { earnedParts, spentParts } from "../../../rules/powers/advancement/skill-points.ts";
import {
  BUILD_STEPS,
  type BuildStep,
  leftToDo,
  stepOfSlot,
} from "../../../rules/powers/advancement/steps.ts";
import { mayEarn } from "../../../rules/procedures/advancement/earning.ts";
import { templatePath } from "../../../system.ts";
import { counted, reasonText, t } from "../../../text/words.ts";
import { partViews, tooltipHtml } from "../../breakdown.ts";
import { scaleView } from "../../hero-scale.ts";
import type { ActorContext } from "../actor-context.ts";
import { classStep } from "./class-view.ts";
import { featsStep, stepOfExtra } from "./feats-view.ts";
import { occupationStep } from "./occupation-view.ts";
import { progressOf } from "./progress.ts";
import { powersStep, scoresStep, skillsStep } from "./ranks-view.ts";
import type { StepContext } from "./step-context.ts";

const STEP_VIEWS: Readonly<
  Record<BuildStep, (context: StepContext, step: BuildStep) => object | Promise<object>>
> = {
  scores: scoresStep,
  occupation: occupationStep,
  class: classStep,
  skills: skillsStep,
  feats: featsStep,
  talents: featsStep,
  powers: powersStep,
};

function meters({ abilities, skillPoints }: Review, build: Build): object[] {
  const meter = (name: string, budget: Budget | undefined, tip: string): object[] =>
    budget
      ? [
          {
            ...{ name, tip, ...budget },
            label: t(`build.${name}`),
            left: Math.abs(leftOf(budget)),
            over: leftOf(budget) < 0,
            percent: Math.round((100 * budget.spent) / Math.max(1, budget.total)),
          },
        ]
      : [];
  const explained = (name: string): string => tooltipHtml(t(`build.${name}`), [], t(`build.${name}Text`));
  const parts = [
    ...earnedParts(build),
    ...spentParts(build).map(([label, spent]) => [label, -spent] as const),
  ];
  const increases = abilities?.increases;
  return [
    ...meter("abilityPoints", abilities?.points, explained("abilityPoints")),
    ...meter(
      "increases",
      increases?.total || increases?.spent ? increases : undefined,
      explained("increases"),
    ),
    ...meter(
      "skillPoints",
      skillPoints,
      tooltipHtml(t("build.skillPoints"), partViews(parts), t("build.skillPointsText")),
    ),
  ];
}

/** The steps at which a broken rule is explained. */
function stepsAtFault(build: Build, { faults }: Review): BuildStep[] {
  if (!faults.length) return [];
  const { slots, extras } = featAllowance(build);
  const places = new Map<string | undefined, BuildStep>([
    ["occupation", "occupation"],
    ...["abilities", ...ABILITIES].map((id) => [id, "scores"] as const),
    ...build.classes.map(({ id }) => [id, "class"] as const),
    ...build.powers.map(({ id }) => [id, "powers"] as const),
    ...slots.map((slot) => [slot.held?.id, stepOfSlot(slot)] as const),
    ...extras.map((feat) => [feat.id, stepOfExtra(feat)] as const),
  ]);
  return faults.map(({ at }) => places.get(at.split(".")[0]) ?? "skills");
}

/** What to do next. It is always one line, so that no stepper moves from under the pointer. */
function verdictOf({ faults }: Review, next: BuildStep | undefined, farOut: string | undefined): object {
  if (faults.length) {
    const overspent = faults.find(({ at }) => at === "points");
    const text = overspent ? reasonText(overspent.reason) : counted("build.faults", faults.length);
    return { tone: "bad", icon: "fa-triangle-exclamation", text };
  }
  if (next) return { tone: "next", icon: "fa-arrow-right", text: t(`build.next.${next}`) };
  return farOut
    ? { tone: "bad", icon: "fa-scale-unbalanced", text: farOut }
    : { tone: "good", icon: "fa-circle-check", text: t("build.ready") };
}

/** Making and advancing a hero: what there is to spend, the steps, and the one that is being taken. */
export async function buildView({ actor, character }: ActorContext): Promise<object> {
  const { build } = character;
  const review = reviewOf(character, advancementTerms());
  const [left, atFault] = [leftToDo(build, review), stepsAtFault(build, review)];
  const scale = scaleView(character);
  const { step } = progressOf(actor);
  const stepPath = templatePath(`actor/steps/${step === "talents" ? "feats" : step}`);
  const [view] = await Promise.all([
    STEP_VIEWS[step]({ actor, build, review }, step),
    foundry.applications.handlebars.loadTemplates([stepPath]),
  ]);
  return {
    ...{ ...view, step, stepPath, scale },
    meters: meters(review, build),
    verdict: verdictOf(review, left[step] ? step : BUILD_STEPS.find((id) => left[id]), scale?.warnings[0]),
    mayEarn: mayEarn(character),
    mayGoOn: step !== "class" || (!left.class && BUILD_STEPS.some((id) => left[id])),
    steps: BUILD_STEPS.map((id) => ({
      ...{ id, label: t(`build.step.${id}`), left: left[id] },
      current: id === step,
      broken: atFault.includes(id),
      // Until there is a class, the later steps have nothing to give.
      done: !left[id] && (!left.class || id === "scores" || id === "occupation"),
    })),
  };
}
