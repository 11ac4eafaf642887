import { PowerData } from "../../data/items.ts";
import { idOf } from "../../data/marker.ts";
import { MOST_RANKS } from "../../rules/core/limits.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { isMet, resolveChoice } from "../../rules/model/powers/choices.ts";
import { USUAL_TOP_LEVEL } from "../../rules/model/powers/levels.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { adviceOn } from "../../rules/powers/advancement/ranks.ts";
import { type PreparedPower, preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, powerError } from "../../rules/powers/definition/stats.ts";
import { levelToTrain, type StudyIntent } from "../../rules/procedures/advancement/training.ts";
import { reasonText, t } from "../../text/words.ts";
import { featFacts } from "../feat-facts.ts";
import { powerFigures, priceFigure } from "../power-figures.ts";
import { update } from "../sheets/editing.ts";
import { choiceSections, picksIn } from "./choices.ts";
import {
  byLabel,
  checkboxControl,
  choicesOf,
  type FormValues,
  numberControl,
  numberIn,
  segmentedControl,
  selectControl,
  textIn,
} from "./controls.ts";
import {
  characterAt,
  openIntentForm,
  submitOrOverrule,
  targetedCharacters,
  titleFor,
} from "./intent-form.ts";
import { openForm } from "./live-form.ts";

const powerIn = ({ system }: { system: unknown }): Power =>
  system instanceof PowerData ? system.power : refuse("notAPower");

const holderOf = ({ actor }: Item.Implementation): string => (actor ? idOf(actor) : refuse("notACharacter"));

const hasRanks = ({ transforms, feat }: Power): boolean => !transforms && !feat;

function preparedFor(who: string, power: Power): PreparedPower {
  const user = characterAt(who);
  return preparePower(user, power, fullStrength(user, power));
}

/** Whether a power that has just been given has anything to be decided now. */
export function hasLearningChoices(item: Item.Implementation): boolean {
  const system: unknown = item.system;
  if (!(system instanceof PowerData) || powerError(system.power)) return false;
  if (system.power.ap) return true;
  const { scope } = preparedFor(holderOf(item), system.power);
  return system.power.choices.some(({ when, requires }) => when === "learn" && isMet(requires, scope));
}

/** Asks for a power's ranks, and the choices that are made once, on learning it. */
export function openLearning(item: Item.Implementation): Promise<unknown> {
  const who = holderOf(item);
  const counts = powerIn(item).ap ? "aps" : "ranks";
  const withRanks = (values: FormValues): Power => {
    const power = powerIn(item);
    if (!hasRanks(power)) return power;
    return { ...power, ranks: numberIn(values.ranks) ?? 0 };
  };
  const learned = (values: FormValues): Power => {
    const power = withRanks(values);
    const { scope } = preparedFor(who, power);
    const choices = power.choices.map((choice) => {
      if (choice.when !== "learn" || !isMet(choice.requires, scope)) return choice;
      const { value, word } = resolveChoice({ ...choice, when: "use" }, scope, picksIn(values) ?? {});
      return { ...choice, picked: choice.style === "number" ? String(value) : word };
    });
    return { ...power, choices };
  };
  return openForm({
    title: titleFor(t("form.learnTitle", { power: item.name }), who),
    confirm: t("form.save"),
    sections(values) {
      const power = withRanks(values);
      return [
        {
          id: "ranks",
          controls: [
            hasRanks(power) &&
              numberControl("ranks", powerIn(item).ranks, {
                label: t(`field.${counts}`),
                min: 0,
                max: MOST_RANKS,
                // Cross-class ranks are bought in halves.
                halves: !power.ap,
              }),
          ],
        },
        ...choiceSections(characterAt(who), power, "learn", preparedFor(who, power).scope),
      ];
    },
    preview(values) {
      const power = orRefusal(() => learned(values));
      if (power instanceof Refusal) return { refusal: reasonText(power.reason) };
      if (power.feat) return { figures: featFacts(power) };
      return {
        figures: [...powerFigures(preparedFor(who, power)), ...priceFigure(characterAt(who), power)],
        notes: adviceOn(characterAt(who), power).map(reasonText),
      };
    },
    async submit(values) {
      const power = learned(values);
      const { ranks, choices } = power;
      await update(item, { system: { choices, ...(hasRanks(power) && { [counts]: ranks }) } });
      return true;
    },
  });
}

/** Training for a level, an hour's practice, or an assistant's help. */
export function openStudy(item: Item.Implementation, study: StudyIntent["study"]): Promise<unknown> {
  const base = { type: "study", study, actor: holderOf(item), item: item.id ?? "" } as const;
  if (study === "practise") return submitOrOverrule({ ...base, targets: [] });
  const top = characterAt(base.actor).build.topLevel ?? USUAL_TOP_LEVEL;
  const levels = Array.from({ length: top }, (_, index) => String(index + 1));
  const next = String(levelToTrain(characterAt(base.actor), powerIn(item)));
  const controls =
    study === "train"
      ? [
          segmentedControl("level", choicesOf("level", levels), next, { hint: t("form.trainHint") }),
          numberControl("missedDays", 0, { min: 0, max: 100 }),
          checkboxControl("mentor"),
        ]
      : [
          selectControl("trait", byLabel(choicesOf("stat", SKILL_IDS)), undefined, {
            hint: t("form.assistHint"),
          }),
          numberControl("dc", 15),
          checkboxControl("mindLink"),
        ];
  return openIntentForm({
    title: titleFor(t("form.withItem", { action: t(`study.${study}`), item: item.name }), base.actor),
    sections: () => [{ id: "study", controls }],
    intent: (values) => ({
      ...base,
      targets: targetedCharacters(),
      ...{
        level: numberIn(values.level),
        missedDays: numberIn(values.missedDays),
        mentor: values.mentor === true,
      },
      ...{ trait: textIn(values.trait), dc: numberIn(values.dc), mindLink: values.mindLink === true },
    }),
  });
}
