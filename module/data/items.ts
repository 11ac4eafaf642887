import type { Fields, Values } from "../rules/core/fields.ts";
import { MOST_RANKS } from "../rules/core/limits.ts";
import { recordOf } from "../rules/core/records.ts";
import { type Weapon, WEAPON_FIELDS } from "../rules/model/gear/weapon.ts";
import { sturdinessOfWeapon } from "../rules/model/objects/materials.ts";
import { FEAT_FIELDS } from "../rules/model/powers/feat.ts";
import { AP_FIELDS, FEAT_ENVELOPE, type Power, POWER_FIELDS } from "../rules/model/powers/power.ts";
import { withItemFields } from "../rules/model/powers/reading.ts";
import { TRANSFORMATION_FIELDS } from "../rules/model/ratings/transformation.ts";
import { expanded } from "../rules/powers/definition/expansion.ts";
import { ClassData, OccupationData } from "./classes.ts";
import { numberField, schemaOf } from "./fields.ts";
import { GearData, gearModel, gearSchema } from "./gear.ts";
import { powerSchema } from "./power-schema.ts";

/** The values of the fields that the rules describe, which the schema's type cannot name. */
function valuesOf<F extends Fields>(fields: F, model: object): Values<F> {
  const stored = model as Readonly<Record<string, unknown>>;
  return Object.fromEntries(Object.keys(fields).map((name) => [name, stored[name]])) as Values<F>;
}

const identity = ({ id, name, img }: Item.Implementation): Pick<Power, "id" | "name" | "img"> => ({
  id: id ?? "",
  name,
  img: img ?? "",
});

export class PowerData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof powerSchema>,
  Item.Implementation
> {
  declare power: Power;

  static override defineSchema(): ReturnType<typeof powerSchema> {
    return powerSchema();
  }

  override prepareDerivedData(): void {
    const { ranks, forms, choices, evolutions, values, blocks } = this;
    const lists: object = { choices, evolutions, values, blocks };
    const power = {
      ...valuesOf(POWER_FIELDS, this),
      ...identity(this.parent),
      ranks,
      forms,
      ...(lists as Pick<Power, "choices" | "evolutions" | "values" | "blocks">),
    };
    this.power = expanded(
      withItemFields(this.parent.type, power, this as object as Readonly<Record<string, unknown>>),
    );
  }
}

/** A power's schema with some other fields, and with no ranks. */
function unrankedSchema(fields: Fields, more: object = {}): ReturnType<typeof powerSchema> {
  const schema = { ...powerSchema(), ...schemaOf(fields), ...more };
  Reflect.deleteProperty(schema, "ranks");
  return schema;
}

class ApPowerData extends PowerData {
  static override defineSchema(): ReturnType<typeof powerSchema> {
    return unrankedSchema(
      {
        ...AP_FIELDS,
        action: { ...POWER_FIELDS.action, initial: "standard" },
        provokes: { ...POWER_FIELDS.provokes, initial: false },
      },
      { aps: numberField(1, { min: 0, max: MOST_RANKS }) },
    );
  }
}

class TransformationData extends PowerData {
  static override defineSchema(): ReturnType<typeof powerSchema> {
    return unrankedSchema({
      ...TRANSFORMATION_FIELDS,
      reach: { ...POWER_FIELDS.reach, initial: "self" },
      group: { ...POWER_FIELDS.group, initial: "alteration" },
    });
  }
}

class FeatData extends PowerData {
  static override defineSchema(): ReturnType<typeof powerSchema> {
    return unrankedSchema({ ...FEAT_ENVELOPE, ...FEAT_FIELDS });
  }
}

export const featIn = ({ system }: { system: unknown }): Power | undefined =>
  system instanceof FeatData ? system.power : undefined;

class HazardData extends PowerData {
  static override defineSchema(): ReturnType<typeof powerSchema> {
    return unrankedSchema({});
  }
}

export const hazardIn = ({ system }: Item.Implementation): Power | undefined =>
  system instanceof HazardData ? system.power : undefined;

export class WeaponData extends GearData {
  /** What other gear stores as `damage`, which here is the weapon's dice. */
  declare damageTaken: number;

  static override defineSchema(): ReturnType<typeof gearSchema> {
    return {
      ...schemaOf(WEAPON_FIELDS),
      ...Object.assign(gearSchema("weapon"), { damageTaken: numberField(0, { min: 0 }) }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.gear = { ...this.gear, ...sturdinessOfWeapon(this.weapon), damage: this.damageTaken };
  }

  get weapon(): Weapon {
    return { ...valuesOf(WEAPON_FIELDS, this), ...identity(this.parent) };
  }
}

export const ITEM_MODELS = {
  class: ClassData,
  occupation: OccupationData,
  power: PowerData,
  apPower: ApPowerData,
  transformation: TransformationData,
  hazard: HazardData,
  feat: FeatData,
  weapon: WeaponData,
  ...recordOf(
    ["device", "engine", "charge", "converter", "fetish", "armor", "ammunition", "equipment"] as const,
    gearModel,
  ),
};
