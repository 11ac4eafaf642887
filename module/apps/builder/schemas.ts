import { effectList, type EffectsField, type Field, text } from "../../rules/core/fields.ts";
import { findId } from "../../rules/core/input.ts";
import { MOST_RANKS } from "../../rules/core/limits.ts";
import { WEAPON_FIELDS } from "../../rules/model/gear/weapon.ts";
import { FEAT_FIELDS } from "../../rules/model/powers/feat.ts";
import { HAZARD_FIELDS } from "../../rules/model/powers/hazard.ts";
import {
  AP_FIELDS,
  BLOCK_FIELDS,
  CHOICE_FIELDS,
  ENVELOPE,
  EVOLUTION_FIELDS,
  FEAT_ENVELOPE,
  OPTION_FIELDS,
  POWER_FIELDS,
  VALUE_FIELDS,
} from "../../rules/model/powers/power.ts";
import { TRANSFORMATION_FIELDS } from "../../rules/model/ratings/transformation.ts";
import { EFFECT_KINDS, KIND_IDS } from "../../rules/powers/runtime/run-effects.ts";

export type StoredData = Readonly<Record<string, unknown>>;

interface CountField {
  readonly type: "count";
  readonly initial: number;
  readonly max: number;
}

/** A field that one control edits. */
export type FieldSpec = Exclude<Field, EffectsField> | CountField;

/** What a node of an item is. A `carried` power is built into a device, and a `bonus` is an AP power's evolution. */
export type NodeType =
  | "power"
  | "apPower"
  | "transformation"
  | "hazard"
  | "feat"
  | "weapon"
  | "equipment"
  | "device"
  | "carried"
  | "effect"
  | "choice"
  | "option"
  | "evolution"
  | "bonus"
  | "value"
  | "namedBlock";

export interface NodeSchema {
  /** Names it in the language file, for a field that means something of its own here. */
  readonly owner: string;
  readonly fields: Readonly<Record<string, FieldSpec>>;
  /** Fields that fold away together. Those in no group are always in view. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
  readonly lists: Readonly<Record<string, NodeType>>;
}

type FieldSpecs = Readonly<Record<string, Field | CountField>>;

function nodeSchema(
  owner: string,
  fields: FieldSpecs,
  lists: NodeSchema["lists"] = {},
  groups: Readonly<Record<string, FieldSpecs>> = {},
): NodeSchema {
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

const POWER_LISTS = {
  values: "value",
  blocks: "namedBlock",
  choices: "choice",
  evolutions: "evolution",
} as const;

const count = (initial: number): CountField => ({ type: "count", initial, max: MOST_RANKS });
const MEASURED = { aps: count(1), ...AP_FIELDS };
const EVOLUTION = { ...EVOLUTION_FIELDS, taken: count(0) };

const NODE_SCHEMAS: Readonly<Record<Exclude<NodeType, "effect">, NodeSchema>> = {
  power: nodeSchema("power", POWER_FIELDS, POWER_LISTS, ENVELOPE),
  carried: nodeSchema("power", { name: text(), ...POWER_FIELDS }, POWER_LISTS, ENVELOPE),
  apPower: nodeSchema(
    "power",
    { ...MEASURED, ...POWER_FIELDS },
    { ...POWER_LISTS, evolutions: "bonus" },
    { ap: MEASURED, ...ENVELOPE },
  ),
  transformation: nodeSchema("power", { ...TRANSFORMATION_FIELDS, ...POWER_FIELDS }, POWER_LISTS, ENVELOPE),
  hazard: nodeSchema("power", HAZARD_FIELDS, POWER_LISTS),
  feat: nodeSchema("feat", { ...FEAT_FIELDS, ...POWER_FIELDS, ...FEAT_ENVELOPE }, POWER_LISTS, {
    feat: FEAT_FIELDS,
    ...ENVELOPE,
  }),
  weapon: nodeSchema("weapon", WEAPON_FIELDS),
  equipment: nodeSchema("equipment", { effects: effectList() }),
  device: nodeSchema("device", {}, { powers: "carried" }),
  choice: nodeSchema("choice", CHOICE_FIELDS, { options: "option" }),
  option: nodeSchema("option", OPTION_FIELDS),
  value: nodeSchema("value", VALUE_FIELDS),
  namedBlock: nodeSchema("namedBlock", BLOCK_FIELDS),
  evolution: nodeSchema("evolution", EVOLUTION),
  bonus: nodeSchema("bonus", { ...EVOLUTION, kind: { ...EVOLUTION.kind, initial: "bonus" } }),
};

const KINDS = new Map(KIND_IDS.map((kind) => [kind, nodeSchema(kind, EFFECT_KINDS[kind].fields)]));
const UNKNOWN = nodeSchema("unknown", {});

export const ALL_NODE_SCHEMAS = [...Object.values(NODE_SCHEMAS), ...KINDS.values()];

export function nodeSchemaOf({ sort, values }: { sort: NodeType; values: StoredData }): NodeSchema {
  if (sort !== "effect") return NODE_SCHEMAS[sort];
  const kind = findId(values.kind, KIND_IDS);
  return (kind && KINDS.get(kind)) ?? UNKNOWN;
}

export const isPower = (sort: NodeType): boolean => "evolutions" in nodeSchemaOf({ sort, values: {} }).lists;

export const isEvolution = (sort: NodeType): boolean => sort === "evolution" || sort === "bonus";
