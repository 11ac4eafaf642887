import { ongoingOf } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import { levelFor } from "./levels.ts";

/** The level of a power that its user is training for, if any. */
export const levelInTraining = (user: StatSource | undefined, power: string): number | undefined =>
  user && ongoingOf(user).find(({ training }) => training?.power === power)?.training?.level;

/** The level that some ranks give. One that is in training waits, and so do those above it. */
export const trainedLevel = (
  user: StatSource | undefined,
  power: string,
  ranks: number,
  top?: number,
): number => Math.min(levelFor(ranks, top), (levelInTraining(user, power) ?? Infinity) - 1);
