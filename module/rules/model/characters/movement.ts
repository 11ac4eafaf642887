import { afflictionsOf } from "../conditions/summary.ts";
import { DEPLETED_RANK, isDepleted } from "../conditions/weakness.ts";
import { loadAt, type Measure, rankOf, shifted } from "../../core/measures.ts";
import { type Part, total, withoutZeros } from "../../core/parts.ts";
import { speedCap } from "../ratings/ratings.ts";
import { boostsTo } from "./boosts.ts";
import type { Figure } from "./character.ts";
import { scoreParts } from "./stats.ts";
import { SIZES } from "./traits.ts";

const PRONE_SPEED_RANKS = -2;

/** 1 when Fatigued, 2 when Exhausted or worse. */
export const fatigueSteps = (figure: Figure): number => Math.min(2, afflictionsOf(figure).tier("fatigue"));

/** Fatigue halves a rank or lowers it by one, whichever is worse; exhaustion does so twice over. */
function fatigueShift(figure: Figure, rank: number): Part {
  const steps = fatigueSteps(figure);
  const tired = isDepleted(figure) ? DEPLETED_RANK : Math.min(rank - steps, Math.floor(rank / 2 ** steps));
  return [afflictionsOf(figure).label("fatigue"), Math.min(0, tired - rank)];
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

/** Feet in one move action. */
export function speedParts(figure: Figure): Part[] {
  const afflictions = afflictionsOf(figure);
  const flying = total(boostsTo(figure, "flySpeed"));
  const feet = boostsTo(figure, "speedFeet");
  const start: Part = flying > 0 ? ["stat.flySpeed", flying] : ["part.base", figure.build.speed];
  const base: Part = [start[0], Math.max(0, start[1] + total(feet))];
  if (afflictions.has("immobile")) return [base, ["condition.immobile", -base[1]]];
  const boosts = boostsTo(figure, "speed");
  const [, ...shifts] = inUnits("distance", base, [
    ...boosts,
    fatigueShift(figure, rankOf("distance", base[1]) + total(boosts)),
    ["condition.hindered", -afflictions.stacks("hindered")],
    ["condition.prone", afflictions.has("prone") && !afflictions.has("flying") ? PRONE_SPEED_RANKS : 0],
  ]);
  const parts = base[1] ? [start, ...feet, ...shifts] : [base];
  const [sense, fastest = Infinity] = speedCap(figure.build) ?? [];
  return sense && total(parts) > fastest ? [...parts, [sense, fastest - total(parts)]] : parts;
}

export const speedOf = (figure: Figure): number => total(speedParts(figure));

/** The heaviest load, in pounds. */
export function loadParts(figure: Figure): Part[] {
  const weakness = 2 * afflictionsOf(figure).stacks("weakened", "str");
  const score = Math.max(
    0,
    total([...scoreParts(figure, "str"), ...boostsTo(figure, "carrying")]) - weakness,
  );

  const base: Part = ["ability.str", Math.floor(loadAt(score) * SIZES[figure.build.size].carrying)];
  return inUnits("mass", base, [
    ...boostsTo(figure, "loadRanks"),
    fatigueShift(figure, rankOf("mass", base[1])),
  ]);
}

export const massRank = ({ build }: Figure): number => rankOf("mass", build.weight);
