import { findId } from "../../core/input.ts";
import { ongoingOf } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import type { OngoingEffect } from "../marks/mark.ts";
import { WEAPON_GROUPS } from "./weapon.ts";

export const ARMOR_GROUPS = ["lightArmor", "mediumArmor", "heavyArmor"] as const;

/** Advanced firearms is no group of weapons: it lifts the penalty on autofire. */
export const PROFICIENCIES = [...WEAPON_GROUPS, "advancedFirearms", ...ARMOR_GROUPS] as const;

const COMMON_PROFICIENCIES = ["simple", "archaic", "personalFirearms", ...ARMOR_GROUPS];

/** The groups and weapons that a character's feats name. One whose feats name none has the common ones. */
export function proficienciesOf(stats: StatSource): string[] {
  const granted = ({ grants = [] }: OngoingEffect): string[] =>
    grants.flatMap(({ what, name }) => (what === "proficiency" && name) || []);
  const own = (stats.build.passives ?? []).flatMap(granted);
  return [...(own.length ? own : COMMON_PROFICIENCIES), ...ongoingOf(stats).flatMap(granted)];
}

/** With a group, or with the one weapon that has this name. */
export const isProficient = (stats: StatSource, group: string, name = ""): boolean =>
  group === "none" || proficienciesOf(stats).some((one) => findId(one, [group, name]));
