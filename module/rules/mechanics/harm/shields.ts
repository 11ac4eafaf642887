import { total } from "../../core/parts.ts";
import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsAgainst, boostsTo, ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { type Reduction, reductionsOf } from "../../model/characters/defense.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { saveParts } from "../../model/characters/stats.ts";
import { damageTypesIn } from "../../model/harm/damage-types.ts";
import { type Damage, type Hit, matchesDamage, natureOf } from "../../model/harm/hit.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import type { Layer } from "../../model/marks/pool.ts";
import { hasArrived } from "../../model/time/moment.ts";
import { rollSave } from "../checks/roll.ts";
import { isImmuneToDamage } from "../creatures/resisting.ts";
import { collapsePool } from "../marks/ongoing.ts";
import { isOutOfPhase } from "./phase.ts";
import { fillPool, poolsOf } from "./pools.ts";

/** Points that a pool loses for each that it stops. */
function wearOf({ pool }: OngoingEffect, { hit }: Damage): number {
  if (!pool?.favours) return 1;
  return matchesDamage(hit, pool.favours) ? 2 / 3 : 2;
}

function drain(
  ctx: RowContext,
  damage: Damage,
  mark: OngoingEffect,
  most = mark.pool?.perHit ?? Infinity,
): void {
  const { who } = damage;
  const { id, cause, points = 0, pool } = mark;
  const wear = wearOf(mark, damage);
  const spent = `absorbed:${id}`;
  const room = (pool?.perRound ?? Infinity) - timesThisRound(ctx.get(who), spent);
  const taken = damage.take(cause, Math.max(0, Math.min(Math.ceil(points / wear), most, room)));
  const lost = Math.min(points, Math.ceil(taken * wear));
  for (let point = 0; pool?.perRound && point < taken; point += 1) countThisRound(ctx, who, spent);
  fillPool(ctx, who, mark, -lost);
  if (taken) damage.absorbed.set(id, taken);
  if (lost === points && !pool?.stays && !mark.passive) collapsePool(ctx, who, mark);
}

const meets = (ctx: RowContext, { who, hit }: Damage, { pool, from }: OngoingEffect): boolean =>
  (pool?.layer !== "capacity" || (pool.sphere ?? "physical") === (hit.sphere ?? "physical")) &&
  (!pool?.only || matchesDamage(hit, pool.only)) &&
  (!from || hasArrived(from, ctx.get(who)));

export function absorb(ctx: RowContext, damage: Damage, layer: Layer): void {
  for (const mark of poolsOf(ctx.get(damage.who))) {
    if (mark.pool?.layer !== layer || !damage.left || !meets(ctx, damage, mark)) continue;
    if (layer === "field" && damage.hit.critical) {
      ctx.note(damage.who, "fieldPierced", { power: mark.cause });
      fillPool(ctx, damage.who, mark, -Infinity);
      if (!mark.passive) collapsePool(ctx, damage.who, mark);
      continue;
    }
    drain(ctx, damage, mark);
    if (!damage.left && (layer === "field" || layer === "barrier")) damage.blocked = true;
  }
}

/** The wearer picks Fortitude or Reflex, so the better one is rolled. */
function holdsAgainstCritical(ctx: RowContext, { who, left }: Damage, { pool }: OngoingEffect): boolean {
  if (pool?.criticalDc === undefined) return false;
  const wearer = ctx.get(who);
  const save =
    total(saveParts(wearer, "reflex")) > total(saveParts(wearer, "fortitude")) ? "reflex" : "fortitude";
  const dcParts = [["part.base", pool.criticalDc] as const, ["part.damage", left] as const];
  const terms = { name: "armor", label: "roll.armor", dc: total(dcParts), dcParts, dcOf: who };
  return rollSave(ctx, who, save, { ...terms, against: "damage" }).success;
}

/** Whether DR is made for each of a hit's two or more types, and not just good against anything. */
function namesEveryType(character: Character, { part: [label], armor }: Reduction, hit: Hit): boolean {
  const stops = (type: string): boolean =>
    armor
      ? matchesDamage({ ...hit, type }, armor.pool?.only ?? "")
      : boostsAgainst(character, "dr", { ...hit, type }).some(([cause]) => cause === label);
  const types = damageTypesIn(hit.type ?? "");
  const isTyped = armor
    ? Boolean(armor.pool?.only)
    : !boostsTo(character, "dr").some(([cause]) => cause === label);
  return types.length > 1 && isTyped && types.every(stops);
}

/** Only the best DR applies. A critical hit gets past all but armor that makes its save. */
export function reduce(ctx: RowContext, damage: Damage): void {
  const { critical, dr = "applies", pierce = 0 } = damage.hit;
  const character = ctx.get(damage.who);
  const aimedAt = damage.hit.called?.at;
  const suit = aimedAt === "armor" && ongoingOf(character).find(({ pool }) => pool?.layer === "armor");
  if (suit) {
    drain(ctx, damage, suit, Infinity);
    damage.take("part.calledShot", Infinity);
    damage.blocked = true;
    return;
  }
  const counts = ({ armor }: Reduction): boolean =>
    armor
      ? !(aimedAt === "weakPoint" && armor.pool?.weakPoint) &&
        (dr !== "natural" || armor.pool?.natural === true) &&
        meets(ctx, damage, armor)
      : !critical;
  const best = dr === "ignored" ? undefined : reductionsOf(character, damage.hit).find(counts);
  if (!best) return;
  const eroded = total(boostsTo(character, "dr").filter(([, value]) => value < 0));
  const isHalved = dr === "halved" && !namesEveryType(character, best, damage.hit);
  const most = Math.max(0, Math.floor(best.part[1] / (isHalved ? 2 : 1)) + eroded - pierce);
  if (!best.armor) damage.take(best.part[0], most);
  else if (!critical || holdsAgainstCritical(ctx, damage, best.armor)) drain(ctx, damage, best.armor, most);
}

/** What never reaches the character at all: damage that it is immune to, or that passes through its phased body. */
export function ignore(ctx: RowContext, damage: Damage): void {
  const { who, hit } = damage;
  const character = ctx.get(who);
  const strikesBody = natureOf(hit) !== undefined;
  if (strikesBody && isOutOfPhase(ctx, who, hit.origin ?? { from: hit.by, sorts: () => [hit] }))
    damage.take("grant.incorporeal", Infinity);
  if (!hit.ignoresImmunity && isImmuneToDamage(character, damage)) damage.take("grant.immunity", Infinity);
  const [cap] = hit.area || !strikesBody ? [] : boostsTo(character, "hitCap");
  if (cap) damage.take(cap[0], Math.max(0, damage.left - cap[1]));
}

export function blunt(ctx: RowContext, damage: Damage): void {
  const points = Math.min(damage.lethal, total(boostsAgainst(ctx.get(damage.who), "blunting", damage.hit)));
  if (points <= 0) return;
  damage.lethal -= points;
  damage.nonlethal += points;
  ctx.secretNote(damage.who, "blunted", { points });
}
