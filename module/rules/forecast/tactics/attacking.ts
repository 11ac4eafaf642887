import type { Intent } from "../../cards/intents.ts";
import { sum } from "../../core/parts.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { hasActionLeft } from "../../mechanics/actions/turn.ts";
import { buildAttack } from "../../mechanics/checks/attack.ts";
import { moveToken } from "../../mechanics/map/sliding.ts";
import { chargeTakes, longestCharge } from "../../mechanics/positions/charge.ts";
import { isTooClose, isWithinReach } from "../../mechanics/positions/threat.ts";
import type { Character } from "../../model/characters/character.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { chanceOf } from "../../model/checks/check.ts";
import type { MapToken } from "../../model/map/map.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import { outlineOf } from "../../powers/definition/stats.ts";
import { aimArea } from "../../powers/use/aim.ts";
import { asCharge } from "../../procedures/combat/actions/charging.ts";
import { aimAreaAttack } from "../../procedures/combat/weapons/area-aim.ts";
import type { Expectation } from "../expectation.ts";
import { intentFor, isAutofire, type Tactic } from "../repertoire.ts";
import { hindranceOf, pointsLeft } from "../standing.ts";
import { type Opponent, type Outlook, STEP_FEET } from "./outlook.ts";
import type { Errand, Route, Spot } from "./terrain.ts";

/** An attack on one foe, before it is known where it would be made from. */
export interface Candidate {
  readonly tactic: Tactic;
  readonly foe: Opponent;
  readonly expected: Expectation;
  /** The threat that it takes off the field, for each point that its user loses meanwhile. */
  readonly score: number;
}

export interface AttackPlan {
  readonly candidate: Candidate;
  readonly route?: Route;
  readonly intent: Intent;
  readonly score: number;
}

/** Nobody pays for a power with this last share of their Health. */
const HEALTH_IN_HAND = 0.25;

/** An area is looked at as if it would catch this many. */
const HOPED_IN_AREA = 2;
const MOST_PLANS_WEIGHED = 3;

export const canAfford = ({ counters, build }: Character, price: number): boolean =>
  !price || counters.health - price >= HEALTH_IN_HAND * maximumOf(build, "health");

/** The share of a foe's threat that an attack removes, times that threat. */
function worthOf({ chance, harm, worn, hindrance }: Expectation, { item }: Tactic, foe: Opponent): number {
  const { character } = foe;
  const isUnderIt =
    hindrance > 0 && character.marks.some((mark) => isOngoing(mark) && mark.power?.id === item);
  const hindered =
    hindrance && !isUnderIt ? Math.max(0, hindrance - chance * hindranceOf(character.marks)) : 0;
  return foe.threat * Math.min(chance, (harm + worn) / Math.max(1, pointsLeft(character)) + hindered);
}

/** Best first. */
export function candidatesOf(outlook: Outlook, tactics: readonly Tactic[]): Candidate[] {
  const { self, foes, appraisal, pressure } = outlook;
  const candidates: Candidate[] = [];
  for (const tactic of tactics) {
    let isAffordable: boolean | undefined;
    for (const foe of foes) {
      const expected = appraisal.expect(tactic, foe.appraisal);
      const score =
        (worthOf(expected, tactic, foe) * (tactic.isArea ? HOPED_IN_AREA : 1)) / (pressure + expected.price);
      if (score > 0 && (isAffordable ??= canAfford(self, expected.price)))
        candidates.push({ tactic, foe, expected, score });
    }
  }
  return candidates.sort((a, b) => b.score - a.score);
}

export function reachesFrom({ field, self }: Outlook, { tactic, foe }: Candidate, spot: Spot): boolean {
  const { feet, clear } = field.terrain.view(spot, foe.spot);
  const { melee, range, weapon, prepared } = tactic;
  const { map } = field.arena;
  if (!clear && !prepared?.power.throughWalls) return false;
  return melee
    ? isWithinReach(map, feet, range) && !(weapon && isTooClose(map, feet, self, weapon))
    : feet <= range;
}

export const feetShortOf =
  ({ field }: Outlook, { tactic, foe }: Candidate): Errand["remaining"] =>
  (spot) =>
    Math.max(0, field.terrain.view(spot, foe.spot).feet - tactic.range);

