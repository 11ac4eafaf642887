import { COVERS } from "../../rules/mechanics/map/cover.ts";
import { isDefenseless } from "../../rules/model/characters/defense.ts";
import { type Circumstances, STYLES } from "../../rules/model/checks/circumstances.ts";
import { t } from "../../text/words.ts";
import { aimControl, calledShotIn } from "./aiming.ts";
import {
  choicesOf,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  type Section,
  selectControl,
  textIn,
} from "./controls.ts";
import { characterAt, targetedCharacters } from "./intent-form.ts";

const MISS_CHANCES = [10, 20, 30, 40, 50];

export function attackControls(who: string): (Control | false)[] {
  const targets = targetedCharacters();
  const defenseless = targets.length > 0 && targets.every((who) => isDefenseless(characterAt(who)));
  return [
    aimControl(who),
    numberControl("bonus", 0, { label: t("field.attackBonus") }),
    // A control named "style" would hide the form element's own `style`.
    defenseless &&
      selectControl("attackStyle", choicesOf("style", STYLES), undefined, { label: t("field.style") }),
  ];
}

/** Cover counts against attack rolls and Reflex saves, and concealment against attack rolls alone. */
export function coverSection(attacks: boolean): Section {
  const covers = choicesOf("cover", [...COVERS.keys()].map(String));
  const chances = MISS_CHANCES.map((percent) => ({
    value: String(percent),
    label: t("form.missChance", { percent }),
  }));
  return {
    id: "shelter",
    legend: t(attacks ? "form.shelter" : "stat.cover"),
    folded: true,
    controls: [
      selectControl("cover", orNone("form.byTheWalls", covers), "", { label: t("stat.cover") }),
      attacks &&
        selectControl("concealment", orNone("form.none", chances), "", { label: t("stat.concealment") }),
    ],
  };
}

export const circumstancesIn = (values: FormValues): Circumstances => ({
  ...calledShotIn(values),
  bonus: numberIn(values.bonus),
  style: textIn(values.attackStyle),
  cover: numberIn(values.cover),
  concealment: numberIn(values.concealment),
});
