import { MOST_RANKS, PowerData } from "../../data/items.ts";
import { idOf } from "../../play/identity.ts";
import { SKILL_IDS } from "../../rules/model/characters/skills.ts";
import { readInteger } from "../../rules/core/input.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { adviceOn } from "../../rules/powers/advancement/ranks.ts";
import type { StudyIntent } from "../../rules/procedures/advancement/training.ts";
import { resolveChoice, isMet } from "../../rules/model/powers/choices.ts";
import { levelFor, USUAL_TOP_LEVEL } from "../../rules/model/powers/levels.ts";
import type { Power } from "../../rules/model/powers/power.ts";
import { preparePower, type PreparedPower } from "../../rules/powers/definition/prepared.ts";
import { powerError, fullStrength } from "../../rules/powers/definition/stats.ts";
import { reasonText, t } from "../../text/words.ts";
import { powerFigures, priceFigure } from "../power-figures.ts";
import { update } from "../sheets/editing.ts";
import { choiceSections, picksIn } from "./choices.ts";
import {
  byLabel,
  checkboxControl,
  choicesOf,
  numberControl,
  numberIn,
  segmentedControl,
  selectControl,
  textIn,
  type FormValues,
} from "./controls.ts";
import { openForm } from "./live-form.ts";
import { characterAt, openIntentForm, submitOrOverrule, targetedCharacters } from "./intent-form.ts";

const powerIn = ({ system }: { system: unknown }): Power =>
  system instanceof PowerData ? system.power : refuse("notAPower");

const holderOf = ({ actor }: Item.Implementation): string => (actor ? idOf(actor) : refuse("notACharacter"));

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
    const halves = readInteger(
      2 * (numberIn(values.ranks) ?? Number(powerIn(item).transforms ?? 0)),
      "part.ranks",
      0,
      2 * MOST_RANKS,
    );
    return { ...powerIn(item), ranks: counts === "aps" ? Math.floor(halves / 2) : halves / 2 };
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
    title: t("form.learnTitle", { power: item.name }),
    confirm: t("form.save"),
    sections(values) {
      const asked = orRefusal(() => withRanks(values));
      const power = asked instanceof Refusal ? powerIn(item) : asked;
      return [
        {
          id: "ranks",
          controls: [
            !power.transforms &&
              numberControl("ranks", powerIn(item).ranks, {
                label: t(`field.${counts}`),
                min: 0,
                max: MOST_RANKS,
              }),
          ],
        },
        ...choiceSections(characterAt(who), power, "learn", preparedFor(who, power).scope),
      ];
    },
    preview(values) {
      const power = orRefusal(() => learned(values));
      if (power instanceof Refusal) return { refusal: reasonText(power.reason) };
      return {
        figures: [...powerFigures(preparedFor(who, power)), ...priceFigure(characterAt(who), power)],
        notes: adviceOn(characterAt(who), power).map(reasonText),
      };
    },
    async submit(values) {
      const { ranks, choices, transforms } = learned(values);
      await update(item, { system: { choices, ...(!transforms && { [counts]: ranks }) } });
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
  const next = String(Math.min(top, levelFor(powerIn(item).ranks) + 1));
  const controls =
    study === "train"
      ? [
          segmentedControl("level", choicesOf("level", levels), next),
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
    title: t("form.checkTitle", { trait: t(`study.${study}`), name: item.name }),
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
