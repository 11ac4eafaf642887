import { campaign } from "../../data/settings.ts";
import { bearersOf } from "../../play/stored-state.ts";
import { findId, readInteger } from "../../rules/core/input.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { orRefusal, Refusal, refuse } from "../../rules/core/refusal.ts";
import { WEAKENABLE } from "../../rules/mechanics/conditions/marks.ts";
import {
  type ComplexCondition,
  CONDITION_IDS,
  CONDITIONS,
  type Limitation,
  LIMITATIONS,
  suggestedTier,
  USUALLY_WEAKENED,
} from "../../rules/model/conditions/table.ts";
import { isCondition } from "../../rules/model/marks/mark.ts";
import { SYSTEM } from "../../system.ts";
import { reasonText, t } from "../../text/words.ts";
import {
  byLabel,
  checkboxControl,
  choicesOf,
  type FormValues,
  numberControl,
  numberIn,
  orNone,
  selectControl,
  textControl,
  textIn,
} from "../forms/controls.ts";
import { submitOrOverrule } from "../forms/intent-form.ts";
import { openForm } from "../forms/live-form.ts";
import { complexConditionChoices } from "./explain.ts";

const PARTS = CONDITION_IDS.filter(
  (id) => !["dead", "pushed", "disarmed"].includes(id) && CONDITIONS[id].family !== "complex",
);

/** Each condition's controls have names of their own, so that switching between them carries nothing over. */
function editedCondition(values: FormValues): { old?: ComplexCondition; key: (name: string) => string } {
  const old = campaign().complexConditions.find(({ id }) => id === values.which);
  return { old, key: (name) => `${old?.id ?? "new"}-${name}` };
}

function draftOf(values: FormValues): Omit<ComplexCondition, "id" | "tier"> & { suggested: number } {
  const { key } = editedCondition(values);
  const parts = PARTS.filter((id) => values[key(id)]);
  const limitation = textIn<Limitation>(values[key("limitation")]) ?? "none";
  return {
    name: textIn(values[key("name")])?.trim() ?? "",
    parts,
    limitation,
    weakens: textIn(values[key("weakens")]) ?? USUALLY_WEAKENED,
    suggested: suggestedTier(parts, limitation),
  };
}

/** The list as it would be after saving. */
function listAfter(values: FormValues): ComplexCondition[] {
  const { old, key } = editedCondition(values);
  const others = campaign().complexConditions.filter(({ id }) => id !== old?.id);
  if (values[key("remove")]) return others;
  const { suggested, ...draft } = draftOf(values);
  if (!draft.name) refuse("noName");
  const names = [
    ...others.map(({ name }) => name),
    ...CONDITION_IDS,
    ...CONDITION_IDS.map((id) => t(`condition.${id}`)),
  ];
  if (findId(draft.name, names)) refuse("nameTaken", { name: literalLabel(draft.name) });
  if (!draft.parts.length) refuse("noParts");
  const tier = readInteger(numberIn(values[key("tier")]) ?? suggested, "field.tier", 0, 4);
  const id =
    old?.id ??
    `${draft.name.toLowerCase().replace(/[^a-z0-9]/g, "")}-${foundry.utils.randomID(4).toLowerCase()}`;
  return [...others, { ...draft, id, tier }].sort((a, b) => a.name.localeCompare(b.name));
}

/** Marks carry their definition, so an edit has to be taken to each bearer. */
async function updateBearers(condition: string): Promise<void> {
  const targets = bearersOf((mark) => isCondition(mark) && mark.condition === condition);
  for (let first = 0; first < targets.length; first += LIMITS.targets)
    await submitOrOverrule({
      type: "set",
      targets: targets.slice(first, first + LIMITS.targets),
      setting: { op: "redefine", condition },
    });
}

export const openComplexConditions = (): Promise<unknown> =>
  openForm({
    title: t("tool.complex"),
    confirm: t("form.save"),
    sections(values) {
      const { old, key } = editedCondition(values);
      const known = complexConditionChoices();
      const overridden = old && old.tier !== suggestedTier(old.parts, old.limitation) ? old.tier : null;
      const what = [
        known.length > 0 &&
          selectControl("which", orNone("form.newCondition", known), "", { label: t("field.condition") }),
        textControl(key("name"), old?.name, { label: t("field.name") }),
        selectControl(key("limitation"), choicesOf("limitation", LIMITATIONS), old?.limitation, {
          label: t("field.limitation"),
        }),
        numberControl(key("tier"), overridden, {
          label: t("field.tier"),
          min: 0,
          max: 4,
          hint: t("form.tierHint"),
        }),
        values[key("weakened")] === true &&
          selectControl(
            key("weakens"),
            byLabel(choicesOf("stat", WEAKENABLE)),
            old?.weakens ?? USUALLY_WEAKENED,
            {
              label: t("form.weakens"),
            },
          ),
        old && checkboxControl(key("remove"), false, { label: t("form.removeCondition") }),
      ];
      const parts = PARTS.map((id) =>
        checkboxControl(key(id), old?.parts.includes(id), { label: t(`condition.${id}`) }),
      );
      return [
        { id: "what", controls: what },
        { id: "parts", legend: t("form.parts"), columns: true, controls: parts },
      ];
    },
    preview(values) {
      const after = orRefusal(() => listAfter(values));
      const figures = [{ label: t("form.suggestedTier"), value: String(draftOf(values).suggested) }];
      return { figures, refusal: after instanceof Refusal ? reasonText(after.reason) : undefined };
    },
    async submit(values) {
      const { old, key } = editedCondition(values);
      await game.settings.set(SYSTEM, "complexConditions", listAfter(values));
      if (old && !values[key("remove")]) await updateBearers(old.id);
      return true;
    },
  });
