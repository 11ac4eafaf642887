import { isList, replaceReferences, text } from "../objects.ts";
import { isV14, runtime } from "../runtime.ts";
import type { Data } from "../types.ts";
import { clamp } from "../utils.ts";
import { type ChangeArgs, DataField, type FieldOptions } from "./base.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data) | undefined;

function choiceFault(choices: Choices, value: unknown): string | undefined {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return undefined;
  const allowed = isList(list) ? list.includes(value) : Object.hasOwn(list, text(value));
  return allowed ? undefined : `"${text(value)}" is not a valid choice`;
}

/** A field whose values have an order, so that an effect can upgrade or downgrade them. */
abstract class OrderedField extends DataField {
  override _applyChangeUpgrade(...[value, delta]: ChangeArgs): unknown {
    return Number(delta) > Number(value) ? delta : value;
  }

  override _applyChangeDowngrade(...[value, delta]: ChangeArgs): unknown {
    return Number(delta) < Number(value) ? delta : value;
  }
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends OrderedField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  override _applyChangeAdd(...[value, delta]: ChangeArgs): unknown {
    return Boolean(value) || delta;
  }

  override _applyChangeSubtract(...[value, delta]: ChangeArgs): unknown {
    return value !== delta;
  }

  override _applyChangeMultiply(...[value, delta]: ChangeArgs): unknown {
    return Boolean(value) && delta;
  }

  protected override cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends OrderedField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices;

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  override _castChangeDelta(delta: unknown, replacementData: Data = {}): unknown {
    return isV14() && typeof delta === "string" ? runtime.evaluate(delta, replacementData) : Number(delta);
  }

  override _applyChangeSubtract(...[value, delta]: ChangeArgs): unknown {
    return Number(value) - Number(delta);
  }

  override _applyChangeMultiply(...[value, delta]: ChangeArgs): unknown {
    return Number(value) * Number(delta);
  }

  protected override cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (!Number.isFinite(number)) return number;
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return clamp(number, this.min ?? -Infinity, this.max ?? Infinity);
  }

  protected override fault(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.positive && value <= 0) return "must be a positive number";
    return choiceFault(this.choices, value);
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class AngleField extends NumberField {
  declare normalize: boolean;

  static override get _defaults(): FieldOptions {
    return {
      ...super._defaults,
      required: true,
      nullable: false,
      initial: 0,
      normalize: true,
      min: 0,
      max: 360,
    };
  }

  protected override cast(value: unknown): number | null {
    return super.cast(this.normalize ? ((Number(value) % 360) + 360) % 360 : value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, textSearch: false, choices: undefined };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  override _castChangeDelta(delta: unknown, replacementData: Data = {}): unknown {
    return isV14() ? replaceReferences(text(delta), replacementData) : text(delta);
  }

  override _applyChangeSubtract(...[value, delta]: ChangeArgs): unknown {
    return text(value).replace(text(delta), "");
  }

  /** The `blank` option alone judges an empty string. */
  protected override typeFault(value: unknown, source: Data): string | undefined {
    return value === "" ? this.fault(value) : super.typeFault(value, source);
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): string | null {
    const string = this.trim ? text(value).trim() : text(value);
    return string === "" && !this.blank && this.nullable ? null : string;
  }

  protected override fault(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return choiceFault(this.choices, value) ?? this.formatFault(value);
  }

  protected formatFault(_value: string): string | undefined {
    return undefined;
  }
}
