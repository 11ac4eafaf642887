import { sum, total } from "../../core/parts.ts";
import type { Action, TaskTime } from "../../model/actions/action.ts";
import { isInSurpriseRound, isSurprised } from "../../model/actions/surprise.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { entriesThisRound, timesThisRound } from "../../model/characters/history.ts";

const STAGGERED = 2;

/** The history entry for actions that a power has added to this round alone. */
export const EXTRA_ACTIONS = "extraActions";

type Spent = "standard" | "move";

const COSTS: Readonly<Record<Action, readonly Spent[]>> = {
  free: [],
  move: ["move"],
  standard: ["standard"],
  full: ["standard", "move"],
};

/** A task of many rounds fills a combatant's turn, and is not counted outside combat. */
export const actionCost = ({ fight }: Character, takes: TaskTime): readonly Spent[] =>
  typeof takes === "number" ? COSTS[fight ? "full" : "free"] : COSTS[takes];

export function actionsSpent(character: Character): Record<Spent, number> {
  return { standard: timesThisRound(character, "standard"), move: timesThisRound(character, "move") };
}

const actionsWithoutPowers = derivedFromStats(({ build, marks }) =>
  total(
    boostsTo(
      { build: { ...build, passives: [] }, marks: marks.filter((mark) => !("power" in mark)) },
      "actions",
    ),
  ),
);

/** What a turn holds at a tier of the Dazing tree. Effort can buy the Dazed and Staggered more, but no power can. */
export function actionsAllowed(character: Character, dazing: number): { all: number; standard: number } {
  if (isSurprised(character)) return { all: 0, standard: 0 };
  const given = sum(entriesThisRound(character, EXTRA_ACTIONS).map(({ points = 0 }) => points));
  const extra = given + (dazing ? actionsWithoutPowers(character) : total(boostsTo(character, "actions")));
  return {
    all: (dazing || isInSurpriseRound(character) || isGranted(character, "sluggish") ? 1 : 2) + extra,
    standard: (dazing >= STAGGERED ? 0 : 1) + extra,
  };
}

export function fitsTurn(character: Character, takes: TaskTime, dazing = 0): boolean {
  const cost = actionCost(character, takes);
  const { standard, move } = actionsSpent(character);
  const allowed = actionsAllowed(character, dazing);
  return (
    !cost.length ||
    (standard + Number(cost.includes("standard")) <= allowed.standard &&
      standard + move + cost.length <= allowed.all)
  );
}

/** Whether the round still has room for an action, after any attacks lost to a power. */
export function hasActionLeft(character: Character, takes: TaskTime): boolean {
  if (!fitsTurn(character, takes)) return false;
  if (!actionCost(character, takes).includes("standard")) return true;
  const attacks = actionsAllowed(character, 0).standard - total(boostsTo(character, "attacksLost"));
  return actionsSpent(character).standard < attacks;
}
