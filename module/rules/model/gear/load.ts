import { literalLabel, sum, total } from "../../core/parts.ts";
import { keysOf } from "../../core/records.ts";
import type { Character } from "../characters/character.ts";
import { loadParts } from "../characters/movement.ts";
import { armorWorn } from "./armor.ts";
import { type Burden, LOAD_BANDS, type LoadBand, USUAL_SPEED } from "./burden.ts";
import type { Gear } from "./gear.ts";
import { isStack, lotOf } from "./stacks.ts";
import { figureOf, isNatural } from "./weapon.ts";

type Carrier = Pick<Character, "build" | "marks" | "gear">;

/** The things that a character has on them, and could be parted from: no plans, grafts or claws. */
export const carriedBy = ({ build, gear = [] }: Carrier): Gear[] =>
  gear.filter(
    ({ id, type, planned, grafted }) =>
      !planned &&
      !grafted &&
      !(type === "weapon" && build.weapons.some((one) => one.id === id && isNatural(one))),
  );

/** The pounds of an item, or of a whole stack. What has been thrown or drunk weighs nothing. */
export function weightOf({ build }: Pick<Carrier, "build">, gear: Gear): number {
  if (isStack(gear) || gear.type === "fetish") return (gear.weight * gear.count) / lotOf(gear);
  const thrown = gear.spent
    ? build.weapons.find(({ id, feed }) => id === gear.id && feed === "consumed")
    : undefined;
  const most = thrown ? figureOf(thrown, "magazine") : 0;
  return most ? (gear.weight * Math.max(0, most - gear.spent)) / most : gear.weight;
}

/** To a hundredth of a pound, so that fractions never add up to a hair over a limit. */
export const poundsCarried = (carrier: Carrier): number =>
  Math.round(100 * sum(carriedBy(carrier).map((gear) => weightOf(carrier, gear)))) / 100;

export interface Load {
  readonly pounds: number;
  /** The maximum load. */
  readonly most: number;
  readonly band: LoadBand;
}

/** The most pounds that are still in a band. */
export const limitOf = (band: LoadBand, most: number): number =>
  band === "stuck" ? Infinity : Math.floor(most * LOAD_BANDS[band].most + 1e-9);

export function loadOf(carrier: Carrier): Load {
  const pounds = poundsCarried(carrier);
  const most = total(loadParts(carrier));
  return { pounds, most, band: keysOf(LOAD_BANDS).find((band) => pounds <= limitOf(band, most)) ?? "stuck" };
}

/** Undefined for one whom nothing slows. */
export function burdenOf(carrier: Carrier): Burden | undefined {
  const { build, gear = [] } = carrier;
  if (build.ignoresLoad || !gear.length) return undefined;
  const { band } = loadOf(carrier);
  const armor = armorWorn(gear).find(({ speed }) => speed < USUAL_SPEED);
  if (!armor) return band === "light" ? undefined : { band };
  return { band, armor: [literalLabel(armor.name), USUAL_SPEED - armor.speed] };
}
