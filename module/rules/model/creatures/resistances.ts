import type { Part } from "../../core/parts.ts";
import type { Build } from "../characters/character.ts";
import { damageTypesIn } from "../harm/damage-types.ts";
import { type Hit, matchesDamage } from "../harm/hit.ts";
import { creatureOf, type Resistance } from "./creature.ts";

export type HitKind = Pick<Hit, "type" | "melee" | "origin" | "by">;

/** All that a hit counts as: its types of damage, a weapon's material, magic. */
const sortsOf = ({ type = "", origin }: HitKind): string[] =>
  [type, ...(origin?.sorts.map((sort) => sort.type ?? "") ?? [])].flatMap(damageTypesIn);

/** A power with no type is energy, but a bare number from the GM stands for an ordinary blow. */
export const isPhysicalHit = (hit: HitKind): boolean =>
  matchesDamage(hit, "physical") || (!hit.type && !hit.by);

/** Whether a hit is of any of the sorts in a list. An empty list names none. */
export function isListed(hit: HitKind, list: string): boolean {
  const own = [...sortsOf(hit), isPhysicalHit(hit) ? "physical" : "energy"];
  return damageTypesIn(list).some((sort) => own.includes(sort));
}

/** `magic` is +1, and anything else that is no bonus is 0. */
const enhancementIn = (sort: string): number =>
  sort === "magic" ? 1 : Number(/^\+ ?(\d+)$/.exec(sort)?.[1] ?? 0);

/** A stronger enhancement than the one named will do, and any enhancement beats a material. */
function passesDr(hit: HitKind, passedBy: string): boolean {
  const bonus = Math.max(0, ...sortsOf(hit).map(enhancementIn));
  const isOutranked = (sort: string): boolean => sort !== "-" && bonus >= Math.max(1, enhancementIn(sort));
  return isListed(hit, passedBy) || damageTypesIn(passedBy).some(isOutranked);
}

/** A creature's own DR, as far as it counts against a hit. */
export function creatureDr(build: Build, hit?: HitKind): Part {
  const { dr, drPassedBy } = creatureOf(build);
  return ["creature.dr", !dr || (hit && (!isPhysicalHit(hit) || passesDr(hit, drPassedBy))) ? 0 : dr];
}

export const resistancesTo = (build: Build, hit: HitKind): Resistance[] =>
  creatureOf(build).resistances.filter(({ against }) => isListed(hit, against));
