import type { Reason } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { type Activity, quickened } from "../../model/actions/action.ts";
import { isInSurpriseRound, isSurprised } from "../../model/actions/surprise.ts";
import type { Character } from "../../model/characters/character.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { Point } from "../../model/map/map.ts";
import { takeoverOf } from "../../model/minds/hold.ts";
import { boostToAction } from "../checks/occasions.ts";
import { isCritical, STRAINED } from "../conditions/injury.ts";
import { noteInfluence } from "../minds/holds.ts";
import { checkCanAct, whyCannotAct } from "./can-act.ts";
import { actionCost, actionsAllowed, fitsTurn } from "./turn.ts";
import { feetAtPace, feetMoved, isFiveFootStep, movesWalked, paceOf, recordDrag, WALKED } from "./walking.ts";

/** Checks an action against the character's state, and counts it toward the turn. */
export function takeAction(ctx: RowContext, who: string, asked: Activity): void {
  const character = ctx.get(who);
  const { actor, targets, orderedBy } = ctx.card;
  const steps = boostToAction(ctx, who, "quicker");
  const sped =
    steps && typeof asked.takes === "string" ? { ...asked, takes: quickened(asked.takes, steps) } : asked;
  const activity = who === actor && !asked.reaction ? { targets, orderedBy, ...sped } : sped;
  const { takes = "free" } = activity;
  if (!checkCanAct(ctx, who, activity) && !fitsTurn(character, takes)) ctx.note(who, "overspent");
  const cost = actionCost(character, takes);
  for (const action of cost) countThisRound(ctx, who, action);
  if (cost.length && isCritical(character)) ctx.defer(who, STRAINED, cost.length);
  if (cost.length || activity.orderedBy) noteInfluence(ctx, who, activity.orderedBy);
}

/** Why conditions keep a token from being moved this far, if they do. */
export function forbiddenMove(character: Character, feet: number): Reason | undefined {
  if (takeoverOf(character)) return { key: "takenOver", slots: {} };
  const dazed = conditionSummary(character).tier("dazing") > 0;
  const isStep = isFiveFootStep(character, feet) && !dazed && !isSurprised(character);
  const paid =
    isStep ||
    paceOf(character) !== undefined ||
    feetAtPace(character) > 0 ||
    timesThisRound(character, WALKED) > 0;
  const takes = character.fight && !paid ? "move" : "free";
  const reason = whyCannotAct(character, { takes, needs: ["body", "movement"] });
  const speed = speedOf(character);
  if (reason ?? !character.fight) return reason;
  const furthest = Math.max(feetAtPace(character), speed * actionsAllowed(character, Number(dazed)).all);
  return (dazed || isInSurpriseRound(character) || speed < character.build.speed) && feet > furthest
    ? { key: "tooFar", slots: { feet: furthest } }
    : undefined;
}

/** Whether the first move of a turn has to be counted, because a condition hangs on it. */
const countsMoves = (character: Character): boolean =>
  character.fight !== undefined &&
  !timesThisRound(character, WALKED) &&
  (conditionSummary(character).tier("dazing") > 0 || isCritical(character));

/** Records some walking, and brings the move actions spent into line with the feet moved. */
export function spendFeet(ctx: RowContext, who: string, feet: number, from: Point): void {
  recordDrag(ctx, who, feet, from);
  const mover = ctx.get(who);
  // Some conditions make even a step count as an action.
  const strained = countsMoves(mover) && feetMoved(mover) > feetAtPace(mover);
  const owed = Math.max(movesWalked(mover), Number(strained)) - timesThisRound(mover, WALKED);
  for (let paid = 0; paid < owed; paid += 1) {
    if (strained && !paid) takeAction(ctx, who, { takes: "move", needs: ["body", "movement"] });
    else countThisRound(ctx, who, "move");
    countThisRound(ctx, who, WALKED);
  }
}
