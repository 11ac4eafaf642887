import { loadAt, type Measure, rankOf, shifted } from "../../core/measures.ts";
import { type Part, total, withoutZeros } from "../../core/parts.ts";
import { conditionSummary } from "../conditions/summary.ts";
import { DEPLETED_RANK, isDepleted } from "../conditions/weakness.ts";
import { creatureOf, lacksScore, type OtherSpeed } from "../creatures/creature.ts";
import { slowingParts } from "../gear/burden.ts";
import { speedCap } from "../ratings/ratings.ts";
import { boostsTo, isBoosted } from "./boosts.ts";
import type { StatSource } from "./character.ts";
import { derivedFromStats } from "./derived.ts";
import { scoreParts } from "./stats.ts";
import { SIZES } from "./traits.ts";

const PRONE_SPEED_RANKS = -2;

/** 1 when Fatigued, 2 when Exhausted or worse. */
export const fatigueSteps = (stats: StatSource): number =>
  Math.min(2, conditionSummary(stats).tier("fatigue"));

/** Fatigue halves a rank or lowers it by one, whichever is worse; exhaustion does so twice over. */
function fatigueShift(stats: StatSource, rank: number): Part {
  const steps = fatigueSteps(stats);
  const tired = isDepleted(stats) ? DEPLETED_RANK : Math.min(rank - steps, Math.floor(rank / 2 ** steps));
  return [conditionSummary(stats).label("fatigue"), Math.min(0, tired - rank)];
}

/** Turns shifts in rank into the feet or pounds that each one adds or takes. */
function inUnits(measure: Measure, base: Part, shifts: readonly Part[]): Part[] {
  let ranks = 0;
  const at = (): number => Math.floor(shifted(measure, base[1], ranks));
  const parts = shifts.map(([label, shift]): Part => {
    const before = at();
    ranks += shift;
    return [label, at() - before];
  });
  return [base, ...withoutZeros(parts)];
}

/** A creature's own speed for one way of moving, or the one that a power gives it if that is better. */
export const modeSpeed = (stats: StatSource, mode: OtherSpeed): number =>
  Math.max(creatureOf(stats.build).speeds[mode], total(boostsTo(stats, `${mode}Speed`)));

/** The speed that a character starts from: that of one way of moving, or else of flying if it is, or else of walking. */
function baseSpeed(stats: StatSource, mode: OtherSpeed | undefined): Part {
  const { speeds } = creatureOf(stats.build);
  if (mode) return [`speed.${mode}`, modeSpeed(stats, mode)];
  const flying = Math.max(
    total(boostsTo(stats, "flySpeed")),
    conditionSummary(stats).has("flying") ? speeds.fly : 0,
  );
  if (flying > 0) return ["stat.flySpeed", flying];
  // What cannot walk, such as a shark, goes by its best other speed.
  return ["part.base", stats.build.speed || Math.max(...Object.values(speeds))];
}

/** Feet in one move action. */
export function speedParts(stats: StatSource, mode?: OtherSpeed): Part[] {
  if (lacksScore(stats.build, "dex")) return [["ability.dex", 0]];
  const conditions = conditionSummary(stats);

  const start = baseSpeed(stats, mode);
  const gained = boostsTo(stats, "speedFeet");
  // A power of flight has rules of its own for loads.
  const burden =
    start[0] === "stat.flySpeed" && isBoosted(stats, "flySpeed") ? undefined : stats.build.burden;
  const feet = [...gained, ...slowingParts(burden, start[1] + total(gained))];
  const base: Part = [start[0], Math.max(0, start[1] + total(feet))];
  const held = (["immobile", "grappled"] as const).find((condition) => conditions.has(condition));
  if (held) return [base, [`condition.${held}`, -base[1]]];
  const boosts = boostsTo(stats, "speed");
  const [, ...shifts] = inUnits("distance", base, [
    ...boosts,
    fatigueShift(stats, rankOf("distance", base[1]) + total(boosts)),
    ["condition.hindered", -conditions.stacks("hindered")],
    ["condition.prone", conditions.has("prone") && !conditions.has("flying") ? PRONE_SPEED_RANKS : 0],
  ]);
  const parts = base[1] ? [start, ...feet, ...shifts] : [base];
  const [sense, fastest = Infinity] = speedCap(stats.build) ?? [];
  return sense && total(parts) > fastest ? [...parts, [sense, fastest - total(parts)]] : parts;
}

export const speedOf = derivedFromStats((stats) => total(speedParts(stats)));

/** The heaviest load, in pounds. */
export function loadParts(stats: StatSource, doublings = boostsTo(stats, "loadRanks")): Part[] {
  const weakness = 2 * conditionSummary(stats).stacks("weakened", "str");
  const score = Math.max(0, total([...scoreParts(stats, "str"), ...boostsTo(stats, "carrying")]) - weakness);

  const base: Part = ["ability.str", Math.floor(loadAt(score) * SIZES[stats.build.size].carrying)];
  return inUnits("mass", base, [...doublings, fatigueShift(stats, rankOf("mass", base[1]))]);
}

export const massRank = ({ build }: StatSource): number => rankOf("mass", build.weight);
