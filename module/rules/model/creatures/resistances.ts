import type { Part } from "../../core/parts.ts";
import type { Build } from "../characters/character.ts";
import { damageTypesIn } from "../harm/damage-types.ts";
import { type Hit, natureOf } from "../harm/hit.ts";
import { creatureOf, type Resistance } from "./creature.ts";

export type HitKind = Pick<Hit, "type" | "melee" | "origin" | "sphere">;

/** `magic` is +1, and anything else that is no bonus is 0. */
const enhancementIn = (sort: string): number =>
  sort === "magic" ? 1 : Number(/^\+ ?(\d+)$/.exec(sort)?.[1] ?? 0);

/** All that a hit counts as: its types of damage, a weapon's material, magic. */
function sortsOf({ type = "", origin }: HitKind): string[] {
  const sorts = [type, ...(origin?.sorts().map((sort) => sort.type ?? "") ?? [])].flatMap(damageTypesIn);
  return sorts.some(enhancementIn) ? [...sorts, "magic"] : sorts;
}

/** Whether a hit is of any of the sorts in a list. An empty list names none. */
export function isListed(hit: HitKind, list: string): boolean {
  const own = [...sortsOf(hit), natureOf(hit)];
  return damageTypesIn(list).some((sort) => own.includes(sort));
}

/** How a stat block says that nothing passes. */
const NOTHING = /^(-+|none|nothing)$/;

/** A stronger enhancement than the one named will do, and any enhancement beats a material. */
function passesDr(hit: HitKind, passedBy: string): boolean {
  const bonus = Math.max(0, ...sortsOf(hit).map(enhancementIn));
  const isOutranked = (sort: string): boolean =>
    !NOTHING.test(sort) && bonus >= Math.max(1, enhancementIn(sort));
  return isListed(hit, passedBy) || damageTypesIn(passedBy).some(isOutranked);
}

/** A creature's own DR, as far as it counts against a hit. */
export function creatureDr(build: Build, hit?: HitKind): Part {
  const { dr, drPassedBy } = creatureOf(build);
  return [
    "creature.dr",
    !dr || (hit && (natureOf(hit) !== "physical" || passesDr(hit, drPassedBy))) ? 0 : dr,
  ];
}

export const resistancesTo = (build: Build, hit: HitKind): Resistance[] =>
  creatureOf(build).resistances.filter(({ against }) => isListed(hit, against));
