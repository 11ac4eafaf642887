import { checkFormulas, type EffectOf } from "../../../core/fields.ts";
import { type Amount, amountOf, type Scope, SHARED, valueOf } from "../../../core/formula.ts";
import { type Part, total } from "../../../core/parts.ts";
import { type Reason, reasonAgainst } from "../../../core/refusal.ts";
import type { Campaign } from "../../../engine/snapshot.ts";
import type { StatSource } from "../../../model/characters/character.ts";
import { boostsOn, boostWith } from "../../../model/characters/conditional-boosts.ts";
import { derivedFromStats } from "../../../model/characters/derived.ts";
import { hasTrait } from "../../../model/characters/special-traits.ts";
import { scoreParts } from "../../../model/characters/stats.ts";
import { type AttackProfile, tagsOfProfile } from "../../../model/checks/attack-profile.ts";
import { occasionOfTags } from "../../../model/checks/occasion.ts";
import { isProficient } from "../../../model/gear/proficiency.ts";
import { weaponTags } from "../../../model/gear/weapon-tags.ts";
import {
  figureOf,
  FIXED_FIGURES,
  isExplosive,
  isNatural,
  isSplash,
  MOST_INCREMENTS,
  sizesOver,
  UNARMED,
  type Weapon,
  WEAPON_FIELDS,
  weaponLabel,
} from "../../../model/gear/weapon.ts";
import { ratingScope } from "../../../model/ratings/ratings.ts";
import { countScope } from "../../../powers/definition/expansion.ts";
import { userNames } from "../../../powers/definition/user-variables.ts";
import { checkEffects } from "../../../powers/runtime/run-effects.ts";

const MIGHTY_STRENGTH = 20;
export const NOT_PROFICIENT = -4;
const SECONDARY = -5;

export function unarmedHarm(stats: StatSource, { lethality }: Campaign): "lethal" | "nonlethal" | "either" {
  if (!lethality) return "nonlethal";
  if (hasTrait(stats, "superStrength") || total(scoreParts(stats, "str")) > MIGHTY_STRENGTH) return "lethal";
  return hasTrait(stats, "strike") ? "either" : "nonlethal";
}

export function isLethal(stats: StatSource, weapon: Weapon, campaign: Campaign, chosen = false): boolean {
  if (weapon.id !== UNARMED) return !weapon.stuns;
  const harm = unarmedHarm(stats, campaign);
  return harm === "either" ? chosen : harm === "lethal";
}

// The ratings are its own, so that what a weapon leaves behind keeps them as they were.
const readWielder = (user: StatSource | undefined): Scope => ({
  [SHARED]: userNames(user),
  ...ratingScope(user),
  ranks: 0,
  level: 1,
  dc: 15,
});

const wielderScope = derivedFromStats(readWielder);

export const weaponScope = (user: StatSource | undefined): Scope =>
  user ? wielderScope(user) : readWielder(undefined);

/** A weapon's range increment in a character's hands, in feet. */
export function incrementOf(user: StatSource, weapon: Weapon): number {
  const feet = valueOf(weapon.increment, weaponScope(user));
  return (
    feet && Math.floor((feet * (100 + boostWith(user, "incrementPercent", weaponTags(user, weapon)))) / 100)
  );
}

/** What a weapon brings to an attack roll in this character's hands, with any modifiers and tags of one attack alone. */
export function profileOfWeapon(
  user: StatSource,
  weapon: Weapon,
  more: readonly Part[] = [],
  tags: readonly string[] = [],
): AttackProfile {
  const scope = weaponScope(user);
  const melee = weapon.handling === "melee";
  const proficient =
    !weapon.unfamiliar && (isNatural(weapon) || isProficient(user, weapon.proficiency, weapon.name));
  return {
    base: "classes",
    ability: melee ? "str" : "dex",
    modifiers: [
      [weaponLabel(weapon), valueOf(weapon.attackBonus, scope)],
      ["field.unfamiliar", proficient ? 0 : NOT_PROFICIENT],
      ["part.secondaryAttack", weapon.natural === "secondary" ? SECONDARY : 0],
      ...more,
    ],
    melee,
    touch: weapon.touch || isSplash(weapon),
    tags: [...weaponTags(user, weapon), ...tags],
    increment: incrementOf(user, weapon),
    threat: valueOf(weapon.threat, scope),
  };
}

