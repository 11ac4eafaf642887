import type { Label, Part } from "../../core/parts.ts";
import type { Occasion } from "../checks/occasion.ts";
import { grapplePartners, isGrappled } from "../conditions/grapple.ts";
import { conditionSummary } from "../conditions/summary.ts";
import { withWeakness } from "../conditions/weakness.ts";
import { creatureOf } from "../creatures/creature.ts";
import { creatureDr, type HitKind } from "../creatures/resistances.ts";
import { isOngoing, type OngoingEffect } from "../marks/mark.ts";
import {
  boostsAgainst,
  boostsTo,
  isBoosted,
  ongoingOf,
  touchesStat,
  typedBoosts,
  type TypedPart,
} from "./boosts.ts";
import type { StatSource } from "./character.ts";
import { classDefense } from "./classes.ts";
import { typedConditionalBoosts } from "./conditional-boosts.ts";
import { isGranted } from "./grants.ts";
import { abilityModifier } from "./stats.ts";
import { SIZES } from "./traits.ts";

const BASE = 10;
const DEFENSELESS_TIER = 2;
const DEFENSE_AGAINST = { melee: "meleeDefense", ranged: "rangedDefense" } as const;

const WORN = ["equipment", "natural"];

/** The stat that a hero point spent on dodging sets. */
export const DODGING = "dodging";

/** The stat that takes away a character's Dexterity bonus and nothing else, as running does. */
export const OFF_GUARD = "offGuard";

export const isDefenseless = (stats: StatSource): boolean =>
  conditionSummary(stats).tier("vulnerability") >= DEFENSELESS_TIER;

/** `caughtOut` is whether the attack itself takes the character unawares. */
export function isFlatFooted(stats: StatSource, caughtOut = false): boolean {
  const concentrating = stats.marks.some((mark) => isOngoing(mark) && mark.concentration);
  return (
    (caughtOut || concentrating || conditionSummary(stats).has("flatfooted")) && !isGranted(stats, "alert")
  );
}

function dodgeParts(stats: StatSource, dodge: number, terms: DefenseTerms): Part[] {
  const { flatFooted: caughtOut = false, attacker = "" } = terms;
  const isOutsideGrapple = isGrappled(stats) && !grapplePartners(stats).includes(attacker);
  const deniedBy =
    terms.dodgeDeniedBy ??
    boostsTo(stats, OFF_GUARD)[0]?.[0] ??
    (isOutsideGrapple ? "condition.grappled" : undefined);
  if (deniedBy) return isBoosted(stats, DODGING) ? [] : [[deniedBy, -dodge]];
  const flatFooted = isFlatFooted(stats, caughtOut);

  if (isBoosted(stats, DODGING)) return flatFooted ? [] : [["heroUse.dodge", dodge]];
  return flatFooted ? [["condition.flatfooted", -dodge]] : [];
}

/** What about an attack bears on the Defense against it. */
interface DefenseTerms {
  readonly against?: "melee" | "ranged";
  readonly attacker?: string;
  /** What takes away the Dexterity and dodge bonuses against this attack, however alert the defender is. */
  readonly dodgeDeniedBy?: Label;
  readonly touch?: boolean;
  readonly flatFooted?: boolean;
  readonly ignoresArmor?: number;
  readonly occasion?: Occasion;
}

export function defenseParts(stats: StatSource, terms: DefenseTerms = {}): Part[] {
  const { against, attacker, occasion, touch = false, ignoresArmor = 0 } = terms;
  if (isDefenseless(stats)) return [["condition.defenseless", BASE]];
  const { classes, size } = stats.build;
  // A hit on a force field never reaches the armor beneath it.
  const bare = touch || stats.marks.some((mark) => isOngoing(mark) && mark.pool?.layer === "field");
  const narrow = against && DEFENSE_AGAINST[against];
  const offered: TypedPart[] = [
    { part: ["creature.naturalArmor", creatureOf(stats.build).naturalArmor], type: "natural" },
  ];
  if (attacker) offered.push(...typedBoosts(stats, "defense", [], attacker));
  if (narrow) offered.push(...typedBoosts(stats, narrow));
  if (occasion) offered.push(...typedConditionalBoosts(stats, "defense", occasion, attacker));
  if (occasion && narrow) offered.push(...typedConditionalBoosts(stats, narrow, occasion, attacker));
  const nimble = abilityModifier(stats, "dex");
  const dex = Math.min(nimble, stats.build.maxDex ?? nimble);
  const parts: Part[] = [["ability.dex", dex], ...classDefense(classes), ["part.size", SIZES[size].modifier]];
  let dodge = Math.max(0, dex);
  let worn = 0;
  for (const { type, part } of typedBoosts(stats, "defense", offered)) {
    if (bare && WORN.includes(type)) continue;
    parts.push(part);
    if (WORN.includes(type)) worn += part[1];
    if (type.startsWith("dodge")) dodge += part[1];
  }
  parts.push(["field.ignoresArmor", -Math.min(ignoresArmor, Math.max(0, worn))]);
  parts.push(...dodgeParts(stats, Math.max(0, dodge), terms));
  return [["part.base", BASE], ...withWeakness(stats, "defense", parts)];
}

export interface Reduction {
  readonly part: Part;
  /** The armor that wears down by what it stops. */
  readonly armor?: OngoingEffect;
}

/** Every source of DR, best first. Only one of them applies to a hit. */
export function reductionsOf(stats: StatSource, hit?: HitKind): Reduction[] {
  const armors = ongoingOf(stats).filter(({ pool }) => pool?.layer === "armor");
  if (!armors.length && !creatureOf(stats.build).dr && !touchesStat(stats, "dr")) return [];
  const all: Reduction[] = [
    { part: creatureDr(stats.build, hit) },
    ...boostsAgainst(stats, "dr", hit).map((part) => ({ part })),
    ...armors.map((armor): Reduction => ({
      armor,
      part: [armor.cause, Math.min(armor.pool?.perHit ?? 0, armor.points ?? 0)],
    })),
  ];
  return all.filter(({ part }) => part[1] > 0).sort((a, b) => b.part[1] - a.part[1]);
}
