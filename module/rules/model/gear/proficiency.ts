import type { StatSource } from "../characters/character.ts";
import { WEAPON_GROUPS } from "./weapon.ts";

/** Advanced firearms is no group of weapons: it lifts the penalty on autofire. */
export const PROFICIENCIES = [...WEAPON_GROUPS, "advancedFirearms"] as const;
export type Proficiency = (typeof PROFICIENCIES)[number];

/** What a character has until their sheet says otherwise. */
export const COMMON_PROFICIENCIES: readonly Proficiency[] = ["simple", "archaic", "personalFirearms"];

export const isProficient = ({ build }: StatSource, group: Proficiency | "none"): boolean =>
  group === "none" || (build.proficiencies?.[group] ?? COMMON_PROFICIENCIES.includes(group));
