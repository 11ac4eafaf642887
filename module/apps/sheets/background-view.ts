import { dataOf } from "../../data/actors.ts";
import { reputationParts } from "../../rules/model/advancement/reputation.ts";
import { t } from "../../text/words.ts";
import { derivedBonus } from "../breakdown.ts";
import { numberControl, textControl } from "../forms/controls.ts";

/** Allegiances, languages and Reputation, for the Details and Build tabs. */
export function backgroundView(actor: Actor.Implementation): object {
  const data = dataOf(actor);
  if (!data) return {};
  const list = (id: "allegiances" | "languages"): object =>
    textControl(`system.${id}`, data._source[id], {
      ...{ label: t(`background.${id}`), hint: t(`background.${id}Hint`) },
      placeholder: t("background.commas"),
    });
  return {
    background: {
      occupation: data.stats.build.background?.occupation,
      inputs: [
        list("allegiances"),
        list("languages"),
        numberControl("system.reputation", data._source.reputation, { label: t("background.adjustment") }),
      ],
      reputation: derivedBonus(t("stat.reputation"), reputationParts(data.stats)),
    },
  };
}
