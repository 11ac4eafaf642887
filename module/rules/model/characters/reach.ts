import { creatureOf } from "../creatures/creature.ts";
import { figureOf, type Weapon } from "../gear/weapon.ts";
import type { StatSource } from "./character.ts";
import type { Size } from "./traits.ts";

/** For a tall creature, and for a long one. */
const REACH_BY_SIZE: Readonly<Record<Size, readonly [tall: number, long: number]>> = {
  fine: [0, 0],
  diminutive: [0, 0],
  tiny: [0, 0],
  small: [5, 5],
  medium: [5, 5],
  large: [10, 5],
  huge: [15, 10],
  gargantuan: [20, 15],
  colossal: [30, 20],
};

/** Feet at which a character can strike in melee. */
export function reachOf({ build }: StatSource): number {
  const { reach, long } = creatureOf(build);
  return reach ?? REACH_BY_SIZE[build.size][long ? 1 : 0];
}

export const reachWith = (wielder: StatSource, weapon: Weapon): number =>
  reachOf(wielder) + figureOf(weapon, "reach");
