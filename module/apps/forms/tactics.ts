import type { Effect } from "../../rules/core/fields.ts";
import type { Scope } from "../../rules/core/formula.ts";
import { keysOf } from "../../rules/core/records.ts";
import { MANOEUVRES, MOST_SHIFTS, type Tactics } from "../../rules/model/ap/tactics.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { applies } from "../../rules/powers/runtime/run-effects.ts";
import { signed, t } from "../../text/words.ts";
import {
  checkboxControl,
  type Control,
  type FormValues,
  numberControl,
  numberIn,
  type Section,
  selectControl,
  textIn,
} from "./controls.ts";

/** Whether a use makes a roll on the tables at once, which tactics can then bear on. */
export const rollsByTables = (effects: readonly Effect[], scope: Scope): boolean =>
  effects.some(
    (effect) =>
      applies(effect, scope) &&
      (effect.kind === "group"
        ? rollsByTables(effect.effects ?? [], scope)
        : effect.kind === "roll" && (effect.type === "strike" || effect.type === "action")),
  );

export function tacticsSections({ counters: { apPoints } }: Character): Section[] {
  const manoeuvres = keysOf(MANOEUVRES).map((value) => {
    const [name, { ov, rv }] = [t(`manoeuvre.${value}`), MANOEUVRES[value]];
    return { value, label: ov ? t("form.manoeuvre", { name, ov: signed(ov), rv: signed(rv) }) : name };
  });
  const points = (name: string): Control => numberControl(name, 0, { min: 0, max: apPoints });
  const shift = (name: string): Control => numberControl(name, 0, { min: -MOST_SHIFTS, max: MOST_SHIFTS });
  return [
    { id: "manoeuvre", controls: [selectControl("manoeuvre", manoeuvres)] },
    {
      ...{ id: "apPoints", legend: t("form.apPoints", { points: apPoints }), columns: true },
      controls: apPoints ? [points("avPoints"), points("evPoints")] : [],
    },
    {
      ...{ id: "shifts", legend: t("form.shiftsAndDoubles"), folded: true },
      controls: [
        shift("ovShift"),
        shift("rvShift"),
        checkboxControl("keepsDoubles", false, { hint: t("form.doublesHint") }),
      ],
    },
  ];
}

export const tacticsIn = (values: FormValues): Tactics => ({
  manoeuvre: textIn(values.manoeuvre),
  ...{ av: numberIn(values.avPoints), ev: numberIn(values.evPoints) },
  ...{ ovShift: numberIn(values.ovShift), rvShift: numberIn(values.rvShift) },
  keepsDoubles: values.keepsDoubles === true,
});
