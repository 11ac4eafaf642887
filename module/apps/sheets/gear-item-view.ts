import { FIELDS_OF, type GearField, LISTED, MOST } from "../../data/gear.ts";
import { MOST_RANKS } from "../../rules/core/limits.ts";
import { KIT_SKILLS } from "../../rules/model/gear/equipment.ts";
import type { Gear } from "../../rules/model/gear/gear.ts";
import {
  boxOf,
  fuelDc,
  graftDc,
  improvementDc,
  priceParts,
  purchaseDc,
  sizeOf,
} from "../../rules/model/gear/prices.ts";
import { SPECIAL_EFFECT_RULES } from "../../rules/model/gear/special-effects.ts";
import { ENGINE_SIZES } from "../../rules/model/gear/tables.ts";
import { preparePower } from "../../rules/powers/definition/prepared.ts";
import { fullStrength, powerError } from "../../rules/powers/definition/stats.ts";
import { hasText, reasonText, t } from "../../text/words.ts";
import { partViews } from "../breakdown.ts";
import {
  checkboxControl,
  choicesOf,
  type Control,
  numberControl,
  orNone,
  selectControl,
  textControl,
} from "../forms/controls.ts";
import { powerFigures } from "../power-figures.ts";

/** What play changes, which the sheet keeps apart from what was designed. */
const STATE: readonly GearField[] = [
  "planned",
  "count",
  "fuel",
  "stored",
  "damage",
  "drained",
  "spent",
  "endless",
  "jammed",
  "grafted",
];

/** Only play sets these. */
const UNSHOWN: readonly GearField[] = ["powers", "since", "expires", "joined", "location", "worn", "effects"];

function inputOf(gear: Gear, name: GearField): Control {
  const [path, value, listed] = [`system.${name}`, gear[name], LISTED[name]];
  const label = t([`fieldOf.${gear.type}.${name}`, `fieldOf.gear.${name}`].find(hasText) ?? `field.${name}`);
  if (name === "weight")
    return { ...numberControl(path, gear.weight, { label, min: 0, max: MOST }), halves: true };
  if (name === "kit")
    return selectControl(path, orNone("form.none", choicesOf("skill", KIT_SKILLS)), gear.kit, { label });
  if (!listed && typeof value === "string") return textControl(path, value, { label });
  if (!listed)
    return typeof value === "number"
      ? numberControl(path, value, { label, min: 0, max: MOST })
      : checkboxControl(path, value === true, { label });
  const [labels, ids] = listed;
  return selectControl(
    path,
    labels ? choicesOf(labels, ids) : ids.map((id) => ({ value: id, label: id })),
    typeof value === "string" || typeof value === "number" ? String(value) : undefined,
    { label },
  );
}

function factsOf(gear: Gear): object[] {
  const { type, specialEffect, size, grafted } = gear;
  const graft = type === "device" && SPECIAL_EFFECT_RULES[specialEffect].graft;
  const facts = {
    fuelDc: type === "engine" && fuelDc(gear),
    slots:
      type === "engine" &&
      (Number.isFinite(ENGINE_SIZES[size].slots) ? ENGINE_SIZES[size].slots : t("figure.unwearable")),
    box: type === "charge" && boxOf(gear),
    trueSize: sizeOf(gear) !== size && t(`size.${sizeOf(gear)}`),
    graftDc: graft && !grafted && graftDc(gear),
    improvementDc: graft === "open" && grafted && improvementDc(gear),
  };
  return Object.entries(facts).flatMap(([name, value]) =>
    value ? { label: t(`figure.${name}`), value } : [],
  );
}

export function gearItemView(gear: Gear): {
  basics: Control[];
  state: Control[];
  price: object;
  carried?: object[];
} {
  const fields = ["planned" as const, ...FIELDS_OF[gear.type]].filter((name) => !UNSHOWN.includes(name));
  const inputs = (ofState: boolean): Control[] =>
    fields.filter((name) => STATE.includes(name) === ofState).map((name) => inputOf(gear, name));
  const carried = gear.powers.map((stored, index) => {
    const power = { ...stored, specialEffect: gear.specialEffect, device: gear.id };
    const error = powerError(stored);
    return {
      ...{ index, name: power.name, img: power.img, fault: error && reasonText(error) },
      figures: error ? [] : powerFigures(preparePower(undefined, power, fullStrength(undefined, power))),
      ranks: numberControl(`system.powers.${index}.ranks`, power.ranks, {
        label: t("part.ranks"),
        min: 0,
        max: MOST_RANKS,
      }),
    };
  });
  return {
    basics: inputs(false),
    state: inputs(true),
    price: {
      dc: purchaseDc(gear),
      parts: partViews(priceParts(gear), true),
      facts: factsOf(gear),
      carries: FIELDS_OF[gear.type].includes("powers"),
    },
    carried,
  };
}
