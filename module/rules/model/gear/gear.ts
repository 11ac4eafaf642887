import type { Effect } from "../../core/fields.ts";
import type { Character } from "../characters/character.ts";
import type { Power } from "../powers/power.ts";
import type { SpecialEffect } from "./special-effects.ts";
import type { EngineSize, Location, Reliability } from "./tables.ts";

export const GEAR_TYPES = [
  "device",
  "fetish",
  "engine",
  "charge",
  "converter",
  "armor",
  "weapon",
  "ammunition",
  "equipment",
] as const;
export type GearType = (typeof GEAR_TYPES)[number];

export const LOOT_KINDS = ["chest", "stash", "shop"] as const;

/** What sets a chest, a stash or a shop apart from a character. */
export interface Loot {
  readonly kind: (typeof LOOT_KINDS)[number];
  readonly locked: boolean;
}

/** The amounts that play adds to and takes from. None goes below zero. */
export interface GearStocks {
  /** Charges or rounds in a box, pieces of equipment, or 1 for a fetish that has not been used. */
  readonly count: number;
  /** Seconds of running, as of `since`. */
  readonly fuel: number;
  /** A converter's energy, as of `since`. */
  readonly stored: number;
  readonly damage: number;
  /** Hit points lost to sorcery, which no repair brings back. */
  readonly drained: number;
  /** Rounds fired from a weapon's magazine since it was full. */
  readonly spent: number;
}

/** What play switches. */
export interface GearSettings {
  /** Drawn up on the sheet, and not yet bought or made. */
  readonly planned: boolean;
  readonly jammed: boolean;
  readonly grafted: boolean;
  /** It lies at its holder's feet. */
  readonly dropped: boolean;
  readonly worn: boolean;
  /** A weapon's shots are not counted. */
  readonly endless: boolean;
  readonly location: Location | "";
  /** A device's engine, or the device that a box of charges is loaded into. */
  readonly joined: string;
  /** When an engine was last running, a converter last faded, or a fetish was used. Null for a stopped engine. */
  readonly since: number | null;
  readonly expires: number | null;
}

/** A thing that a character holds. Each type has only some of these, and the rest keep their {@link DEFAULT_GEAR} values. */
export interface Gear extends GearStocks, GearSettings {
  readonly id: string;
  readonly type: GearType;
  readonly name: string;
  readonly img: string;
  /** The Purchase DC before adjustments, where no table gives it. */
  readonly price: number;
  readonly specialEffect: SpecialEffect;
  readonly size: EngineSize;
  readonly reliability: Reliability;
  readonly hitPoints: number;
  readonly dr: number;
  readonly powers: readonly Power[];
  readonly rating: number;
  readonly fuelCost: number;
  readonly energy: number;
  readonly level: number;
  /** The group of powers that a charge is made for. */
  readonly suits: Power["group"] | "any";
  readonly capacity: number;
  /** Days that a fetish keeps. */
  readonly days: number;
  readonly bonus: number;
  readonly maxDex: number;
  readonly penalty: number;
  readonly armorGroup: "none" | "lightArmor" | "mediumArmor" | "heavyArmor";
  /** The kind of round in a box of ammunition, and how many a new box holds. */
  readonly ammunition: string;
  readonly perBox: number;
  /** Pounds: of one piece of equipment, or of a full box. */
  readonly weight: number;
  /** The speed in this armor of one whose own is 30 feet. */
  readonly speed: number;
  /** What a piece of equipment does for its holder. */
  readonly effects: readonly Effect[];
  /** It works only while it is worn or in use. */
  readonly wearable: boolean;
  /** The skill whose tools it is. Makeshift ones only halve the penalty for having none. */
  readonly kit: string;
  readonly makeshift: boolean;
  /** Kept so that two stacks which read differently are never joined. */
  readonly description?: string;
}

export const DEFAULT_GEAR: Omit<Gear, "id" | "type" | "name" | "img" | "description"> = {
  ...{ weight: 0, speed: 30, effects: [], wearable: false, kit: "", makeshift: false },
  ...{ count: 0, fuel: 0, stored: 0, damage: 0, drained: 0, spent: 0 },
  ...{
    planned: false,
    jammed: false,
    grafted: false,
    dropped: false,
    worn: false,
    endless: false,
    location: "",
    joined: "",
    since: null,
    expires: null,
  },
  ...{
    price: 10,
    specialEffect: "arcane",
    size: "large",
    reliability: "average",
    hitPoints: 5,
    dr: 0,
    powers: [],
  },
  ...{
    rating: 4,
    fuelCost: 8,
    energy: 4,
    level: 1,
    suits: "any",
    capacity: 10,
    days: 1,
    bonus: 1,
    maxDex: 8,
    penalty: 0,
    armorGroup: "none",
    ammunition: "",
    perBox: 20,
  },
};

/** What the rules fix for a type, whatever is stored. */
export const FIXED: Readonly<Partial<Record<GearType, Partial<Gear>>>> = {
  fetish: { specialEffect: "alchemical", hitPoints: 1 },
  charge: { hitPoints: 1 },
  armor: { dr: 5, hitPoints: 10 },
  converter: { size: "small", dr: 6, hitPoints: 5 },
};

export const hitPointsLeft = ({ hitPoints, damage, drained }: Gear): number =>
  Math.max(0, hitPoints - damage - drained);

export const isWorking = (gear: Gear): boolean =>
  !gear.planned && !gear.jammed && !gear.dropped && hitPointsLeft(gear) > 0;

export const findGear = ({ gear = [] }: Pick<Character, "gear">, id: string | undefined): Gear | undefined =>
  gear.find((held) => held.id === id);

export const ofType = ({ gear = [] }: Pick<Character, "gear">, type: GearType): Gear[] =>
  gear.filter((held) => held.type === type && !held.planned);

/** The powers that a character has by holding things. Whoever holds one may use it, so none has requisites or rests on a skill. */
export const powersIn = (gear: readonly Gear[]): Power[] =>
  gear.flatMap(({ id: device, planned, specialEffect, powers }) =>
    planned
      ? []
      : powers.map((power) => ({
          ...power,
          id: `${device}${power.id}`,
          device,
          specialEffect,
          requires: "",
          ranksFrom: "",
        })),
  );

/** Whether a power works just by being had. A fetish does nothing until it is used. */
export const isPowered = (gear: readonly Gear[] | undefined, { device }: Power): boolean =>
  !device || !!gear?.some((held) => held.id === device && held.type !== "fetish" && isWorking(held));
