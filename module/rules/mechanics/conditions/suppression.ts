import type { Character } from "../../model/characters/character.ts";
import type { Verdict } from "../../model/checks/check.ts";
import { roll } from "../checks/roll.ts";
import type { ConditionMark, RunningMark } from "../../model/marks/mark.ts";
import { end, runningOn } from "../marks/ongoing.ts";
import type { Play, Step } from "../../engine/row-context.ts";
import { levelFor } from "../../model/powers/levels.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { isDead } from "./marks.ts";

const DRAINED_TIER = 2;
const NEUTRALIZED_TIER = 3;
const STUNNED_TIER = 3;
const DISABLED_TIER = 2;
const DC_BY_HAND = 15;

const suppressionOf = (character: Character): number => afflictionsOf(character).tier("suppression");

export const isNeutralized = (character: Character): boolean => suppressionOf(character) >= NEUTRALIZED_TIER;

/** The tree whose condition keeps a character from the focus that powers take, if any does. */
export function unfocusedBy(character: Character): "dazing" | "impairment" | undefined {
  const afflictions = afflictionsOf(character);
  if (afflictions.mentalDazing >= STUNNED_TIER) return "dazing";
  return afflictions.tier("impairment") >= DISABLED_TIER ? "impairment" : undefined;
}

function rankCheck(play: Play, who: string, ranks: number, withPower: boolean): Verdict {
  const causes = afflictionsOf(play.get(who)).worst("suppression");
  const dc = Math.max(...causes.map((mark) => mark.dc ?? DC_BY_HAND));
  const parts = [["part.ranks", ranks] as const];
  return roll(play, {
    who,
    kind: "power",
    name: "activation",
    label: "roll.activation",
    parts,
    dc,
    withPower,
  });
}

/** The ranks that get through a Suppressed or Drained character's activation check. */
export function ranksAvailable(play: Play, who: string, ranks: number): number {
  const tier = suppressionOf(play.get(who));
  if (!tier || tier >= NEUTRALIZED_TIER) return ranks;
  const { success, margin } = rankCheck(play, who, ranks, true);
  if (!success) return 0;
  return tier === DRAINED_TIER ? Math.min(ranks, margin) : ranks;
}

function survivesDraining(
  play: Play,
  who: string,
  { ranks, level }: NonNullable<RunningMark["power"]>,
): boolean {
  return levelFor(Math.min(ranks, rankCheck(play, who, ranks, false).margin)) >= level;
}

/** Ends the running powers that a new condition leaves the character unable to hold. */
export const dropPowers: Step<[Character, ConditionMark]> = {
  name: "powers",
  run(play, before) {
    const who = before.id;
    const after = play.get(who);
    const drained = suppressionOf(after) === DRAINED_TIER && suppressionOf(before) < DRAINED_TIER;
    const unfocused = isDead(after) || unfocusedBy(after) !== undefined;
    for (const mark of runningOn(play, who)) {
      const { power, upkeep, concentration, wild } = mark;
      const own = power && !power.innate && !mark.maker;
      const lapses = unfocused && (upkeep ?? concentration) && !wild;
      if (lapses || (own && (isNeutralized(after) || (drained && !survivesDraining(play, who, power))))) {
        play.note(who, "powerLost", { power: mark.cause });
        end(play, who, mark);
      }
    }
  },
};