/** Feet to which a ranged weapon carries. With no increment, it is as far as there is a clear line. */
export const weaponRange = (user: StatSource, weapon: Weapon): number =>
  MOST_INCREMENTS[weapon.handling] * incrementOf(user, weapon) || Infinity;

/** Only a bonus is halved or raised. A penalty always counts once. */
const STRENGTH_SHARES = {
  none: "",
  half: " + min(str, floor(str / 2))",
  full: " + str",
  halfAgain: " + max(str, floor(str * 3 / 2))",
} as const;

function strengthShare(user: StatSource, weapon: Weapon, offHand: boolean): keyof typeof STRENGTH_SHARES {
  if (weapon.strength !== "usual") return weapon.strength;
  if (weapon.handling === "fired" || isExplosive(weapon) || isSplash(weapon)) return "none";
  if (offHand || weapon.natural === "secondary") return "half";
  const isSole =
    isNatural(weapon) && figureOf(weapon, "times") <= 1 && user.build.weapons.filter(isNatural).length === 1;
  return weapon.handling === "melee" && (isSole || sizesOver(user, weapon) > 0) ? "halfAgain" : "full";
}

export interface Blow {
  readonly lethal: boolean;
  readonly offHand?: boolean;
  /** Feet to the target. */
  readonly feet?: number;
  readonly bonus?: number;
}

/** A weapon's own damage. */
export function weaponDamage(
  user: StatSource,
  weapon: Weapon,
  { lethal, offHand = false, feet = 0, bonus = 0 }: Blow,
): EffectOf<"damage"> {
  const increment = weapon.falloff ? incrementOf(user, weapon) : 0;
  const tags = [...weaponTags(user, weapon), ...(lethal ? ["lethal"] : [])];
  const faces = Math.max(0, ...boostsOn(user, "damageDie", occasionOfTags(tags)).map(([, value]) => value));
  const dice = weapon.damage
    .trim()
    .replace(/(?<=\d\s*d\s*)\d+/i, (own) => String(Math.max(Number(own), faces)));
  const falloff = increment > 0 ? ` - ${Math.floor(feet / increment)}` : "";
  return {
    kind: "damage",
    amount: `(${dice || "0"})${STRENGTH_SHARES[strengthShare(user, weapon, offHand)]}${falloff}${bonus ? ` + (${bonus})` : ""}`,
    harm: lethal ? "lethal" : "nonlethal",
    damageType: weapon.damageType.trim() || "physical",
    least: "1",
  };
}

/** A weapon's own damage with what its wielder always adds to it. The sheet shows this. */
export function usualDamageEffect(
  user: StatSource,
  weapon: Weapon,
  lethal = !weapon.stuns,
): EffectOf<"damage"> {
  const tags = tagsOfProfile(profileOfWeapon(user, weapon, [], lethal ? ["lethal"] : []));
  return weaponDamage(user, weapon, { lethal, bonus: boostWith(user, "damage", tags) });
}

export const usualDamage = (user: StatSource, weapon: Weapon): Amount =>
  amountOf(usualDamageEffect(user, weapon).amount ?? "", weaponScope(user));

const soundWeapons = derivedFromStats(() => new Set<Weapon>());

export function checkWeapon(user: StatSource | undefined, weapon: Weapon): void {
  if (user && soundWeapons(user).has(weapon)) return;
  const scope = weaponScope(user);
  checkFormulas(WEAPON_FIELDS, { ...weapon }, scope);
  for (const field of FIXED_FIGURES) valueOf(weapon[field], {});
  checkEffects(weapon.effects, { ...scope, ...countScope(weapon.effects) });
  if (user) soundWeapons(user).add(weapon);
}

/** The first thing wrong with a weapon's data. */
export const weaponError = (user: StatSource | undefined, weapon: Weapon): Reason | undefined =>
  reasonAgainst(() => checkWeapon(user, weapon));
