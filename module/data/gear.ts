import { HOUR } from "../rules/core/measures.ts";
import { keysOf, recordOf } from "../rules/core/records.ts";
import { KIT_SKILLS } from "../rules/model/gear/equipment.ts";
import { DEFAULT_GEAR, FIXED, type Gear, GEAR_TYPES, type GearType } from "../rules/model/gear/gear.ts";
import { purchaseDc } from "../rules/model/gear/prices.ts";
import { ARMOR_GROUPS } from "../rules/model/gear/proficiency.ts";
import { BUILT } from "../rules/model/gear/special-effects.ts";
import { ENGINE_SIZES, FUEL_COSTS, LOCATIONS, RATINGS, RELIABILITIES } from "../rules/model/gear/tables.ts";
import { LEVEL_RANKS } from "../rules/model/powers/levels.ts";
import { ENVELOPE } from "../rules/model/powers/power.ts";
import { flagField, numberField, optionField, textField } from "./fields.ts";
import { powerSchema } from "./power-schema.ts";

const f = foundry.data.fields;

export const MOST = 1_000_000;
export const MOST_POWERS = 50;

export type GearField = keyof typeof DEFAULT_GEAR;

/** The values that a field may take, where they are listed, and the group of labels that names them. */
export const LISTED: Readonly<Partial<Record<GearField, readonly [labels: string, ids: readonly string[]]>>> =
  {
    specialEffect: ["specialEffect", BUILT],
    size: ["size", keysOf(ENGINE_SIZES)],
    reliability: ["reliability", keysOf(RELIABILITIES)],
    suits: ["group", ["any", ...ENVELOPE.nature.group.options]],
    kit: ["skill", ["", ...KIT_SKILLS]],
    location: ["location", ["", ...keysOf(LOCATIONS)]],
    armorGroup: ["proficiency", ["none", ...ARMOR_GROUPS]],
    rating: ["", Object.keys(RATINGS)],
    fuelCost: ["", Object.keys(FUEL_COSTS)],
    level: ["level", LEVEL_RANKS.map((_, index) => String(index + 1))],
  };

const MACHINE = ["specialEffect", "size", "reliability", "hitPoints", "dr", "damage", "jammed"] as const;

const OWN_FIELDS: Readonly<Record<GearType, readonly GearField[]>> = {
  device: ["price", ...MACHINE, "grafted", "dropped", "drained", "joined", "powers"],
  engine: ["rating", "fuelCost", ...MACHINE, "fuel", "since", "location"],
  charge: ["energy", "level", "suits", "specialEffect", "count", "joined", "damage"],
  converter: ["capacity", "stored", "damage", "since"],
  fetish: ["days", "count", "expires", "since", "damage", "jammed", "powers"],
  armor: ["price", "bonus", "damage", "maxDex", "penalty", "armorGroup", "speed", "worn"],
  weapon: ["price", "spent", "endless", "jammed", "grafted", "dropped"],
  ammunition: ["price", "ammunition", "perBox", "count"],
  equipment: ["price", "count", "wearable", "worn", "kit", "makeshift", "effects"],
};

export const FIELDS_OF = recordOf(GEAR_TYPES, (type): readonly GearField[] => [
  "weight",
  ...OWN_FIELDS[type],
]);

/** A new item comes ready to use. */
const FRESH: Readonly<Partial<Record<GearType, Partial<Gear>>>> = {
  engine: { fuel: HOUR },
  charge: { count: 6 },
  fetish: { count: 1 },
  equipment: { count: 1, price: 5 },
  ammunition: { count: DEFAULT_GEAR.perBox, price: 4 },
};

function fieldFor(name: GearField, initial: unknown): foundry.data.fields.DataField.Any {
  const ids = LISTED[name]?.[1];
  if (name === "powers")
    return new f.ArrayField(
      new f.SchemaField({ id: textField(), name: textField(), img: textField(), ...powerSchema() }),
    );
  if (name === "effects") return new f.ArrayField(new f.ObjectField());
  if (name === "weight") return numberField(0, { min: 0, max: MOST, integer: false });
  if (typeof initial === "boolean") return flagField();
  if (typeof initial === "string") return ids ? optionField(ids, initial) : textField();
  if (typeof initial === "number")
    return numberField(initial, ids ? { choices: ids.map(Number) } : { min: 0, max: MOST });
  return new f.NumberField({ required: true, nullable: true, initial: null });
}

export const gearSchema = (type: GearType) => ({
  description: new f.HTMLField(),
  ...(recordOf(["planned", ...FIELDS_OF[type]] as const, (name) =>
    fieldFor(name, FRESH[type]?.[name] ?? DEFAULT_GEAR[name]),
  ) as object),
});

export class GearData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof gearSchema>,
  Item.Implementation
> {
  declare gear: Gear;
  declare purchaseDc: number;

  override prepareDerivedData(): void {
    const { id, name, img } = this.parent;
    const type = this.parent.type as GearType;

    const own = recordOf(["planned", ...FIELDS_OF[type]] as const, (key): unknown => Reflect.get(this, key));
    this.gear = {
      ...DEFAULT_GEAR,
      ...(own as Partial<Gear>),
      ...FIXED[type],
      id: id ?? "",
      type,
      name,
      img: img ?? "",
      description: this.description,
    };
    this.purchaseDc = purchaseDc(this.gear);
  }
}

export const gearModel = (type: GearType): typeof GearData =>
  class extends GearData {
    static override defineSchema(): ReturnType<typeof gearSchema> {
      return gearSchema(type);
    }
  };

export const gearIn = ({ system }: { system: unknown }): Gear | undefined =>
  system instanceof GearData ? system.gear : undefined;
