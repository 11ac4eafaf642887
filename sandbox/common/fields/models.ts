import type { DataModel, ModelClass } from "../model.ts";
import { asData, isObject, isPlain, mapValues, text } from "../objects.ts";
import { messageOf, report, runtime } from "../runtime.ts";
import type { Data } from "../types.ts";
import { DataField, type FieldOptions, type Pass, type Schema } from "./base.ts";
import { ObjectField, SchemaField, unwrap } from "./objects.ts";
import { StringField } from "./scalars.ts";

export function runMigration(model: ModelClass, data: Data): void {
  const result: unknown = model.migrateData(data);
  if (result !== data) report(`${model.name}.migrateData must change its argument in place and return it`);
}

export function jointProblems(model: ModelClass, value: unknown, path: string): string[] {
  try {
    model.validateJoint(value as Data);
    return [];
  } catch (error) {
    return [`${path || model.name}: ${messageOf(error)}`];
  }
}

export class EmbeddedDataField extends SchemaField {
  model: ModelClass;

  constructor(model: ModelClass, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlain(value) ? new this.model(value, { parent, cleaned: true, schema: this }) : value;
  }

  override migrate(value: unknown): void {
    if (isPlain(value)) runMigration(this.model, value);
  }

  protected override cast(value: unknown, pass: Pass): unknown {
    return super.cast(value, { pruned: pass.pruned });
  }

  protected override innerProblems(value: unknown, path: string): string[] {
    const problems = super.innerProblems(value, path, value as Data);
    return problems.length ? problems : jointProblems(this.model, value, path);
  }
}

type Variant = Schema | SchemaField | ModelClass;

function variantField(variant: Variant, type: string): SchemaField {
  if (typeof variant === "function") return new EmbeddedDataField(variant);
  if (variant instanceof SchemaField) return variant;
  const tag = new StringField({ required: true, blank: false, initial: type, choices: [type] });
  return new SchemaField({ type: tag, ...variant });
}

export class TypedSchemaField extends DataField {
  types: Record<string, SchemaField>;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(types: Record<string, Variant>, options: FieldOptions = {}) {
    super(options);
    this.types = mapValues(types, (variant, type) => this.adopt(variantField(variant, type), type));
    for (const [type, field] of Object.entries(this.types)) {
      const tag = field.get("type");
      if (!(tag instanceof StringField) || !tag.required || tag.blank || tag.nullable) {
        throw new Error(`The variant "${type}" needs a required, non-blank, non-nullable "type" StringField`);
      }
    }
  }

  override children(): DataField[] {
    return Object.values(this.types);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return this.variant(value)?.initialize(value, model) ?? value;
  }

  override toObject(value: unknown): unknown {
    return this.variant(value)?.toObject(value) ?? value;
  }

  override merge(current: unknown, change: unknown, source: Data): unknown {
    const [before, after] = [this.variant(current), this.variant(change)];
    if (before && after && before !== after) {
      throw new Error(`${this.fieldPath}: changing the type needs a forced replacement`);
    }
    return (before ?? after)?.merge(current, change, source) ?? change;
  }

  override migrate(value: unknown, source: Data): void {
    this.variant(value)?.migrate(value, source);
  }

  protected override cast(value: unknown, pass: Pass): unknown {
    return this.variant(value)?.clean(value, pass) ?? value;
  }

  protected override fault(value: unknown): string | undefined {
    return this.variant(value) ? undefined : `"${text(asData(value).type)}" is not a valid type`;
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    return this.variant(value)?.problems(value, path, source) ?? [];
  }

  private variant(value: unknown): SchemaField | undefined {
    const type = isObject(value) ? text(value.type) : "";
    return Object.hasOwn(this.types, type) ? this.types[type] : undefined;
  }
}

/** A document's `system`: the model of its subtype, or a free object where there is none. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelOf(parent._source);
    return model ? new model(value as Data, { parent, cleaned: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }

  override merge(current: unknown, change: unknown, source: Data): unknown {
    return (
      this.modelOf(source)?.schema.merge(current, change, source) ?? super.merge(current, change, source)
    );
  }

  override migrate(value: unknown, source: Data): void {
    const model = this.modelOf(source);
    if (model && isPlain(value)) runMigration(model, value);
  }

  protected override cast(value: unknown, pass: Pass): unknown {
    const model = this.modelOf(pass.source);
    return model ? model.cleanData(asData(unwrap(value)), { pruned: pass.pruned }) : super.cast(value, pass);
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    const model = this.modelOf(source);
    if (!model) return [];
    const problems = model.schema.problems(value, path, value as Data);
    return problems.length ? problems : jointProblems(model, value, path);
  }

  private modelOf(source: Data = {}): ModelClass | undefined {
    return runtime.modelFor(this.documentName, source.type ?? "base");
  }
}
