import { MOST_RANKS } from "../../data/power-schema.ts";
import { type EffectsField, type Field, formula, text } from "../../rules/core/fields.ts";
import { findId } from "../../rules/core/input.ts";
import { keysOf } from "../../rules/core/records.ts";
import { EFFECT_KINDS, KIND_IDS } from "../../rules/powers/runtime/run-effects.ts";
import { WEAPON_FIELDS } from "../../rules/model/gear/weapon.ts";
import {
  AP_FIELDS,
  CHOICE_FIELDS,
  ENVELOPE,
  ENVELOPE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
  POWER_FIELDS,
} from "../../rules/model/powers/power.ts";
import { TRANSFORMATION_FIELDS } from "../../rules/model/ratings/transformation.ts";

export type Stored = Readonly<Record<string, unknown>>;

interface CountField {
  readonly type: "count";
  readonly initial: number;
  readonly max: number;
}

/** A field that one control edits. */
export type Spec = Exclude<Field, EffectsField> | CountField;

/** What a piece of an item is. A `carried` power is built into a device, and a `bonus` is an AP power's evolution. */
export type Sort =
  | "power"
  | "apPower"
  | "transformation"
  | "weapon"
  | "device"
  | "carried"
  | "effect"
  | "choice"
  | "option"
  | "evolution"
  | "bonus";

export interface Blueprint {
  /** Names it in the language file, for a field that means something of its own here. */
  readonly owner: string;
  readonly fields: Readonly<Record<string, Spec>>;
  /** Fields that fold away together. Those in no group are always in view. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  readonly lists: Readonly<Record<string, Sort>>;
}

type Described = Readonly<Record<string, Field | CountField>>;

function blueprint(
  owner: string,
  fields: Described,
  lists: Blueprint["lists"] = {},
  groups: Readonly<Record<string, Described>> = {},
): Blueprint {
  const all = Object.entries(fields);
  const effects = all.flatMap(([name, { type }]) => (type === "effects" ? [[name, "effect"] as const] : []));
  return {
    owner,
    fields: Object.fromEntries(
      all.flatMap(([name, spec]) => (spec.type === "effects" ? [] : [[name, spec]])),
    ),
    groups: Object.fromEntries(Object.entries(groups).map(([id, group]) => [id, Object.keys(group)])),
    lists: { ...Object.fromEntries(effects), ...lists },
  };
}

const POWER_LISTS = { choices: "choice", evolutions: "evolution" } as const;

const count = (initial: number): CountField => ({ type: "count", initial, max: MOST_RANKS });
const MEASURED = { aps: count(1), ...AP_FIELDS };
const EVOLUTION = { ...EVOLUTION_FIELDS, taken: count(0) };

const BLUEPRINTS: Readonly<Record<Exclude<Sort, "effect">, Blueprint>> = {
  power: blueprint("power", POWER_FIELDS, POWER_LISTS, ENVELOPE),
  carried: blueprint("power", { name: text(), ...POWER_FIELDS }, POWER_LISTS, ENVELOPE),
  apPower: blueprint(
    "power",
    { ...MEASURED, ...POWER_FIELDS },
    { ...POWER_LISTS, evolutions: "bonus" },
    { ap: MEASURED, ...ENVELOPE },
  ),
  transformation: blueprint("power", { ...TRANSFORMATION_FIELDS, ...POWER_FIELDS }, POWER_LISTS, ENVELOPE),
  weapon: blueprint("weapon", WEAPON_FIELDS),
  device: blueprint("device", {}, { powers: "carried" }),
  choice: blueprint("choice", CHOICE_FIELDS, { options: "option" }),
  option: blueprint("option", OPTION_FIELDS),
  evolution: blueprint("evolution", EVOLUTION),
  bonus: blueprint("bonus", { ...EVOLUTION, kind: { ...EVOLUTION.kind, initial: "bonus" } }),
};

const KINDS = new Map(KIND_IDS.map((kind) => [kind, blueprint(kind, EFFECT_KINDS[kind].fields)]));
const UNKNOWN = blueprint("unknown", {});

export const EVERY_BLUEPRINT = [...Object.values(BLUEPRINTS), ...KINDS.values()];

export function blueprintOf({ sort, values }: { sort: Sort; values: Stored }): Blueprint {
  if (sort !== "effect") return BLUEPRINTS[sort];
  const kind = findId(values.kind, KIND_IDS);
  const found = (kind && KINDS.get(kind)) ?? UNKNOWN;
  if (kind !== "patch") return found;
  // A patch's value is edited as the field that it replaces. A flag's is a formula that turns it on.
  const patched = ENVELOPE_FIELDS[findId(values.field, keysOf(ENVELOPE_FIELDS)) ?? "energy"];
  const value = { ...(patched.type === "flag" ? formula() : patched), initial: "" };
  return { ...found, fields: { ...found.fields, value } };
}

export const isPower = (sort: Sort): boolean => "evolutions" in blueprintOf({ sort, values: {} }).lists;

export const isEvolution = (sort: Sort): boolean => sort === "evolution" || sort === "bonus";
