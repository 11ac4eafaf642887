import { type Effort, EXTRAORDINARY, levelsOf } from "../../rules/mechanics/effort/effort.ts";
import { conditionsOfEffort, fatigueAhead, LAST_DITCH_STEPS } from "../../rules/mechanics/effort/fatigue.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { historyOf } from "../../rules/model/characters/history.ts";
import { counted, listText, t } from "../../text/words.ts";
import { type Choice, numberIn, type Section, selectControl, type FormValues } from "./controls.ts";

const steps = (labels: readonly string[]): Choice[] =>
  [t("form.none"), ...labels].map((label, index) => ({ value: String(index), label }));

const conditionSteps = (conditions: readonly string[]): Choice[] =>
  steps(conditions.map((id) => t(`condition.${id}`)));

const MOST_LISTED = 50;

/** With `required`, it starts open and on one step of fatigue. */
export function effortSection(character: Character, hint: string, required = false): Section {
  const points = Array.from({ length: Math.min(MOST_LISTED, character.counters.heroPoints) }, (_, index) =>
    counted("unit.heroPoint", index + 1),
  );
  const spent = historyOf(character, EXTRAORDINARY).length > 0;
  return {
    id: "effort",
    legend: t("form.effort"),
    folded: !required,
    controls: [
      selectControl("fatigue", conditionSteps(fatigueAhead(character)), required ? "1" : "0", { hint }),
      points.length > 0 && selectControl("heroPoints", steps(points)),
      selectControl("lastDitch", conditionSteps(LAST_DITCH_STEPS), "0", {
        hint: t(spent ? "form.extraordinarySpent" : "form.extraordinaryHint"),
      }),
    ],
  };
}

export function effortIn(values: FormValues): Effort | undefined {
  const effort = {
    heroPoints: numberIn(values.heroPoints),
    fatigue: numberIn(values.fatigue),
    lastDitch: numberIn(values.lastDitch),
  };
  return levelsOf(effort) ? effort : undefined;
}

/** Says what an effort will cost, before it is made. */
export function effortWarning(
  character: Character,
  { heroPoints = 0, fatigue = 0, lastDitch }: Effort,
): string {
  const conditions = conditionsOfEffort(character, { fatigue, lastDitch });
  const sentences = [
    heroPoints ? t("form.costsPoints", { points: counted("unit.heroPoint", heroPoints) }) : "",
    conditions.includes("dead")
      ? t("form.costsLife", { name: character.name })
      : conditions.length &&
        t("form.costsConditions", {
          name: character.name,
          list: listText(conditions.map((id) => t(`condition.${id}`))),
        }),
  ];
  return sentences.filter(Boolean).join(" ");
}
