import type { DataModel } from "../model.ts";
import { asData, deepClone, expandObject, isObject, isPlain, mapValues, parseOrKeep } from "../objects.ts";
import { changesOf } from "../operators.ts";
import type { Data } from "../types.ts";
import { type ChangeArgs, DataField, type FieldOptions, type Pass, type Schema } from "./base.ts";

export function join(path: string, key: string | number): string {
  return path ? `${path}.${key}` : String(key);
}

/** A model given as a value stands for its source. */
export function unwrap(value: unknown): unknown {
  const isModel = isObject(value) && typeof value.toObject === "function";
  return isModel ? (value as unknown as DataModel).toObject() : value;
}

function assignPrepared(owner: object, key: string, value: unknown): void {
  // Assigning is much quicker than defining, and the same where there is nothing to shadow.
  if (typeof value !== "function" && !(key in owner)) {
    (owner as Data)[key] = value;
    return;
  }
  const access = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
  Object.defineProperty(owner, key, { ...access, configurable: true, enumerable: true });
}

/** A field that holds an object, which an effect can only override. */
abstract class RecordField extends DataField {
  override _castChangeDelta(delta: unknown): unknown {
    return this.cast(parseOrKeep(delta), {});
  }

  override _applyChangeAdd(...[value]: ChangeArgs): unknown {
    return value;
  }
}

export class ObjectField extends RecordField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, _pass: Pass): unknown {
    return deepClone(asData(unwrap(value)));
  }

  protected override fault(value: unknown): string | undefined {
    return isPlain(value) ? undefined : "must be an object";
  }
}

/** Merges an update into an object whose members have fields of their own. */
function mergeMembers(
  current: unknown,
  change: Data,
  source: Data,
  fieldAt: (key: string) => DataField | undefined,
): Data {
  const result = { ...asData(current) };
  for (const { key, kind, value } of changesOf(change)) {
    if (kind === "delete") Reflect.deleteProperty(result, key);
    else if (value === undefined) continue;
    else if (kind === "replace") result[key] = isPlain(value) ? expandObject(value) : value;
    else result[key] = fieldAt(key)?.merge(result[key], value, source) ?? value;
  }
  return result;
}

export class SchemaField extends RecordField {
  readonly fields: Readonly<Schema>;
  readonly #members: readonly DataField[];

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = Object.freeze(mapValues(fields, (field, name) => this.adopt(field, name)));
    this.#members = Object.values(this.fields);
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return [...this.#members];
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  override children(): DataField[] {
    return this.values();
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlain(value) ? this.fill({}, value, model) : value;
  }

  /** Puts the prepared value of each field on `owner`. */
  fill(owner: object, source: Data, model: DataModel): object {
    for (const field of this.#members) {
      const value = field.persisted === false ? field.clean() : source[field.name];
      assignPrepared(owner, field.name, field.initialize(value, model));
    }
    return owner;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? mapValues(this.fields, (field, name) => field.toObject(value[name])) : value;
  }

  override merge(current: unknown, change: unknown, source: Data): unknown {
    return isPlain(change) ? mergeMembers(current, change, source, (key) => this.get(key)) : change;
  }

  override migrate(value: unknown, source: Data): void {
    if (!isPlain(value)) return;
    for (const change of changesOf(value)) this.get(change.key)?.migrate(change.value, source);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, pass: Pass): unknown {
    const given = asData(unwrap(value));
    const inner = pass.source ? pass : { ...pass, source: given };
    const result: Data = {};
    for (const field of this.#members) {
      if (field.persisted !== false) result[field.name] = field.clean(given[field.name], inner);
    }
    if (pass.pruned) {
      const unknown = Object.keys(given).filter((key) => !this.has(key) && given[key] !== undefined);
      for (const key of unknown) pass.pruned(join(this.fieldPath, key));
    }
    return result;
  }

  protected override fault(value: unknown): string | undefined {
    return isPlain(value) ? undefined : "must be an object";
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    return this.#members.flatMap((field) =>
      field.persisted === false
        ? []
        : field.problems((value as Data)[field.name], join(path, field.name), source),
    );
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override children(): DataField[] {
    return [this.element];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (member) => this.element.initialize(member, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (member) => this.element.toObject(member)) : value;
  }

  override merge(current: unknown, change: unknown, source: Data): unknown {
    return isPlain(change) ? mergeMembers(current, change, source, () => this.element) : change;
  }

  override migrate(value: unknown, source: Data): void {
    for (const change of changesOf(asData(value))) this.element.migrate(change.value, source);
  }

  protected override child(): DataField {
    return this.element;
  }

  protected override cast(value: unknown, pass: Pass): unknown {
    const result: Data = {};
    for (const [key, member] of Object.entries(asData(value))) {
      if (this.validateKey?.(key) === false || /^[-=]=/.test(key)) pass.pruned?.(join(this.fieldPath, key));
      else result[key] = this.element.clean(member, pass);
    }
    return result;
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    const members = Object.entries(value as Data);
    return members.flatMap(([key, member]) => this.element.problems(member, join(path, key), source));
  }
}