/** The way to where the attack can be made this turn. `null` is to stay, and undefined is that there is none. */
function wayToMake(outlook: Outlook, candidate: Candidate): Route | null | undefined {
  const { tactic } = candidate;
  const reaches = (spot: Spot): boolean => reachesFrom(outlook, candidate, spot);
  if (reaches(outlook.spot)) {
    if (!tactic.provokes || tactic.melee || !outlook.riskAt(outlook.spot) || !outlook.left.step) return null;
    const step = outlook.routeTo((spot) => reaches(spot) && !outlook.riskAt(spot), STEP_FEET);
    return step.arrives ? step : null;
  }
  const feet = outlook.feetBefore(tactic.activity.takes);
  const short = feetShortOf(outlook, candidate);
  if (!feet || short(outlook.spot) > feet + STEP_FEET) return undefined;
  const route = outlook.routeTo(reaches, feet, short);
  return route.arrives ? route : undefined;
}

/** Whoever an area would catch. */
function caughtBy(ctx: RowContext, { prepared, weapon }: Tactic, intent: Intent): readonly string[] {
  const { actor = "", targets } = intent;
  const outline = prepared && outlineOf(prepared.power, prepared.scope);
  const caught = orRefusal(() =>
    outline && "area" in intent && intent.area
      ? aimArea(ctx, actor, prepared.power, outline, intent.area)
      : weapon && aimAreaAttack(ctx, { actor, weapon, targets, autofire: isAutofire(intent) }),
  );
  return caught instanceof Refusal ? [] : (caught?.targets ?? []);
}

/** What an attack is worth from one spot, with the range, cover and conditions that would bear on its roll. */
function worthFrom(
  outlook: Outlook,
  { tactic, foe, expected }: Candidate,
  from: MapToken,
  intent: Intent,
): number {
  const { token, side, foes, appraisal } = outlook;
  const ctx = outlook.field.arena.context();
  if (from !== token) moveToken(ctx, token, from);
  if (tactic.isArea) {
    const caught = caughtBy(ctx, tactic, intent);
    const struck = caught.some((who) => side.includes(who))
      ? []
      : foes.filter((one) => caught.includes(one.token.who));
    return sum(struck.map((one) => worthOf(appraisal.expect(tactic, one.appraisal), tactic, one)));
  }
  const worth = worthOf(expected, tactic, foe);
  if (!tactic.profile) return worth;
  const here = chanceOf(buildAttack(ctx, { ...tactic.profile, who: token.who, target: foe.token.who }));
  return (worth * here) / (appraisal.expect(tactic.plain ?? tactic, foe.appraisal).chance || 1);
}

/** A blow that is too far for a move may be near enough for a charge. The rules judge the way when it is tried. */
function chargePlan(outlook: Outlook, candidate: Candidate): AttackPlan | undefined {
  const { self, token, left } = outlook;
  const { tactic, foe } = candidate;
  const score =
    (candidate.score * outlook.pressure) / (outlook.pressure + (tactic.provokes ? foe.threat : 0));
  const intent = tactic.weapon && tactic.melee && intentFor(tactic, token, foe.token);
  if (!intent || intent.type !== "attack" || intent.full || intent.feats || left.feetMoved || !left.feet)
    return undefined;
  const { feet, clear } = outlook.field.terrain.view(outlook.spot, foe.spot);
  const isOpen = clear && feet > tactic.range + STEP_FEET && feet - tactic.range <= longestCharge(self);
  return isOpen && !outlook.riskAt(outlook.spot) && hasActionLeft(self, chargeTakes(self))
    ? { candidate, score, intent: asCharge(self, intent) }
    : undefined;
}

function planFor(outlook: Outlook, candidate: Candidate): AttackPlan | undefined {
  const { tactic, foe, expected } = candidate;
  const route = wayToMake(outlook, candidate);
  if (route === undefined) return chargePlan(outlook, candidate);
  const from = route ? { ...outlook.token, x: route.end.token.x, y: route.end.token.y } : outlook.token;
  const intent = intentFor(tactic, from, foe.token);
  const risk =
    (route ? outlook.riskAlong(route) : 0) +
    (tactic.provokes ? outlook.riskAt(route?.end ?? outlook.spot) : 0);
  const score = worthFrom(outlook, candidate, from, intent) / (outlook.pressure + expected.price + risk);
  return score > 0 ? { candidate, intent, score, route: route ?? undefined } : undefined;
}

/** The attack that is worth most from somewhere within reach this turn. */
export function bestPlan(outlook: Outlook, candidates: readonly Candidate[]): AttackPlan | undefined {
  let best: AttackPlan | undefined;
  let weighed = 0;
  for (const candidate of candidates) {
    if (best && (best.score >= candidate.score || weighed >= MOST_PLANS_WEIGHED)) break;
    const plan = planFor(outlook, candidate);
    if (plan) weighed += 1;
    if (plan && plan.score > (best?.score ?? 0)) best = plan;
  }
  return best;
}
