import { total } from "../../core/parts.ts";
import { rememberThisRound } from "../../engine/history.ts";
import type { Play } from "../../engine/row-context.ts";
import { boostsAgainst, boostsTo, isBoosted } from "../../model/characters/boosts.ts";
import { type Reduction, reductionsOf } from "../../model/characters/defense.ts";
import { grantsOf, isGranted, isImmune } from "../../model/characters/grants.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { saveParts } from "../../model/characters/stats.ts";
import { type Damage, isOfSort } from "../../model/harm/hit.ts";
import type { Layer, RunningMark } from "../../model/marks/mark.ts";
import { hasCome } from "../../model/time/moment.ts";
import { rollSave } from "../checks/roll.ts";
import { collapse } from "../marks/ongoing.ts";
import { fillPool, poolsOf } from "./pools.ts";

/** Points that a pool loses for each that it stops. */
function wearOf({ pool }: RunningMark, { hit }: Damage): number {
  if (!pool?.favours) return 1;
  return isOfSort(hit, pool.favours) ? 2 / 3 : 2;
}

function drain(play: Play, damage: Damage, mark: RunningMark, most = mark.pool?.perHit ?? Infinity): void {
  const { who } = damage;
  const { id, cause, points = 0, pool } = mark;
  const wear = wearOf(mark, damage);
  const spent = `absorbed:${id}`;
  const room = (pool?.perRound ?? Infinity) - timesThisRound(play.get(who), spent);
  const taken = damage.take(cause, Math.max(0, Math.min(Math.ceil(points / wear), most, room)));
  const lost = Math.min(points, Math.ceil(taken * wear));
  for (let point = 0; pool?.perRound && point < taken; point += 1) rememberThisRound(play, who, spent);
  fillPool(play, who, mark, -lost);
  if (taken) damage.absorbed.set(id, taken);
  if (lost === points && !pool?.stays && !mark.passive) collapse(play, who, mark);
}

const meets = (play: Play, { who, hit }: Damage, { pool, from }: RunningMark): boolean =>
  (pool?.layer !== "capacity" || (pool.sphere ?? "physical") === (hit.sphere ?? "physical")) &&
  (!pool?.only || isOfSort(hit, pool.only)) &&
  (!from || hasCome(from, play.get(who)));

export function absorb(play: Play, damage: Damage, layer: Layer): void {
  for (const mark of poolsOf(play.get(damage.who))) {
    if (mark.pool?.layer !== layer || !damage.left || !meets(play, damage, mark)) continue;
    if (layer === "field" && damage.hit.critical) {
      play.note(damage.who, "fieldPierced", { power: mark.cause });
      fillPool(play, damage.who, mark, -Infinity);
      if (!mark.passive) collapse(play, damage.who, mark);
      continue;
    }
    drain(play, damage, mark);
    if (!damage.left && (layer === "field" || layer === "barrier")) damage.blocked = true;
  }
}

/** The wearer picks Fortitude or Reflex, so the better one is rolled. */
function holdsAgainstCritical(play: Play, { who, left }: Damage, { pool }: RunningMark): boolean {
  if (pool?.criticalDc === undefined) return false;
  const wearer = play.get(who);
  const save =
    total(saveParts(wearer, "reflex")) > total(saveParts(wearer, "fortitude")) ? "reflex" : "fortitude";
  const dcParts = [["part.base", pool.criticalDc] as const, ["part.damage", left] as const];
  const terms = { name: "armor", label: "roll.armor", dc: total(dcParts), dcParts, dcOf: who };
  return rollSave(play, who, save, { ...terms, against: "damage" }).success;
}

/** Only the best DR applies. A critical hit gets past all but armor that makes its save. */
export function reduce(play: Play, damage: Damage): void {
  const { critical, dr = "applies", pierce = 0 } = damage.hit;
  const character = play.get(damage.who);
  const counts = ({ armor }: Reduction): boolean =>
    armor ? dr !== "natural" && meets(play, damage, armor) : !critical;
  const best = dr === "ignored" ? undefined : reductionsOf(character, damage.hit).find(counts);
  if (!best) return;
  const eroded = total(boostsTo(character, "dr").filter(([, value]) => value < 0));
  const most = Math.max(0, Math.floor(best.part[1] / (dr === "halved" ? 2 : 1)) + eroded - pierce);
  if (!best.armor) damage.take(best.part[0], most);
  else if (!critical || holdsAgainstCritical(play, damage, best.armor)) drain(play, damage, best.armor, most);
}

/** What never reaches the character at all: damage that it is immune to, or that passes through its phased body. */
export function ignore(play: Play, damage: Damage): void {
  const { who, hit } = damage;
  const [character, attacker] = [play.get(who), play.stage.table.character(hit.by ?? "")];
  const phased = grantsOf(character).find(({ what }) => what === "incorporeal");
  const ghostly = attacker !== undefined && attacker !== character && isGranted(attacker, "incorporeal");
  const apart = phased ? !ghostly && !isOfSort(hit, phased.name ?? "-") : ghostly;
  if (apart && damage.bodily && hit.by !== who && !(attacker && isBoosted(attacker, "ghostTouch")))
    damage.take("grant.incorporeal", Infinity);
  if (hit.type && isImmune(character, hit.type)) damage.take("grant.immunity", Infinity);
  const [cap] = hit.area || !damage.bodily ? [] : boostsTo(character, "hitCap");
  if (cap) damage.take(cap[0], Math.max(0, damage.left - cap[1]));
}

export function blunt(play: Play, damage: Damage): void {
  const points = Math.min(damage.lethal, total(boostsAgainst(play.get(damage.who), "blunting", damage.hit)));
  if (points <= 0) return;
  damage.lethal -= points;
  damage.nonlethal += points;
  play.secretNote(damage.who, "blunted", { points });
}
