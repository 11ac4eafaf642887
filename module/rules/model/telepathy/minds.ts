import type { StatSource } from "../characters/character.ts";

/** How each kind of mind changes a telepath's checks and its own saves. */
export const MINDS = {
  familiar: { checks: 0, saves: 0, sentient: true },
  similar: { checks: -2, saves: 1, sentient: true },
  dissimilar: { checks: -4, saves: 4, sentient: true },
  alien: { checks: -8, saves: 6, sentient: true },
  hive: { checks: -4, saves: 5, sentient: true },
  mammal: { checks: -2, saves: 0, sentient: false },
  reptile: { checks: -4, saves: 0, sentient: false },
  insect: { checks: -4, saves: 0, sentient: false },
  machine: { checks: 0, saves: 0, sentient: false },
} as const;
export type Mind = keyof typeof MINDS;

export interface Contact {
  readonly eyes?: boolean;
  readonly skin?: boolean;
}

export const mindOf = ({ build }: StatSource): (typeof MINDS)[Mind] => MINDS[build.mind ?? "familiar"];

export const isSentient = (stats: StatSource): boolean => !stats.build.construct && mindOf(stats).sentient;
