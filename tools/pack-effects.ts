import type { Effect, EffectOf } from "../module/rules/core/fields.ts";
import type { Data } from "./sources.ts";

/** The field that each kind's own name can stand for, as in `{ modifier: defense }`. */
const MAIN_FIELDS: Readonly<Record<string, string | undefined>> = {
  damage: "amount",
  resource: "resource",
  condition: "condition",
  modifier: "stat",
  drain: "trait",
  pool: "layer",
  grant: "what",
  move: "how",
  turn: "what",
  summon: "name",
  roll: "type",
  trigger: "on",
  strike: "what",
  negate: "what",
  invoke: "power",
  gear: "op",
  object: "find",
  tell: "text",
  scan: "seeks",
  count: "name",
  if: "test",
  block: "name",
  control: "control",
} satisfies { [K in Effect["kind"]]?: keyof EffectOf<K> };

export const EFFECT_LISTS = ["effects", "success", "failure", "collision", "then", "else"];

/** An effect whose first key is its kind, with that written out. */
export function withKind(written: Data): Data {
  const [kind = ""] = Object.keys(written);
  const field = MAIN_FIELDS[kind];
  if (!field || "kind" in written || "like" in written) return written;
  const { [kind]: value, ...rest } = written;
  return { kind, [field]: value, ...rest };
}

/** Formulas are stored as text, even those that are only a number. */
export const withFormulas = (data: Data, isFormula: (field: string) => boolean = () => true): Data =>
  Object.fromEntries(
    Object.entries(data).map(([field, value]) => [
      field,
      typeof value === "number" && isFormula(field) ? String(value) : value,
    ]),
  );

/** A list in place of a field's value makes one effect for each entry. */
export function effectsOf(effect: Data): Data[] {
  for (const [field, value] of Object.entries(effect))
    if (Array.isArray(value) && !EFFECT_LISTS.includes(field))
      return value.flatMap((one: unknown) => effectsOf({ ...effect, [field]: one }));
  return [withFormulas(effect)];
}
