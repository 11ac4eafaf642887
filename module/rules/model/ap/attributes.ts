import { type Part, total, withoutZeros } from "../../core/parts.ts";
import { boostsTo } from "../characters/boosts.ts";
import type { Build, StatSource } from "../characters/character.ts";
import { abilityModifier } from "../characters/stats.ts";
import { type Ability, modifierOf } from "../characters/traits.ts";
import { giftedAps } from "./gift.ts";
import { apName, type Attribute, ATTRIBUTES, type Sphere, SPHERES } from "./spheres.ts";

const ORDINARY = 2;

const ATTRIBUTE_ABILITIES: Readonly<Record<Attribute, Ability>> = {
  ...{ dex: "dex", str: "str", body: "con" },
  ...{ int: "int", will: "wis", mind: "wis" },
  ...{ infl: "cha", aura: "cha", spirit: "cha" },
};

const fromModifier = (modifier: number): number => Math.max(1, ORDINARY + modifier);

/** As it stands on the sheet, before anything has raised or lowered it. */
export const writtenAttribute = ({ attributes, abilities }: Build, attribute: Attribute): number =>
  attributes?.[attribute] ?? fromModifier(modifierOf(abilities[ATTRIBUTE_ABILITIES[attribute]].score));

export function attributeParts(stats: StatSource, attribute: Attribute): Part[] {
  const own =
    stats.build.attributes?.[attribute] ??
    fromModifier(abilityModifier(stats, ATTRIBUTE_ABILITIES[attribute]));
  return [
    [`attribute.${attribute}`, own],
    ...withoutZeros([["part.bestowed", Math.max(0, giftedAps(stats, "attribute", attribute) - own)]]),
    ...boostsTo(stats, apName(attribute)),
  ];
}

export const attributeOf = (stats: StatSource, attribute: Attribute): number =>
  Math.max(0, total(attributeParts(stats, attribute)));

export const resistanceOf = (stats: StatSource, sphere: Sphere = "physical"): number =>
  attributeOf(stats, SPHERES[sphere][2]);

/** All nine as formulas name them, such as `apBody` or `rivalBody`. */
export const attributeScope = (stats: StatSource | undefined, whose?: string): Record<string, number> =>
  Object.fromEntries(
    ATTRIBUTES.map((id) => [apName(id, whose).toLowerCase(), stats ? attributeOf(stats, id) : ORDINARY]),
  );

export const hasApPower = ({ build }: StatSource): boolean => build.powers.some(({ ap }) => ap);
