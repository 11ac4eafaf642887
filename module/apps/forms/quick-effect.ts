import { CONDITION_IDS } from "../../rules/model/conditions/table.ts";
import {
  QUICK_DURATIONS,
  QUICK_STATS,
  UNTIMED_CONDITIONS,
} from "../../rules/procedures/improvising/quick-effect.ts";
import { t } from "../../text/words.ts";
import { complexConditionChoices } from "../conditions/explain.ts";
import {
  byLabel,
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  selectControl,
  textControl,
  textIn,
} from "./controls.ts";
import { openGroupForm } from "./gm.ts";

const MOST_ROWS = 8;

/** The numbered controls that have been filled in. */
const filled = (values: FormValues, name: string): number[] =>
  Array.from({ length: MOST_ROWS }, (_, index) => index).filter((index) => values[`${name}${index}`]);

/** Those, and an empty one after them. */
const rowsOf = (values: FormValues, name: string): number[] =>
  Array.from({ length: Math.min(MOST_ROWS, (filled(values, name).at(-1) ?? -1) + 2) }, (_, index) => index);

function controlsOf(values: FormValues): (Control | false)[] {
  const own = complexConditionChoices();
  const listed = choicesOf(
    "condition",
    CONDITION_IDS.filter((id) => !UNTIMED_CONDITIONS.includes(id)),
  );
  const modifiers = rowsOf(values, "stat").flatMap((index) => [
    selectControl(`stat${index}`, orNone("form.none", choicesOf("stat", QUICK_STATS)), "", {
      label: t("quick.modifier"),
    }),
    Boolean(values[`stat${index}`]) && numberControl(`value${index}`, 2, { label: t("quick.by") }),
  ]);
  const conditions = rowsOf(values, "condition").map((index) =>
    selectControl(`condition${index}`, orNone("form.none", byLabel([...listed, ...own])), "", {
      label: t("field.condition"),
    }),
  );
  const isCounted = ["rounds", "minutes", "hours"].includes(textIn(values.lasts) ?? "");
  return [
    textControl("name", "", { placeholder: t("quick.example") }),
    ...modifiers,
    ...conditions,
    selectControl("lasts", choicesOf("quickDuration", QUICK_DURATIONS)),
    isCounted && numberControl("howLong", 1, { min: 1 }),
  ];
}

export const openQuickEffect = (who?: readonly string[]): Promise<unknown> =>
  openGroupForm(t("tool.quickEffect"), who ?? "map", controlsOf, (values, targets) => ({
    type: "quickEffect",
    targets,
    name: textIn(values.name),
    modifiers: filled(values, "stat").map((index) => ({
      stat: textIn(values[`stat${index}`]) ?? "",
      value: numberIn(values[`value${index}`]) ?? 0,
    })),
    conditions: filled(values, "condition").flatMap((index) => textIn(values[`condition${index}`]) ?? []),
    lasts: textIn(values.lasts),
    count: numberIn(values.howLong),
  }));
