import { commitSource } from "./commit.ts";
import { diffSource } from "./diff.ts";
import { DataModelValidationError, type Pass, type Schema } from "./fields/base.ts";
import { jointProblems, runMigration } from "./fields/models.ts";
import { SchemaField, unwrap } from "./fields/objects.ts";
import { asData, deepClone, expandObject, hide, isEmpty, mapValues } from "./objects.ts";
import { applyUpdate, changesOf, checkOperators, replacement } from "./operators.ts";
import { isV14, report } from "./runtime.ts";
import type { Data } from "./types.ts";

export type ModelClass = typeof DataModel;

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  /** The data is part of a parent's source, which is clean already and must stay shared. */
  cleaned?: boolean;
  /** The data is about to be saved, so an unknown key is a mistake worth reporting. */
  fresh?: boolean;
  /** The field that embeds the model. It serves as the instance's schema, so that paths start at the root. */
  schema?: SchemaField;
}

export interface UpdateOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  protected static schemaName = "";

  declare _source: Data;
  declare parent: DataModel | null;
  declare private _field: SchemaField | undefined;

  constructor(data: Data = {}, context: ModelContext = {}) {
    hide(this, "parent", context.parent ?? null);
    if (context.schema) hide(this, "_field", context.schema);
    hide(this, "_source", Object.seal(context.cleaned ? data : this._initializeSource(data, context)));
    this._configure(context);
    if (!context.cleaned) this.validate({ strict: context.strict });
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema in static defineSchema()`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) {
      schema = new SchemaField(this.defineSchema());
      schema.name = this.schemaName;
      schemas.set(this, schema);
    }
    return schema;
  }

  static cleanData(source: Data = {}, pass: Pass = {}): Data {
    return this.schema.clean(source, pass) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrate(source, source);
    return source;
  }

  static validateJoint(_data: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return this._field ?? modelOf(this).schema;
  }

  protected _configure(_context: ModelContext): void {}

  _initializeSource(data: Data, context: ModelContext = {}): Data {
    const source = deepClone(asData(unwrap(data)));
    runMigration(modelOf(this), source);
    return modelOf(this).cleanData(source, context.fresh ? { pruned: pruneReporter(this) } : {});
  }

  _initialize(_context: ModelContext = {}): void {
    // On v13 a model embedded in an embedded one has paths that start at its parent.
    (isV14() ? this.schema : modelOf(this).schema).fill(this, this._source, this);
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this.updateSource(changes, { dryRun: true });
      else assertValid(this, this._source, this.schema.keys());
      return true;
    } catch (error) {
      if (strict) throw error;
      report("Validation failed", error);
      return false;
    }
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const update = readUpdate(this, changes, options);
    const merged = this.schema.merge(this._source, update, this._source) as Data;
    const keys = changesOf(update).map(({ key }) => key);
    const pass = { source: merged, pruned: pruneReporter(this) };
    const after = { ...this._source };
    for (const key of keys) {
      const field = this.schema.get(key);
      if (!field) pass.pruned(key);
      else if (field.persisted !== false) after[key] = field.clean(merged[key], pass);
    }
    assertValid(this, after, keys);
    const diff = diffSource(this._source, after, update, options.diff === false);
    if (!options.dryRun && !isEmpty(diff)) {
      commitSource(this._source, after);
      this._initialize();
    }
    return diff;
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel | Promise<unknown> {
    const data = applyUpdate(this.toObject(), expandObject(changes));
    return new (modelOf(this))(data, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

function modelOf(model: DataModel): ModelClass {
  return model.constructor as ModelClass;
}

function pruneReporter(model: DataModel): (path: string) => void {
  return (path) => report(`${model.constructor.name}: "${path}" is not in the schema and was pruned`);
}

function assertValid(model: DataModel, source: Data, keys: string[]): void {
  const fields = keys.map((key) => model.schema.get(key)).filter((field) => field?.persisted !== false);
  const problems = fields.flatMap(
    (field) => field?.problems(source[field.name], field.fieldPath, source) ?? [],
  );
  if (!problems.length) problems.push(...jointProblems(modelOf(model), source, ""));
  if (!problems.length) return;
  const title = [model.constructor.name, source.name].filter((part) => typeof part === "string").join(" ");
  throw new DataModelValidationError(`${title} validation errors:\n  ${problems.join("\n  ")}`);
}

/** Expands and migrates an update. */
function readUpdate(model: DataModel, changes: Data, { recursive = true }: UpdateOptions): Data {
  const update = expandObject(changes);
  checkOperators(update);
  // The subtype tells `migrateData` which model the partial `system` belongs to.
  const borrowsType = "type" in model._source && !("type" in update);
  if (borrowsType) update.type = model._source.type;
  runMigration(modelOf(model), update);
  if (borrowsType) delete update.type;
  if (recursive) return update;
  return Object.assign(
    {},
    ...Object.values(mapValues(update, (value, key) => replacement(key, value))),
  ) as Data;
}

export class TypeDataModel extends DataModel {
  protected static override schemaName = "system";

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
