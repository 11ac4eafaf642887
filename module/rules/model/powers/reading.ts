import { readFields, text } from "../../core/fields.ts";
import { readInteger } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { asTransformation, TRANSFORMATION_FIELDS } from "../ratings/transformation.ts";
import { FEAT_FIELDS } from "./feat.ts";
import { asHazard } from "./hazard.ts";
import {
  AP_FIELDS,
  BLOCK_FIELDS,
  CHOICE_FIELDS,
  EVOLUTION_FIELDS,
  FEAT_ENVELOPE,
  OPTION_FIELDS,
  type Power,
  POWER_FIELDS,
  VALUE_FIELDS,
} from "./power.ts";

type Stored = Readonly<Record<string, unknown>>;

const isStored = (value: unknown): value is Stored => typeof value === "object" && value !== null;

const listOf = (value: unknown = []): Stored[] =>
  Array.isArray(value) && value.every(isStored) ? value : refuse("notAPower");

/** A power from data that no model has cleaned, with its defaults filled in. */
export const readPower = (stored: Stored): Power => ({
  ...readFields({ ...POWER_FIELDS, id: text(), name: text(), img: text() }, stored),
  ranks: 1,
  forms: [],
  values: listOf(stored.values).map((value) => readFields(VALUE_FIELDS, value)),
  blocks: listOf(stored.blocks).map((block) => readFields(BLOCK_FIELDS, block)),
  choices: listOf(stored.choices).map((choice) => ({
    ...readFields(CHOICE_FIELDS, choice),
    options: listOf(choice.options).map((option) => readFields(OPTION_FIELDS, option)),
  })),
  evolutions: listOf(stored.evolutions).map((evolution) => ({
    ...readFields(EVOLUTION_FIELDS, evolution),
    taken: readInteger(evolution.taken ?? 0, "field.taken", 0, LIMITS.bonus),
  })),
  ...(isStored(stored.feat) && { feat: readFields(FEAT_FIELDS, stored.feat) }),
  ...(isStored(stored.ap) && { ap: readFields(AP_FIELDS, stored.ap) }),
});

/** The types of item that are written in the power language. */
export const POWER_TYPES: readonly string[] = ["power", "apPower", "transformation", "hazard", "feat"];

/** What the type of item that holds a power adds to it. */
export function withItemFields(type: string, power: Power, stored: Stored): Power {
  if (type === "feat")
    return {
      ...power,
      ...readFields(FEAT_ENVELOPE, stored),
      ranks: 1,
      feat: readFields(FEAT_FIELDS, stored),
    };
  if (type === "hazard") return asHazard(power);
  if (type === "apPower")
    return { ...power, ranks: Number(stored.aps ?? 1), ap: readFields(AP_FIELDS, stored) };
  return type === "transformation"
    ? asTransformation(power, readFields(TRANSFORMATION_FIELDS, stored))
    : power;
}
