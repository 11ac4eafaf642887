import { type Part, unveiled } from "../../core/parts.ts";
import { AP_STATS } from "../ap/spheres.ts";
import { type DamageKind, matchesDamage } from "../harm/hit.ts";
import type { Boost } from "../marks/boost.ts";
import { isOngoing, type OngoingEffect } from "../marks/mark.ts";
import { MULTIPLIERS } from "../ratings/ratings.ts";
import { rescaled } from "../ratings/rescaling.ts";
import type { Build, StatSource } from "./character.ts";
import { derivedFromStats } from "./derived.ts";
import { withBonusType } from "./like-bonuses.ts";
import { effectsOfModifiers } from "./named-modifiers.ts";
import { SKILL_IDS } from "./skills.ts";
import { ABILITIES, SAVES } from "./traits.ts";

const words = (list: string): string[] => list.trim().split(/\s+/);

/** What a power can change for a while. An ability's boost is to its score; `speed` is in Speed Ranks. */
export const STATS: readonly [string, ...string[]] = [
  "defense",
  ...words(`meleeDefense rangedDefense cover concealment blur spot listen threat fortification dr blunting hitCap
    baseAttack attack damage damageDice dieSteps dc longer increment ghostTouch
    initiative actions attacksLost speed speedFeet flySpeed carrying loadRanks restLoss sleepDc treated implants checks saves skills powerChecks
    av ov ovShift rvShift cowed attitude
    climbSpeed swimSpeed burrowSpeed maneuverability runUp size naturalWeapon
    grapple trip feint stability opportunities
    health reputation resistance evasion routine threatRange damageDie damagePercent pierce critical ignoresCover incrementPercent
    ammunition extraAttacks offHandAttacks quicker unprovoking noCounter missReroll runSpeeds splitMove strafe aid plainSight
    healing restHealing staysConscious rerollBonus rerollDice rerollTries confirms nonlethal
    surges superStrength strike xenopath datamind`),
  ...AP_STATS,
  ...MULTIPLIERS,
  ...ABILITIES,
  ...ABILITIES.map((ability) => `${ability}Skills`),
  ...SAVES,
  ...SKILL_IDS,
];

export interface TypedPart {
  readonly part: Part;
  readonly type: string;
}

/** What a character has without doing anything: the modifiers on its sheet, and its passive powers. */
export const standingEffectsOf = ({ modifiers, passives = [] }: Build): OngoingEffect[] => [
  ...effectsOfModifiers(modifiers),
  ...passives,
];

/** Whether it has a type of which only the best bonus counts. */
const isExclusive = ({ type }: Boost): boolean =>
  type !== undefined && type !== "stacking" && type !== "apparent";

const cachedEffects = derivedFromStats((stats) => {
  const running = stats.marks.filter(isOngoing).map((mark) => rescaled(stats, mark));
  const all = [...standingEffectsOf(stats.build), ...running.filter(({ weapon }) => !weapon)];
  const byStat = new Map<string, OngoingEffect[]>();
  const conditional = new Set<string>();
  const exclusive: string[] = [];
  const file = (stat: string, effect: OngoingEffect): void => {
    const filed = byStat.get(stat);
    if (!filed) byStat.set(stat, [effect]);
    else if (filed.at(-1) !== effect) filed.push(effect);
  };
  for (const effect of all) {
    if (effect.drains !== undefined) file(effect.drains, effect);
    effect.boosts?.forEach((boost) => {
      file(boost.stat, effect);
      if (boost.condition) conditional.add(boost.stat);
      if (isExclusive(boost)) exclusive.push(stackingTypeOf(boost, effect));
    });
  }
  const dependsOnRoll = conditional.size > 0 || exclusive.some((type, at) => exclusive.indexOf(type) < at);
  return { running, all, byStat, conditional, dependsOnRoll };
});

export const ongoingOf = (stats: StatSource): readonly OngoingEffect[] => cachedEffects(stats).running;

