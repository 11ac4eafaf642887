import {
  type Field,
  formula,
  type FormulaField,
  type OptionField,
  readFields,
  text,
  type TextField,
  type Values,
} from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { readOption } from "../../core/input.ts";
import { keysOf, recordOf } from "../../core/records.ts";
import { ENVELOPE_FIELDS } from "../../model/powers/power.ts";
import { effectKind } from "../runtime/effect-kind.ts";

const NAMES = keysOf(ENVELOPE_FIELDS);

/** Left empty, a field is not changed. A tick box takes a formula, which turns it on or off. */
const optional = (field: Field): FormulaField | TextField | OptionField =>
  field.type === "flag" || field.type === "effects" ? formula() : { ...field, initial: "" };

export const PATCH_FIELDS = { ...recordOf(NAMES, (name) => optional(ENVELOPE_FIELDS[name])), clears: text() };

const clearedBy = (clears: string): (typeof NAMES)[number][] =>
  clears.split(",").flatMap((name) => (isBlank(name) ? [] : readOption(name, "field.clears", NAMES)));

/** The fields of the envelope that a patch changes. */
export const patchedFields = (patch: Partial<Values<typeof PATCH_FIELDS>>): (typeof NAMES)[number][] => [
  ...clearedBy(patch.clears ?? ""),
  ...NAMES.filter((name) => !isBlank(readFields({ [name]: formula() }, patch)[name] ?? "")),
];

export function changesOf(
  patch: Values<typeof PATCH_FIELDS>,
  scope: Scope,
): Partial<Values<typeof ENVELOPE_FIELDS>> {
  const changes = patchedFields(patch).map((name) => {
    const value = ENVELOPE_FIELDS[name].type === "flag" ? valueOf(patch[name], scope) !== 0 : patch[name];
    return [name, value] as const;
  });
  const fields = Object.fromEntries(changes.map(([name]) => [name, ENVELOPE_FIELDS[name]]));
  // A list that is cleared goes back to its first entry.
  return readFields(
    fields,
    Object.fromEntries(changes.filter(([name, value]) => value !== "" || fields[name]?.type !== "option")),
  );
}

/** A patch changes the power before it is used, so by the time that effects run it has nothing left to do. */
export const patchEffect = effectKind({ fields: PATCH_FIELDS, run: () => undefined });
