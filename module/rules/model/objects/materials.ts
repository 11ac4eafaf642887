import { sum } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import type { Build } from "../characters/character.ts";
import type { Size } from "../characters/traits.ts";
import type { Gear } from "../gear/gear.ts";
import type { Weapon } from "../gear/weapon.ts";
import { damageTypesIn } from "../harm/damage-types.ts";
import type { Hit } from "../harm/hit.ts";

export interface Sturdiness {
  readonly hardness: number;
  readonly hitPoints: number;
  /** The Strength DC to break it by sudden force. */
  readonly breakDc?: number;
}

const sturdy = (hardness: number, hitPoints: number, breakDc?: number): Sturdiness => ({
  hardness,
  hitPoints,
  breakDc,
});

/** Hit points are for each inch of thickness. */
export const SUBSTANCES = {
  paper: sturdy(0, 2),
  rope: sturdy(0, 2),
  softPlastic: sturdy(0, 3),
  glass: sturdy(1, 1),
  ceramic: sturdy(1, 2),
  ice: sturdy(0, 3),
  hardPlastic: sturdy(2, 5),
  wood: sturdy(5, 10),
  aluminum: sturdy(6, 10),
  concrete: sturdy(8, 15),
  steel: sturdy(10, 30),
} as const;

export const DOORS = {
  woodenDoor: sturdy(5, 10, 13),
  strongDoor: sturdy(5, 20, 23),
  steelDoor: sturdy(10, 120, 35),
  bars: sturdy(10, 15, 30),
} as const;

export const FIXTURES = {
  ...DOORS,
  blockWall: sturdy(8, 90, 35),
  chain: sturdy(10, 5, 26),
  handcuffs: sturdy(10, 10, 30),
} as const;

export const MANUFACTURED: Readonly<Record<Size, Sturdiness>> = {
  fine: sturdy(0, 1, 10),
  diminutive: sturdy(0, 1, 10),
  tiny: sturdy(1, 2, 10),
  small: sturdy(3, 3, 12),
  medium: sturdy(5, 5, 15),
  large: sturdy(5, 10, 15),
  huge: sturdy(8, 10, 20),
  gargantuan: sturdy(8, 20, 30),
  colossal: sturdy(10, 30, 50),
};

/** `other` takes its Health and DR from its sheet. */
export const MATERIALS = ["manufactured", ...keysOf(SUBSTANCES), ...keysOf(FIXTURES), "other"] as const;
export type Material = (typeof MATERIALS)[number];

/** What an inanimate object is made of. */
export interface Makeup {
  readonly material: Material;
  /** Inches. */
  readonly thickness: number;
}

export const isSubstance = (material: string): material is keyof typeof SUBSTANCES => material in SUBSTANCES;

export function sturdinessOf({ object, size }: Pick<Build, "object" | "size">): Sturdiness | undefined {
  if (!object || object.material === "other") return undefined;
  const { material, thickness } = object;
  if (material === "manufactured") return MANUFACTURED[size];
  if (!isSubstance(material)) return FIXTURES[material];
  const { hardness, hitPoints } = SUBSTANCES[material];
  return sturdy(hardness, Math.max(1, Math.floor(hitPoints * thickness)));
}

/** The -5 that comes with it gives each size the Defense of an object. */
const INERT = { score: 1 };

/** A sheet as the rules read it, if it is an object's. */
export function withMakeup(sheet: Build): Build {
  if (!sheet.object) return sheet;
  const { hardness = 0, hitPoints = sheet.healthOverride } = sturdinessOf(sheet) ?? {};
  const typedDr = Object.values(sheet.modifiers ?? {}).map(({ stat, value }) => (stat === "dr" ? value : 0));
  return {
    ...sheet,
    construct: true,
    speed: 0,
    healthOverride: hitPoints,
    abilities: { ...sheet.abilities, dex: INERT },
    modifiers: { ...sheet.modifiers, hardness: { name: "", stat: "dr", value: hardness + sum(typedDr) } },
  };
}

/** Something that stands where it is put: an object, or a power's wall or web. */
export const isInanimate = ({ construct, speed }: Build): boolean => construct === true && !speed;

export const isFragile = ({ object }: Build): boolean =>
  object !== undefined && ["glass", "ceramic", "ice"].includes(object.material);

const SHARES: Readonly<Record<string, number>> = { electricity: 1 / 2, fire: 1 / 2, cold: 1 / 4, poison: 0 };

/** The part of a hit that an object feels, before its hardness. Of several types, the worst for it counts. */
export function damageToObject({ amount, lethal, type = "", sphere = "physical" }: Hit): number {
  const shares = damageTypesIn(type).map((one) => SHARES[one] ?? 1);
  return lethal && sphere === "physical" ? Math.floor(amount * (shares.length ? Math.max(...shares) : 1)) : 0;
}

const FIREARM_POINTS = 7;

/** A weapon is a manufactured object of its size. */
export function sturdinessOfWeapon({ size, handling }: Weapon): Pick<Gear, "dr" | "hitPoints"> {
  const { hardness, hitPoints } = MANUFACTURED[size === "none" ? "medium" : size];
  return { dr: hardness, hitPoints: handling === "fired" && hitPoints === 5 ? FIREARM_POINTS : hitPoints };
}
