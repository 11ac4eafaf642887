import { type Occupation, skillsToPick } from "../../../rules/model/advancement/background.ts";
import { whyUnmet } from "../../../rules/powers/feats/prerequisites.ts";
import { counted, signed, t } from "../../../text/words.ts";
import { byLabel, choicesOf } from "../../forms/controls.ts";
import { backgroundView } from "../background-view.ts";
import { featsStep } from "./feats-view.ts";
import { entriesOfType, offersView } from "./offers.ts";
import { faultsAt, type StepContext } from "./step-context.ts";

const figuresOf = ({ skillCount, wealth, reputation, bonusFeats }: Occupation): object[] =>
  [
    { label: t("tab.skills"), value: skillCount },
    { label: t("counter.wealth"), value: wealth && signed(wealth) },
    { label: t("stat.reputation"), value: reputation && signed(reputation) },
    { label: t("gain.bonusFeat"), value: bonusFeats.length && t("builder.yes") },
  ].filter(({ value }) => value);

export async function occupationStep(context: StepContext): Promise<object> {
  const { actor, build, review } = context;
  const held = build.background?.occupation;
  const common = { ...backgroundView(actor), faults: faultsAt(review, "occupation") };
  if (!held) {
    const offers = (await entriesOfType("occupation")).flatMap(({ uuid, name, img, blurb, occupation }) =>
      occupation
        ? {
            ...{ id: uuid, uuid, name, img, blurb, label: t("build.takeNamed", { name }) },
            ...{ figures: figuresOf(occupation), against: whyUnmet(build, occupation) },
          }
        : [],
    );
    return { ...common, choice: actor.isOwner && offersView("takeOccupation", offers) };
  }
  const left = skillsToPick(held);
  return {
    ...common,
    ...(await featsStep(context, "occupation")),
    occupation: { ...held, img: actor.items.get(held.id)?.img, figures: figuresOf(held) },
    toPick: left > 0 && counted("build.toPick", left),
    occupationSkills: byLabel(choicesOf("skill", held.skills)).map((choice) => ({
      ...choice,
      chosen: held.chosen.some((id) => id === choice.value),
    })),
  };
}
