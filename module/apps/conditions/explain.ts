import { campaign } from "../../data/settings.ts";
import { type Condition, CONDITIONS } from "../../rules/model/conditions/table.ts";
import { listText, t, textOf } from "../../text/words.ts";
import { tooltipHtml } from "../breakdown.ts";
import type { Choice } from "../forms/controls.ts";

export const complexConditionChoices = (): Choice[] =>
  campaign().complexConditions.map(({ id, name }) => ({ value: id, label: name }));

/** What a condition does, in a sentence or two. */
export function conditionDescription({ id, parts, limitation = "none" }: Condition): string {
  if (id in CONDITIONS) return t(`conditionText.${id}`);
  const list = listText(parts.map((part) => t(`condition.${part}`)));
  return t(limitation === "none" ? "sheet.madeOf" : "sheet.madeOfLimited", {
    list,
    limitation: t(`limitation.${limitation}`),
  });
}

export const conditionTip = (condition: Condition): string =>
  tooltipHtml(textOf(condition.label), [], conditionDescription(condition));

/** Where the rules journal tells of it. */
export function conditionRule({ tree, family }: Condition): string {
  if (tree) return `conditions#${tree}`;
  if (family === "stacking") return "conditions#stacking-conditions";
  return family === "status" ? "conditions#statuses" : "conditions#other-conditions";
}
