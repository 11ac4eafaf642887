import type { Build, Figure } from "../../model/characters/character.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { valueOf } from "../../core/formula.ts";
import { named, type Part, sum, withoutZeros } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { BEFORE_PLAY } from "../runtime/variables.ts";
import { isMet } from "../../model/powers/choices.ts";
import { EVOLUTION_LEVEL, levelFor } from "../../model/powers/levels.ts";
import { type Evolution, isRanked, type Power } from "../../model/powers/power.ts";
import { requisiteScope, shaped } from "../definition/prepared.ts";
import { fullStrength, levelOpen, ranksBought } from "../definition/stats.ts";

const RANKS_PER_EVOLUTION = 4;

export const skillCap = ({ classes }: Build): number => characterLevel(classes) + 3;

/** As for a skill, or half that, unrounded, for a cross-class power. */
export const rankCap = ({ build }: Figure, { crossClass, mostRanks }: Power): number =>
  valueOf(mostRanks, BEFORE_PLAY) || skillCap(build) / (crossClass ? 2 : 1);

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
export function waitOf(user: Figure, power: Power, evolution: Evolution): Reason | undefined {
  const strength = fullStrength(user, power);
  if (evolution.kind === "evolution" && levelFor(strength.ranks) < EVOLUTION_LEVEL)
    return { key: "needsLevelFour" };
  const scope = requisiteScope(user, power, shaped(user, power, strength).scope);
  return isMet(evolution.requires, scope)
    ? undefined
    : { key: "needs", slots: { requisite: named(evolution.requisite || evolution.requires) } };
}

/** What is amiss with how a power was learned. None of it stops the ranks from being bought. */
export function adviceOn(user: Figure, power: Power): Reason[] {
  if (!isRanked(power) || power.bestowed) return [];
  const ranks = ranksBought(user, power);
  const cap = rankCap(user, power);
  const open = levelOpen(user, power, ranks);
  const advice: Reason[] = [];
  if (power.ranks > cap && !power.device && !power.ranksFrom.trim())
    advice.push({ key: "overCap", slots: { cap } });
  if (open < levelFor(ranks, user.build.topLevel))
    advice.push({
      key: "levelWaits",
      slots: { level: `level.${open + 1}`, requisite: named(power.requisite || power.requires) },
    });
  return advice;
}
