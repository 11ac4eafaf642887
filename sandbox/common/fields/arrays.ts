import type { DataModel } from "../model.ts";
import { asData, isList, isObject, isPlain, parseOrKeep, records } from "../objects.ts";
import { applyUpdate } from "../operators.ts";
import type { Data } from "../types.ts";
import { randomID } from "../utils.ts";
import { type ChangeArgs, DataField, type FieldOptions, type Pass } from "./base.ts";
import { join, unwrap } from "./objects.ts";

function toList(value: unknown): unknown[] {
  if (isList(value)) return Array.from(value);
  if (value instanceof Set) return [...(value as Set<unknown>)];
  if (!isPlain(value)) return [value];
  // Dotted form names arrive as an object with numeric keys; the gaps become fresh elements.
  const list: unknown[] = [];
  for (const [key, element] of Object.entries(value)) if (/^\d{1,6}$/.test(key)) list[Number(key)] = element;
  return Array.from(list);
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override children(): DataField[] {
    return [this.element];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isList(value) ? value.map((element) => this.element.initialize(element, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? toList(value).map((element) => this.element.toObject(element)) : value;
  }

  override merge(_current: unknown, change: unknown): unknown {
    return change;
  }

  override migrate(value: unknown, source: Data): void {
    if (isObject(value)) for (const element of toList(value)) this.element.migrate(element, source);
  }

  override _castChangeDelta(delta: unknown, replacementData: Data = {}): unknown {
    return [parseOrKeep(delta)].flat().map((each) => this.element._castChangeDelta(each, replacementData));
  }

  override _applyChangeAdd(...[value, delta]: ChangeArgs): unknown {
    return [...toList(value), ...toList(delta)];
  }

  override _applyChangeSubtract(...[value, delta]: ChangeArgs): unknown {
    return toList(value).filter((element) => !toList(delta).includes(element));
  }

  protected override child(): DataField {
    return this.element;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected override cast(value: unknown, pass: Pass): unknown[] {
    return toList(value).map((element) => this.element.clean(element, pass));
  }

  protected override fault(value: unknown): string | undefined {
    if (!isList(value)) return "must be an array";
    if (value.length < this.min) return `must have at least ${this.min} elements`;
    return value.length > this.max ? `must have at most ${this.max} elements` : undefined;
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    return (value as unknown[]).flatMap((element, i) =>
      this.element.problems(element, join(path, i), source),
    );
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return isList(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }

  override _castChangeDelta(delta: unknown, replacementData: Data = {}): unknown {
    return new Set(toList(super._castChangeDelta(delta, replacementData)));
  }

  override _applyChangeAdd(...args: ChangeArgs): unknown {
    return new Set(toList(super._applyChangeAdd(...args)));
  }
}

/** Holds the sources of child documents. Each child cleans and validates its own. */
export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: () => [] });
    this.documentName = documentName;
  }

  override initialize(_value: unknown, model: DataModel): unknown {
    return (model as unknown as { collections: Data }).collections[this.name];
  }

  override toObject(value: unknown): unknown {
    return [...(value as Iterable<DataModel>)].map((child) => child.toObject(false));
  }

  override merge(current: unknown, change: unknown): unknown {
    const children = new Map(records(current).map((child) => [child._id, child]));
    for (const child of this.cast(change))
      children.set(child._id, applyUpdate(children.get(child._id), child));
    return [...children.values()];
  }

  protected override cast(value: unknown): Data[] {
    const children = toList(value).map((child) => asData(unwrap(child)));
    return children.map((child) => (child._id ? child : { ...child, _id: randomID() }));
  }
}