/** The powers at work on a character: those that are running, and those that it has just by knowing them. */
export const effectsInForce = (stats: StatSource): readonly OngoingEffect[] => cachedEffects(stats).all;

/** Those that have a boost with a condition for a stat. */
export function effectsWithConditions(stats: StatSource, stat: string): readonly OngoingEffect[] | undefined {
  const { byStat, conditional } = cachedEffects(stats);
  return conditional.size && conditional.has(stat) ? byStat.get(stat) : undefined;
}

/** Whether anything raises or lowers a stat, against anyone and on any occasion. */
export const touchesStat = (stats: StatSource, stat: string): boolean =>
  cachedEffects(stats).byStat.has(stat);

/** Whether some boost has a condition, or could meet another of its type in one roll. */
export const boostsDependOnRoll = (stats: StatSource): boolean => cachedEffects(stats).dependsOnRoll;

function worth({ value, wears }: Boost, { pool, points = 0 }: OngoingEffect): number {
  if (!wears || !pool) return value;
  return Math.max(0, value - Math.floor((10 * (pool.capacity - points)) / pool.capacity));
}

/** One without a type stacks with all but another from the same cause. So do the dodge bonuses of feats. */
function stackingTypeOf({ stat, type }: Boost, { cause, power }: OngoingEffect): string {
  if (type === "dodge" && power?.feat) return `dodge:${cause}`;
  return type ?? `${stat}:${unveiled(cause)}`;
}

export function typedPartOf(boost: Boost, mark: OngoingEffect, value: number): TypedPart {
  const part: Part = [mark.cause, value];
  const type = stackingTypeOf(boost, mark);
  return { part: isExclusive(boost) ? withBonusType(part, type) : part, type };
}

/** Of several parts of one type, the best bonus and the worst penalty. */
export function bestOfEachType(parts: readonly TypedPart[]): TypedPart[] {
  if (parts.length < 2) return parts.filter(({ part }) => part[1]);
  const best = new Map<string, TypedPart>();
  for (const offered of parts) {
    const value = offered.part[1];
    const slot = offered.type === "stacking" ? String(best.size) : `${offered.type}${Math.sign(value)}`;
    if (Math.abs(value) > Math.abs(best.get(slot)?.part[1] ?? 0)) best.set(slot, offered);
  }
  return [...best.values()];
}

/** The boosts to a stat that count, apart from those that have a condition. */
export function typedBoosts(
  stats: StatSource,
  stat: string,
  standing: readonly TypedPart[] = [],
  versus?: string,
  hit?: DamageKind,
): TypedPart[] {
  const marks = cachedEffects(stats).byStat.get(stat);
  if (!marks) return standing.length ? bestOfEachType(standing) : [];
  const offered = [...standing];
  for (const mark of marks) {
    if (mark.drains === stat && !versus)
      offered.push({ part: [mark.cause, -(mark.points ?? 0)], type: "stacking" });
    for (const boost of mark.boosts ?? [])
      if (
        boost.stat === stat &&
        boost.versus === versus &&
        (!boost.only || (hit && matchesDamage(hit, boost.only)))
      )
        offered.push(typedPartOf(boost, mark, worth(boost, mark)));
  }
  return bestOfEachType(offered);
}

/** With `versus`, only those that count against that one character. */
export const boostsTo = (stats: StatSource, stat: string, versus?: string): Part[] =>
  touchesStat(stats, stat) ? typedBoosts(stats, stat, [], versus).map(({ part }) => part) : [];

/** With those that count only against some sorts of damage, if the hit is of one. */
export const boostsAgainst = (stats: StatSource, stat: string, hit: DamageKind | undefined): Part[] =>
  typedBoosts(stats, stat, [], undefined, hit).map(({ part }) => part);

export const drainedFrom = (stats: StatSource, stat: string): number =>
  cachedEffects(stats)
    .byStat.get(stat)
    ?.reduce((all, { drains, points = 0 }) => (drains === stat ? all + points : all), 0) ?? 0;

export const isBoosted = (stats: StatSource, stat: string): boolean => typedBoosts(stats, stat).length > 0;
