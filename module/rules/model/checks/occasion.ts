import { type Scope, usingScope } from "../../core/formula.ts";
import type { Weapon } from "../gear/weapon.ts";

/** The names that describe one roll or action, worked out only if something asks. */
export type Occasion = () => Scope;

/** What `using(name)` can find in a roll, besides the names of traits, tasks, actions, powers, weapons and options. */
export const ROLL_TAGS =
  `weapon unarmed natural thrown fired firearm automatic semiautomatic longarm light twoHanded
  lethal offHand twoWeapons mixedPair fullAttack autofire opportunity move moved reload box flatFooted cover
  skill totalDefense check attack aimedAt laden secondary secondHit`.split(/\s+/);

/** The actions of a fight that a feat may ask about. */
export const ACTION_TAGS =
  `charge run withdraw tumble fightDefensively aidAnother grapple trip disarm bullRush overrun breakObject
  throwObject grabDropped feint escape grappleDamage pin breakPin release ready takeReadied delay actNow sunder`.split(
    /\s+/,
  );

/** What a check is tagged with when it opposes one of a skill: `againstBluff`. */
export const againstTag = (skill: string): string =>
  `against${skill.charAt(0).toUpperCase()}${skill.slice(1)}`;

export const tagScope = (tags: readonly string[]): Scope => ({
  ...usingScope(...tags),
  melee: Number(tags.includes("melee")),
  ranged: Number(tags.includes("ranged")),
});

/** An occasion with nobody on the other side, as when a sheet shows a bonus. */
export const occasionOfTags =
  (tags: readonly string[]): Occasion =>
  () =>
    tagScope(tags);

/** What a character is in the middle of doing. */
export interface Doing {
  readonly tags: readonly string[];
  readonly weapon?: Weapon;
  readonly targets?: readonly string[];
}
