import { keysOf } from "../../rules/core/records.ts";
import type { GearSettings, GearStocks } from "../../rules/model/gear/gear.ts";
import { POWER_TYPES } from "../../rules/model/powers/reading.ts";
import type { StoredSystem } from "../step.ts";

/** An item as it is stored, or a power that is built into one. */
export interface StoredItem {
  readonly name: string;
  readonly img: string;
  readonly type: string;
  readonly system: StoredSystem;
  /** The UUID of the compendium entry that it was copied from, where that was kept. */
  readonly source?: string;
}

const GEAR_STATE = keysOf({
  ...{ count: 1, fuel: 1, stored: 1, damage: 1, drained: 1, spent: 1 },
  ...{
    planned: 1,
    jammed: 1,
    grafted: 1,
    dropped: 1,
    worn: 1,
    endless: 1,
    location: 1,
    joined: 1,
    since: 1,
    expires: 1,
  },
} satisfies Record<keyof GearStocks | keyof GearSettings, 1>);

const POWER_STATE = [
  "ranks",
  "aps",
  "linked",
  "forms",
  "descriptor",
  "specialEffect",
  "damageType",
  "crossClass",
];

export const isPowerType = (type: string): boolean => POWER_TYPES.includes(type);

/** The fields that a holder sets or that play changes. To change one is not to edit the item. */
export const stateFieldsOf = (type: string): readonly string[] =>
  isPowerType(type)
    ? POWER_STATE
    : type === "class"
      ? ["levels"]
      : type === "occupation"
        ? ["chosen"]
        : [...GEAR_STATE, "damageTaken"];

export const entriesAt = (system: StoredSystem, list: string): StoredSystem[] =>
  Array.isArray(system[list]) ? (system[list] as StoredSystem[]) : [];

const without = (data: StoredSystem, keys: readonly string[]): StoredSystem =>
  Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));

/** A power that is built into a device, as an item of its own. */
export const asPowerItem = (carried: StoredSystem): StoredItem => ({
  name: String(carried.name),
  img: String(carried.img),
  type: "power",
  system: without(carried, ["id", "name", "img"]),
});

/** What makes an item play as it does, whoever holds it. Each power in a device has a design of its own. */
export const designOf = ({ type, system }: StoredItem): StoredSystem => ({
  ...without(system, [...stateFieldsOf(type), "description"]),
  choices: entriesAt(system, "choices").map((choice) => without(choice, ["picked"])),
  evolutions: entriesAt(system, "evolutions").map((evolution) => without(evolution, ["taken"])),
  powers: entriesAt(system, "powers").map(({ id }) => id),
});

export const isRecord = (value: unknown): value is StoredSystem =>
  typeof value === "object" && value !== null;

/** Of some compendium entries, the one that a copy goes back to: by its source, else its name, else its picture. */
export function originAmong<T extends { uuid: string; type: string; name: string; img: string }>(
  { type, source, name, img }: StoredItem,
  entries: readonly T[],
): T | undefined {
  const alike = entries.filter((entry) => entry.type === type);
  return (
    alike.find((entry) => entry.uuid === source) ??
    alike.find((entry) => entry.name === name) ??
    alike.find((entry) => entry.img === img)
  );
}
