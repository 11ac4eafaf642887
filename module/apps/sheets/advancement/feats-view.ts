import type { Power } from "../../../rules/model/powers/power.ts";
import { whyNotFeat } from "../../../rules/powers/advancement/choices-review.ts";
import {
  featAllowance,
  type FeatSlot,
  fitsSlot,
  isFixedSlot,
} from "../../../rules/powers/advancement/feat-slots.ts";
import { type BuildStep, stepOfSlot } from "../../../rules/powers/advancement/steps.ts";
import { t } from "../../../text/words.ts";
import { entriesOfType, offersView } from "./offers.ts";
import { progressOf } from "./progress.ts";
import { faultsAt, type StepContext } from "./step-context.ts";

/** A longer list of offers has a box to search it. */
const MOST_UNFILTERED = 16;

const slotLabel = ({ kind, level, source, classLevel = 0 }: FeatSlot): string =>
  t(`build.slot.${kind}`, { level, source, classLevel });

export const stepOfExtra = ({ feat }: Power): BuildStep => (feat?.category === "feat" ? "feats" : "talents");

async function choiceView({ build }: StepContext, slot: FeatSlot): Promise<object> {
  const offers = (await entriesOfType("feat")).flatMap(({ uuid, name, img, blurb, power }) =>
    power && fitsSlot(slot, power)
      ? {
          ...{ id: `${slot.key}|${uuid}`, uuid, name, img, blurb, label: t("build.takeNamed", { name }) },
          tag: power.feat?.tree,
          against: isFixedSlot(slot) ? undefined : whyNotFeat(build, power),
        }
      : [],
  );
  return {
    ...offersView(
      "takeFeat",
      offers.filter(({ against }) => against?.key !== "featHeld"),
    ),
    label: slotLabel(slot),
    filtered: offers.length > MOST_UNFILTERED,
    missing: !offers.length && t("build.noOffers", { names: slot.names.join(", ") }),
  };
}

/** The feats that one step has given, those that it still owes, and what the next of them could be. */
export async function featsStep(context: StepContext, step: BuildStep): Promise<object> {
  const { slots, extras } = featAllowance(context.build);
  const own = slots.filter((slot) => stepOfSlot(slot) === step);
  const open = own.filter(({ held }) => !held);
  const current = open.find(({ key }) => key === progressOf(context.actor).slot) ?? open[0];
  const heldView = ({ id, name, img }: Power, label: string): object => ({
    ...{ id, name, img, label },
    faults: faultsAt(context.review, id),
  });
  return {
    feats: [
      ...own.flatMap((slot) => (slot.held ? heldView(slot.held, slotLabel(slot)) : [])),
      ...extras.flatMap((feat) => (stepOfExtra(feat) === step ? heldView(feat, t("build.slot.extra")) : [])),
    ],
    owed: open.map((slot) => ({
      id: `${step}|${slot.key}`,
      label: slotLabel(slot),
      current: slot === current,
    })),
    choice: current && context.actor.isOwner && (await choiceView(context, current)),
  };
}
