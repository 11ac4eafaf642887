import type { Part } from "../../core/parts.ts";
import type { StatSource } from "../characters/character.ts";
import { conditionalBoosts } from "../characters/conditional-boosts.ts";
import { abilityPart, baseAttackParts, withBonuses } from "../characters/stats.ts";
import { type Ability, SIZES } from "../characters/traits.ts";
import { lacksScore } from "../creatures/creature.ts";
import { occasionOfTags } from "./occasion.ts";

/** What a fist, a weapon, a power or a roll inside a power brings to an attack. */
export interface AttackProfile {
  /** Weapons use the base attack bonus of the attacker's classes, and size. Anything else names its own, such as ranks. */
  readonly base: "classes" | readonly Part[];
  readonly ability?: Ability;
  /** What belongs to this attack alone, such as a weapon's own bonus. */
  readonly modifiers?: readonly Part[];
  readonly melee: boolean;
  readonly touch?: boolean;
  /** Feet. With none there is no penalty for range. */
  readonly increment?: number;
  readonly freeIncrements?: number;
  readonly ignoresArmor?: number;
  readonly ignoresCover?: number;
  readonly threat?: number;
  /** It deals no damage, so it threatens no critical hit. */
  readonly harmless?: boolean;
  /** It strikes by itself, like a mine, so nothing about its maker bears on it. */
  readonly unmanned?: boolean;
  /** What `using(name)` finds of it. */
  readonly tags?: readonly string[];
}

export const tagsOfProfile = ({ melee, tags = [] }: Pick<AttackProfile, "melee" | "tags">): string[] => [
  ...tags,
  melee ? "melee" : "ranged",
];

/** An attack's bonus. The sheet shows it as it is with no target, and every attack roll starts from it. */
export function attackBonusParts(
  stats: StatSource,
  profile: AttackProfile,
  occasion = occasionOfTags(tagsOfProfile(profile)),
  target?: string,
): Part[] {
  const { base, ability, modifiers = [], unmanned } = profile;
  const { size } = stats.build;
  const used = ability === "str" && lacksScore(stats.build, "str") ? "dex" : ability;
  const own: Part[] = used ? [abilityPart(stats, used)] : [];
  const parts: Part[] =
    base === "classes"
      ? [...baseAttackParts(stats), ...own, ["part.size", SIZES[size].modifier]]
      : [...base, ...own];
  if (unmanned) return [...parts, ...modifiers];
  return [
    ...withBonuses(stats, "attack", parts),
    ...modifiers,
    ...conditionalBoosts(stats, "attack", occasion, target),
  ];
}
