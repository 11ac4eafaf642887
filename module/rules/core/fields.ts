import { slotsIn } from "./formula-names.ts";
import { amountOf, type Scope, valueOf } from "./formula.ts";
import { readOption } from "./input.ts";
import { memoized } from "./memo.ts";
import { refuse } from "./refusal.ts";

/** The fields of each kind of effect, by kind. The table of kinds fills this in, so that a kind is described once. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EffectFields {}

/** An effect as it is stored: its kind, and whichever of that kind's fields differ from the default. */
export type Effect = {
  [K in keyof EffectFields]: { readonly kind: K } & Partial<Values<EffectFields[K]>>;
}[keyof EffectFields];

export type EffectOf<K extends Effect["kind"]> = Extract<Effect, { kind: K }>;

export interface FormulaField {
  readonly type: "formula";
  readonly initial: string;
  readonly dice: boolean;
}
export interface FlagField {
  readonly type: "flag";
  readonly initial: boolean;
}
export interface TextField {
  readonly type: "text";
  readonly initial: string;
  /** It may hold formulas in braces. */
  readonly slots?: boolean;
}
export interface OptionField<T extends string = string> {
  readonly type: "option";
  readonly initial: T;
  readonly options: readonly T[];
  /** The group of labels that names the options. */
  readonly labels: string;
}
export interface EffectsField {
  readonly type: "effects";
  readonly initial: readonly Effect[];
}

export type Field = FormulaField | FlagField | TextField | OptionField | EffectsField;

/** Describes a piece of power data once, for its stored schema, its checks and its editor form. */
export type Fields = Readonly<Record<string, Field>>;

export type Values<F extends Fields> = { readonly [K in keyof F]: F[K]["initial"] };

export const formula = (initial = ""): FormulaField => ({ type: "formula", initial, dice: false });
export const diceFormula = (initial = ""): FormulaField => ({ type: "formula", initial, dice: true });
export const flag = (initial = false): FlagField => ({ type: "flag", initial });
export const text = (): TextField => ({ type: "text", initial: "" });
export const effectList = (): EffectsField => ({ type: "effects", initial: [] });
export const option = <const T extends string>(
  labels: string,
  options: readonly [T, ...T[]],
): OptionField<T> => ({
  type: "option",
  initial: options[0],
  options,
  labels,
});

function readField(name: string, field: Field, value: unknown): unknown {
  if (value === undefined || value === null || value === field.initial) return field.initial;
  const what = `field.${name}`;
  if (field.type === "option") return readOption(value, what, field.options);
  if (field.type === "effects") return Array.isArray(value) ? value : refuse("fieldType", { what });
  if (field.type === "formula" && typeof value === "number") return String(value);
  return typeof value === typeof field.initial ? value : refuse("fieldType", { what });
}

const entriesOf = memoized((fields: Fields) => Object.entries(fields));

/** Fills in the defaults, and refuses a value of the wrong sort. */
export function readFields<F extends Fields>(
  fields: F,
  stored: Readonly<Record<string, unknown>>,
): Values<F> {
  const values: Record<string, unknown> = {};
  for (const [name, field] of entriesOf(fields)) values[name] = readField(name, field, stored[name]);
  return values as Values<F>;
}

/** The same for effects, which never change, so each is read once. */
export function effectReader<F extends Fields>(fields: F): (effect: Effect) => Values<F> {
  const readOnce = memoized((effect: Effect): Values<F> => readFields(fields, effect));
  // A stored list may hold anything.
  return (effect: Effect | string) =>
    typeof effect === "object" ? readOnce(effect) : readFields(fields, {});
}

/** Refuses the first formula that cannot be read in `scope`. */
export function checkFormulas(fields: Fields, values: Readonly<Record<string, unknown>>, scope: Scope): void {
  for (const [name, field] of entriesOf(fields)) {
    if (field.type === "formula") (field.dice ? amountOf : valueOf)(String(values[name]), scope);
    else if (field.type === "text" && field.slots)
      for (const slot of slotsIn(String(values[name]))) amountOf(slot, scope);
  }
}
