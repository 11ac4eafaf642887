import { GOOD_SAVES } from "../../../data/classes.ts";
import { heroLevels } from "../../../rules/model/advancement/levels.ts";
import { heroClasses } from "../../../rules/model/advancement/class-skills.ts";
import type { Build } from "../../../rules/model/characters/character.ts";
import { type ClassLevels, planOf } from "../../../rules/model/characters/classes.ts";
import { whyNotLevel } from "../../../rules/powers/advancement/choices-review.ts";
import { featAllowance } from "../../../rules/powers/advancement/feat-slots.ts";
import { pointsPerLevel } from "../../../rules/powers/advancement/skill-points.ts";
import { listText, t } from "../../../text/words.ts";
import type { CatalogEntry } from "../../browser/search.ts";
import { entriesOfType, type Offer, offersView } from "./offers.ts";
import { faultsAt, type StepContext } from "./step-context.ts";

function figuresOf(build: Build, of: ClassLevels, classLevel: number): object[] {
  const saves = GOOD_SAVES.flatMap((save) =>
    of.goodSaves[save] || of.greatSaves?.[save] ? t(`save.${save}`) : [],
  );
  const brings = planOf(of).gains.flatMap(({ level, kind, name }) =>
    level === classLevel ? (kind === "feature" ? name : t(`gain.${kind}`)) : [],
  );
  return [
    { label: t("field.hitDie"), value: `d${of.hitDie}` },
    { label: t("build.perLevel"), value: pointsPerLevel(build, of.skillPoints) },
    { label: t("stat.attack"), value: t(`progression.${of.attack}`) },
    { label: t("stat.defense"), value: t(`progression.${of.defense}`) },
    { label: t("build.goodSaves"), value: listText(saves) },
    { label: t("build.brings"), value: listText(brings) },
  ].filter(({ value }) => value);
}

function offerOf(
  build: Build,
  of: ClassLevels,
  level: number,
  shown: Pick<CatalogEntry, "uuid" | "img" | "blurb">,
): Offer {
  const { uuid, img, blurb } = shown;
  return {
    ...{ id: uuid, uuid, img, blurb, name: of.name, label: t("build.take", { name: of.name }) },
    tag: level > 1 ? t("build.classLevel", { level }) : undefined,
    figures: figuresOf(build, of, level),
    against: whyNotLevel(build, of),
  };
}

/** A hero's levels so far, and each class in which the next could be taken. Their own classes come first. */
export async function classStep({ actor, build, review }: StepContext): Promise<object> {
  const [held, levels, { slots }] = [heroClasses(build), heroLevels(build), featAllowance(build)];
  const imageOf = ({ id = "" }: ClassLevels): string => actor.items.get(id)?.img ?? "";
  const known = actor.isOwner ? await entriesOfType("class") : [];
  const offers = [
    ...held.map((of) => ({
      ...offerOf(build, of, of.levels + 1, {
        uuid: actor.items.get(of.id ?? "")?.uuid ?? "",
        img: imageOf(of),
        blurb: "",
      }),
      id: of.id ?? "",
    })),
    ...known.flatMap((entry) =>
      entry.classLevels && !held.some(({ name }) => name === entry.name)
        ? offerOf(build, entry.classLevels, 1, entry)
        : [],
    ),
  ];
  return {
    levels: levels.map(({ level, of, classLevel }) => ({
      ...{ level, classLevel, name: of.name, img: imageOf(of) },
      gains: slots.flatMap((slot) => (slot.level === level ? (slot.held?.name ?? []) : [])).join(", "),
      faults: classLevel === 1 ? faultsAt(review, of.id) : [],
    })),
    nextLevel: levels.length + 1,
    choice: actor.isOwner && offersView("takeClass", offers),
  };
}
