import { type Label, literalLabel, total } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Action, Need, TaskTime } from "../../model/actions/action.ts";
import { boostsTo } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { type ConditionSummary, conditionSummary } from "../../model/conditions/summary.ts";
import { type ConditionId, conditionOf } from "../../model/conditions/table.ts";
import type { ConditionMark } from "../../model/marks/mark.ts";
import { isCritical, STRAINED } from "../conditions/injury.ts";

export interface ActionRequirements {
  readonly takes: TaskTime;
  readonly needs: readonly Need[];
  /** A power that holds its victim in place, with penalties of its own, does not forbid it. */
  readonly inSpiteOfHolds?: boolean;
}

const DAZED = 1;
const STAGGERED = 2;
const STUNNED = 3;

const COSTS: Readonly<Record<Action, readonly ("standard" | "move")[]>> = {
  free: [],
  move: ["move"],
  standard: ["standard"],
  full: ["standard", "move"],
};

const BLOCKED_BY: Readonly<Record<Need, (conditions: ConditionSummary) => ConditionId | false>> = {
  body: () => false,
  hands: (conditions) => conditions.has("restricted") && "restricted",
  speech: (conditions) => conditions.has("mute") && "mute",
  movement: (conditions) => conditions.has("immobile") && "immobile",
  acuteSense: (conditions) => conditions.lacks("sight") && conditions.lacks("hearing") && "unaware",
  rangedSense: (conditions) => conditions.lacks("sight") && conditions.lacks("hearing") && "unaware",
  sight: (conditions) => conditions.lacks("sight") && "unaware",
  hearing: (conditions) => conditions.lacks("hearing") && "unaware",
};

/** Names the condition as it stands on the sheet, rather than the part of it that bites. */
const causeOf = ([mark]: readonly ConditionMark[]): Label => (mark ? conditionOf(mark).label : "");

/** A task of many rounds fills a combatant's turn, and is not counted outside combat. */
const costOf = ({ fight }: Character, takes: TaskTime): readonly ("standard" | "move")[] =>
  typeof takes === "number" ? COSTS[fight ? "full" : "free"] : COSTS[takes];

export function actionsSpent(character: Character): { standard: number; move: number } {
  return { standard: timesThisRound(character, "standard"), move: timesThisRound(character, "move") };
}

/** Whether the turn has room for the action, at a tier of the Dazing tree. */
function fitsTurn(character: Character, takes: TaskTime, dazing: number): boolean {
  const cost = costOf(character, takes);
  const { standard, move } = actionsSpent(character);
  const extra = total(boostsTo(character, "actions"));
  const standards = standard + Number(cost.includes("standard"));
  return (
    !cost.length ||
    (standards <= (dazing === STAGGERED ? 0 : 1) + extra &&
      standard + move + cost.length <= (dazing ? 1 : 2) + extra)
  );
}

export function unmetNeed(character: Character, needs: readonly Need[]): Reason | undefined {
  const conditions = conditionSummary(character);
  for (const need of needs) {
    const blocker = BLOCKED_BY[need](conditions);
    if (blocker)
      return {
        key: "lacks",
        slots: { condition: causeOf(conditions.causes(blocker)), need: `need.${need}` },
      };
  }
  return undefined;
}

/** Why the character's conditions forbid an action, if they do. */
export function forbidden(
  character: Character,
  { takes, needs, inSpiteOfHolds }: ActionRequirements,
): Reason | undefined {
  const conditions = conditionSummary(character);
  if (conditions.has("dead")) return { key: "cannotAct", slots: { condition: "condition.dead" } };
  const physical = needs.some((need) => need === "body" || need === "hands" || need === "movement");
  const dazing = physical ? conditions.tier("dazing") : conditions.mentalDazing;
  const slots = { condition: causeOf(conditions.worst("dazing")) };
  if (dazing >= STUNNED) return { key: "cannotAct", slots };
  if (dazing && !fitsTurn(character, takes, dazing))
    return { key: dazing === DAZED ? "dazed" : "staggered", slots };
  const [slowing] = boostsTo(character, "attacksLost");
  if (slowing && costOf(character, takes).includes("standard") && !hasActionLeft(character, "standard"))
    return { key: "slowed", slots: { power: slowing[0] } };
  const onlyHeld = inSpiteOfHolds && conditions.causes("immobile").every(({ anchor }) => anchor);
  return unmetNeed(character, onlyHeld ? needs.filter((need) => need !== "movement") : needs);
}

/** Whether the round still has room for an action, after any attacks lost to a power. */
export function hasActionLeft(character: Character, action: Action): boolean {
  const attacks = 1 + total(boostsTo(character, "actions")) - total(boostsTo(character, "attacksLost"));
  return (
    fitsTurn(character, action, 0) &&
    (!COSTS[action].includes("standard") || actionsSpent(character).standard < attacks)
  );
}

/** Checks an action against the character's conditions, and counts it toward the turn. */
export function takeAction(ctx: RowContext, who: string, demand: ActionRequirements): void {
  const character = ctx.get(who);
  const reason = forbidden(character, demand);
  if (reason) {
    ctx.forbid(reason.key, { ...reason.slots, name: ctx.nameOf(who) });
    if (!ctx.card.revising) ctx.note(who, "overruled", reason.slots);
  } else if (!fitsTurn(character, demand.takes, 0)) ctx.note(who, "overspent");
  const cost = costOf(character, demand.takes);
  for (const action of cost) countThisRound(ctx, who, action);
  if (cost.length && isCritical(character)) ctx.defer(who, STRAINED, cost.length);
  const [influence] = conditionSummary(character).worst("influence");
  if (influence && cost.length) {
    const course = influence.detail ? literalLabel(influence.detail) : "part.statedCourse";
    ctx.note(who, `influence${conditionSummary(character).tier("influence")}`, { course });
  }
}

/** The deed that lets one move action cover several drags of a token in a turn. */
export const WALKED = "walked";

/** Why conditions keep a token from being moved this far, if they do. */
export function forbiddenMove(character: Character, feet: number): Reason | undefined {
  const takes = character.fight && !timesThisRound(character, WALKED) ? "move" : "free";
  const reason = forbidden(character, { takes, needs: ["body", "movement"] });
  const speed = speedOf(character);
  const dazed = conditionSummary(character).tier("dazing") > 0;
  if (reason ?? !character.fight) return reason;
  const furthest = speed * ((dazed ? 1 : 2) + total(boostsTo(character, "actions")));
  return (dazed || speed < character.build.speed) && feet > furthest
    ? { key: "tooFar", slots: { feet: furthest } }
    : undefined;
}

/** Whether the first move of a turn has to be counted, because a condition hangs on it. */
export const countsMoves = (character: Character): boolean =>
  character.fight !== undefined &&
  !timesThisRound(character, WALKED) &&
  (conditionSummary(character).tier("dazing") > 0 || isCritical(character));
