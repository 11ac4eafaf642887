import type { Field, Fields } from "../rules/core/fields.ts";
import { recordOf } from "../rules/core/records.ts";

const f = foundry.data.fields;

type Required = { required: true; nullable: false };

export type NumberSchema = foundry.data.fields.NumberField<Required & { initial: number }>;
export type NullableSchema = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  initial: number | null;
}>;
export type TextSchema = foundry.data.fields.StringField<Required & { initial: string }>;
export type OptionSchema<T extends string> = foundry.data.fields.StringField<
  Required & { initial: T },
  T,
  T,
  T
>;
export type FlagSchema = foundry.data.fields.BooleanField<{ initial: boolean }>;

interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly choices?: number[];
}

export const numberField = (initial: number, bounds: Bounds = {}): NumberSchema =>
  new f.NumberField({ required: true, nullable: false, integer: true, ...bounds, initial });

/** A number that is worked out for as long as it is left empty. */
export const overrideField = (min: number, initial: number | null = null): NullableSchema =>
  new f.NumberField({ required: true, nullable: true, integer: true, min, initial });

export const textField = (initial = ""): TextSchema =>
  new f.StringField({ required: true, nullable: false, blank: true, initial });

export const optionField = <T extends string>(choices: readonly T[], initial: T): OptionSchema<T> =>
  new f.StringField({
    required: true,
    nullable: false,
    blank: initial === "",
    choices: [...choices],
    initial,
  }) as object as OptionSchema<T>;

export const flagField = (initial = false): FlagSchema => new f.BooleanField({ initial });

export const groupField = <K extends string, F extends foundry.data.fields.DataField.Any>(
  keys: readonly K[],
  field: () => F,
): foundry.data.fields.SchemaField<Record<K, F>> => new f.SchemaField(recordOf(keys, field));

function schemaField(field: Field): foundry.data.fields.DataField.Any {
  if (field.type === "effects") return new f.ArrayField(new f.ObjectField());
  if (field.type === "option") return optionField(field.options, field.initial);
  return field.type === "flag" ? flagField(field.initial) : textField(field.initial);
}

/** The stored schema of fields that the rules describe. */
export const schemaOf = (fields: Fields): object =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaField(field)]));
