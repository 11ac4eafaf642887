import { type Part, sum, total, withoutZeros } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import { levelFor } from "../powers/levels.ts";
import type { Gear } from "./gear.ts";
import { SPECIAL_EFFECT_RULES } from "./special-effects.ts";
import { ENGINE_SIZES, type EngineSize, FUEL_COSTS, RATINGS, RELIABILITIES } from "./tables.ts";

/** What a level of a power adds to a device, whether it is built in at first or added to a graft. */
const PRICE_PER_LEVEL = 2;

export const levelsIn = ({ powers }: Gear): number => sum(powers.map(({ ranks }) => levelFor(ranks)));

/** Machinery costs 1 more wherever size is adjusted, and 1 less wherever reliability is. */
function buildParts({ type, specialEffect, size, reliability }: Gear): Part[] {
  const shifted = (price: number, by: number): number =>
    price && specialEffect === "mechanical" ? price + by : price;
  return [
    [`size.${size}`, type === "engine" ? shifted(ENGINE_SIZES[size].price, 1) : 0],
    [`reliability.${reliability}`, shifted(RELIABILITIES[reliability].price, -1)],
    [`specialEffect.${specialEffect}`, SPECIAL_EFFECT_RULES[specialEffect].price ?? 0],
  ];
}

function partsOf(gear: Gear): Part[] {
  switch (gear.type) {
    case "engine":
      return [
        ["field.rating", RATINGS[gear.rating] ?? 0],
        ["field.fuelCost", FUEL_COSTS[gear.fuelCost] ?? 0],
        ...buildParts(gear),
      ];
    case "device":
      return [
        ["part.base", gear.price],
        ["part.powerLevels", PRICE_PER_LEVEL * levelsIn(gear)],
        ...buildParts(gear),
      ];
    case "charge":
      return [
        ["part.base", 4],
        ["part.energy", Math.ceil(gear.energy / 2)],
      ];
    case "converter":
      return [
        ["part.base", 14],
        ["field.capacity", 2 * Math.ceil(gear.capacity / 10)],
      ];
    case "fetish":
      return [["part.base", 5], ["field.levels", levelsIn(gear)], ...buildParts(gear)];
    default:
      return [["part.base", gear.price]];
  }
}

export const priceParts = (gear: Gear): Part[] => withoutZeros(partsOf(gear));

export const purchaseDc = (gear: Gear): number => total(priceParts(gear));

const RESALE_LOSS = 3;

/** An illegal sale loses as much again. */
export const saleValue = (gear: Gear, illegal = false): number =>
  purchaseDc(gear) - RESALE_LOSS * (illegal ? 2 : 1);

export const fuelDc = ({ fuelCost, specialEffect }: Gear): number =>
  fuelCost - Number(specialEffect === "mechanical");

export const graftDc = (gear: Gear): number => 12 + 3 * levelsIn(gear);

export const improvementDc = (gear: Gear): number => 10 + PRICE_PER_LEVEL * levelsIn(gear);

export const boxOf = ({ specialEffect }: Gear): number => (specialEffect === "mechanical" ? 12 : 6);

/** An engine is the size that was paid for. A device shrinks with its special effect. */
export function sizeOf({ type, size, specialEffect }: Gear): EngineSize {
  const sizes = keysOf(ENGINE_SIZES);
  return type === "device"
    ? (sizes[sizes.indexOf(size) - (SPECIAL_EFFECT_RULES[specialEffect].smaller ?? 0)] ?? "fine")
    : size;
}
