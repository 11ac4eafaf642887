import { describe, expect, test } from "@jest/globals";
import { installDataLayer } from "../../sandbox/headless.ts";
import * as fields from "../../sandbox/common/fields/index.ts";
import { DataModel, TypeDataModel } from "../../sandbox/common/model.ts";
import { deletion, replacement } from "../../sandbox/common/operators.ts";

const modelOf = (schema, Base = DataModel) =>
  class extends Base {
    static defineSchema = schema;
  };

describe.each([13, 14] as const)("the data layer of v%i", (generation) => {
  const dataTest = (title, body) =>
    test(title, () => {
      installDataLayer(generation);
      body();
    });

  // The paths are those of foundryvtt/foundryvtt#13589.
  dataTest("gives an embedded model's fields their parents' path", () => {
    const Inner = modelOf(() => ({ value: new fields.NumberField() }));
    const Middle = modelOf(() => ({ b: new fields.EmbeddedDataField(Inner) }));
    const { a } = new (modelOf(() => ({ a: new fields.EmbeddedDataField(Middle) }), TypeDataModel))();
    expect(a.schema.fields.b.fields.value.fieldPath).toBe("system.a.b.value");
    expect(a.b.schema.fields.value.fieldPath).toBe(generation === 14 ? "system.a.b.value" : "b.value");
    expect(new Inner().schema.fields.value.fieldPath).toBe("value");
  });

  dataTest("asks a field's subclass to validate all but a blank string", () => {
    class SlugField extends fields.StringField {
      _validateType(value) {
        if (value === "no") return false;
        if (!/^[a-z]+$/.test(value)) throw new Error("must be a slug");
        return super._validateType(value);
      }
    }
    const Model = modelOf(() => ({ id: new SlugField({ blank: true, choices: ["ok", "no", "Not Ok"] }) }));
    expect(["ok", ""].map((id) => new Model({ id }).id)).toEqual(["ok", ""]);
    expect(() => new Model({ id: "Not Ok" })).toThrow("id: must be a slug");
    expect(() => new Model({ id: "other" })).toThrow("not a valid choice");
    expect(() => new Model({ id: "ok" }).updateSource({ id: "no" })).toThrow("id: is not a valid value");
  });

  dataTest("changes a source's objects and arrays in place", () => {
    const model = new (modelOf(() => ({
      hp: new fields.SchemaField({ value: new fields.NumberField() }),
      map: new fields.ObjectField(),
      list: new fields.ArrayField(new fields.NumberField()),
    })))({ hp: { value: 1 }, map: { a: { n: 1 }, b: 2 }, list: [1, 2] });
    const held = { ...model._source, a: model._source.map.a };
    const copy = model.toObject();

    model.updateSource({ "hp.value": 9 }, { dryRun: true });
    expect(held.hp.value).toBe(1);
    model.updateSource({ "hp.value": 2, map: { a: { n: 2 }, ...deletion("b") }, list: [3] });
    expect(held).toEqual({ hp: { value: 2 }, map: { a: { n: 2 } }, list: [3], a: { n: 2 } });
    model.updateSource(replacement("map", { z: 1, a: 0 }));
    expect(Object.keys(model._source.map)).toEqual(["z", "a"]);
    expect(copy).toEqual({ hp: { value: 1 }, map: { a: { n: 1 }, b: 2 }, list: [1, 2] });
  });

  dataTest("applies an effect's change by the field's type", () => {
    const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };
    const apply = (field, current, type, value) =>
      field.applyChange(current, null, { value, ...(generation === 14 ? { type } : { mode: MODES[type] }) });
    const number = new fields.NumberField({ min: 0 });
    expect(Object.keys(MODES).map((type) => apply(number, 3, type, "2"))).toEqual([6, 5, 2, 3, 2]);
    expect(apply(number, null, "override", "10")).toBe(10);
    expect(apply(number, 3, "add", "-5")).toBe(generation === 14 ? 0 : -2);
    expect(apply(new fields.BooleanField(), false, "add", "true")).toBe(true);
    expect(apply(new fields.StringField(), "a", "add", " b")).toBe("a b");
    expect(apply(new fields.ArrayField(new fields.NumberField()), [1], "add", "[2, 3]")).toEqual([1, 2, 3]);
    const set = new fields.SetField(new fields.StringField());
    expect(apply(set, new Set(["a"]), "add", "b")).toEqual(new Set(["a", "b"]));
    expect(apply(set, new Set(["a"]), "override", "b")).toEqual(new Set(["b"]));
  });
});
