import type { DataModel } from "../model.ts";
import { deepClone, isPlain, text } from "../objects.ts";
import { CHANGE_TYPES } from "../constants.ts";
import { applyUpdate } from "../operators.ts";
import { isV14, messageOf } from "../runtime.ts";
import type { Data } from "../types.ts";

export type FieldOptions = Data;
export type Schema = Record<string, DataField>;

export interface Pass {
  /** The source of the nearest model, which initial values and subtypes depend on. */
  source?: Data;
  /** Told of each key that the schema does not know. */
  pruned?: (path: string) => void;
}

/** One change of an active effect. v13 gives its operation as `mode`, and v14 as `type`. */
export interface EffectChange extends Data {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

export type ChangeArgs = [value: unknown, delta: unknown, model?: DataModel, change?: EffectChange];

const OPERATIONS = {
  add: "_applyChangeAdd",
  subtract: "_applyChangeSubtract",
  multiply: "_applyChangeMultiply",
  override: "_applyChangeOverride",
  upgrade: "_applyChangeUpgrade",
  downgrade: "_applyChangeDowngrade",
} as const;

export function operationOf({ mode, type }: EffectChange): string {
  return text(isV14() ? type : CHANGE_TYPES[Number(mode)]);
}

/** Runs a validator, which may refuse by returning false or by throwing. */
function refusalOf(validate: () => unknown): string | undefined {
  try {
    return validate() === false ? "is not a valid value" : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare persisted: boolean | undefined;
  name = "";
  parent: DataField | undefined;
  options: FieldOptions;

  static get _defaults(): FieldOptions {
    const flags = { required: false, nullable: false, readonly: false, gmOnly: false };
    return {
      ...flags,
      initial: undefined,
      label: "",
      hint: "",
      ...(isV14() && { persisted: true, placeholder: "" }),
    };
  }

  constructor(options: FieldOptions = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  clean(value?: unknown, pass: Pass = {}): unknown {
    const given = value === undefined ? this.getInitialValue(pass.source) : value;
    return given === undefined || given === null ? given : this.cast(given, pass);
  }

  validate(value: unknown): Error | undefined {
    const problems = this.problems(value, this.fieldPath, {});
    return problems.length ? new DataModelValidationError(problems.join("\n")) : undefined;
  }

  /** Everything wrong with a cleaned value, each with its path. */
  problems(value: unknown, path: string, source: Data): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const fault = this.typeFault(value, source);
    if (fault) return [`${path}: ${fault}`];
    const inner = this.innerProblems(value, path, source);
    const custom = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
    if (inner.length || !custom) return inner;
    const refusal = refusalOf(() => custom(value, { source }));
    return refusal === undefined ? [] : [`${path}: ${refusal}`];
  }

  /** The prepared value after an effect's change. Only v14 holds it to the field's limits. */
  applyChange(
    value: unknown,
    model: DataModel,
    change: EffectChange,
    { replacementData = {} }: { replacementData?: Data } = {},
  ): unknown {
    const method = Object.entries(OPERATIONS).find(([name]) => name === operationOf(change))?.[1];
    if (!method) return value;
    const result = this[method](value, this._castChangeDelta(change.value, replacementData), model, change);
    if (!isV14() || result === undefined) return result;
    const cleaned = this.clean(result);
    const error = this.validate(cleaned);
    if (error) throw error;
    return this.initialize(cleaned, model);
  }

  _castChangeDelta(delta: unknown, _replacementData: Data = {}): unknown {
    return this.cast(delta, {});
  }

  _applyChangeAdd(...[value, delta]: ChangeArgs): unknown {
    return (value as number) + (delta as number);
  }

  _applyChangeOverride(...[, delta]: ChangeArgs): unknown {
    return delta;
  }

  _applyChangeSubtract(...[value]: ChangeArgs): unknown {
    return value;
  }

  _applyChangeMultiply(...[value]: ChangeArgs): unknown {
    return value;
  }

  _applyChangeUpgrade(...[value]: ChangeArgs): unknown {
    return value;
  }

  _applyChangeDowngrade(...[value]: ChangeArgs): unknown {
    return value;
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** The value after an update, not yet cleaned. */
  merge(current: unknown, change: unknown, _source: Data): unknown {
    return isPlain(change) ? applyUpdate(current, change) : change;
  }

  /** Runs the `migrateData` of the models nested in a value, which may be partial. */
  migrate(_value: unknown, _source: Data): void {}

  getField(path: string | string[]): DataField | undefined {
    const [first, ...rest] = typeof path === "string" ? path.split(".") : path;
    return first === undefined ? this : this.child(first)?.getField(rest);
  }

  /** The fields directly inside this one. */
  children(): DataField[] {
    return [];
  }

  protected child(name: string): DataField | undefined {
    return this.children().find((field) => field.name === name);
  }

  protected adopt<T extends DataField>(field: T, name: string): T {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another parent`);
    field.name = name;
    field.parent = this;
    return field;
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown, _pass: Pass): unknown {
    return value;
  }

  /** What a system's subclass overrides to refuse a value. */
  _validateType(value: unknown, _options?: Data): unknown {
    const fault = this.fault(value);
    if (fault) throw new Error(fault);
    return undefined;
  }

  protected typeFault(value: unknown, source: Data): string | undefined {
    return refusalOf(() => this._validateType(value, { source }));
  }

  protected fault(_value: unknown): string | undefined {
    return undefined;
  }

  protected innerProblems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }
}
