import type { StatSource } from "./character.ts";
import type { Size } from "./traits.ts";

const REACH_BY_SIZE: Readonly<Record<Size, number>> = {
  fine: 0,
  diminutive: 0,
  tiny: 0,
  small: 5,
  medium: 5,
  large: 10,
  huge: 10,
  gargantuan: 15,
  colossal: 15,
};

/** Feet at which a character can strike in melee. */
export const reachOf = ({ build }: StatSource): number => REACH_BY_SIZE[build.size];
