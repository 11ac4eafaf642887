import { valueOf } from "../../core/formula.ts";
import { literalLabel, type Part, sum, withoutZeros } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { classSkillCap } from "../../model/advancement/class-skills.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { isMet } from "../../model/powers/choices.ts";
import { EVOLUTION_LEVEL } from "../../model/powers/levels.ts";
import { type Evolution, isRanked, type Power } from "../../model/powers/power.ts";
import { levelInTraining, trainedLevel } from "../../model/powers/training.ts";
import { preparePower, requisiteScope } from "../definition/prepared.ts";
import { fullStrength, levelOpen, ranksBought } from "../definition/stats.ts";
import { DEFAULT_VARIABLES } from "../runtime/variables.ts";

const RANKS_PER_EVOLUTION = 4;

/** As for a skill, or half that, unrounded, for a cross-class power. */
export const rankCap = ({ build }: StatSource, { crossClass, mostRanks }: Power): number =>
  valueOf(mostRanks, DEFAULT_VARIABLES) || classSkillCap(build) / (crossClass ? 2 : 1);

/** Skill points. The first evolution is free, and neither evolutions nor mutations count as ranks. */
export function costParts({ ranks, crossClass, evolutions, ranksFrom }: Power): Part[] {
  const taken = (kind: Evolution["kind"]): number =>
    sum(evolutions.filter((one) => one.kind === kind).map((one) => one.taken));
  const price = crossClass ? 2 : 1;
  return withoutZeros([
    ["part.ranks", ranksFrom.trim() ? 0 : ranks * price],
    ["part.evolutions", Math.max(0, taken("evolution") - 1) * RANKS_PER_EVOLUTION * price],
    ["part.mutations", taken("mutation") * price],
  ]);
}

/** Why an evolution that has been bought does nothing yet, or would do nothing. */
export function waitOf(user: StatSource, power: Power, evolution: Evolution): Reason | undefined {
  const strength = fullStrength(user, power);
  if (evolution.kind === "evolution" && trainedLevel(user, power.id, strength.ranks) < EVOLUTION_LEVEL)
    return { key: "needsLevelFour" };
  const scope = requisiteScope(user, power, preparePower(user, power, strength).scope);
  return isMet(evolution.requires, scope)
    ? undefined
    : { key: "needs", slots: { requisite: literalLabel(evolution.requisite || evolution.requires) } };
}

function trainingWait(user: StatSource, { id, name }: Power): Reason | undefined {
  const level = levelInTraining(user, id);
  return level
    ? { key: "inTraining", slots: { power: literalLabel(name), level: `level.${level}` } }
    : undefined;
}

/** Why not even level I of a power is open to its user. */
export function whyUnlearned(user: StatSource, power: Power, ranks: number): Reason | undefined {
  if (levelOpen(user, power, ranks)) return undefined;
  if (levelInTraining(user, power.id) === 1) return trainingWait(user, power);
  return {
    key: "requisite",
    slots: { power: literalLabel(power.name), requisite: literalLabel(power.requisite || power.requires) },
  };
}

/** What is amiss with how a power was learned. None of it stops the ranks from being bought. */
export function adviceOn(user: StatSource, power: Power): Reason[] {
  if (!isRanked(power) || power.bestowed) return [];
  const ranks = ranksBought(user, power);
  const cap = rankCap(user, power);
  const open = levelOpen(user, power, ranks);
  const advice: Reason[] = [];
  if (power.ranks > cap && !power.device && !power.ranksFrom.trim())
    advice.push({ key: "overCap", slots: { cap } });
  const training = trainingWait(user, power);
  if (training) advice.push(training);
  if (open < trainedLevel(user, power.id, ranks, user.build.topLevel))
    advice.push({
      key: "levelWaits",
      slots: { level: `level.${open + 1}`, requisite: literalLabel(power.requisite || power.requires) },
    });
  return advice;
}
