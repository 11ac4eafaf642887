import { findId, normalizeId, readInteger, readOption } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { inflict } from "../../mechanics/conditions/inflict.ts";
import {
  addCondition,
  changeCondition,
  conditionMarksOn,
  findCondition,
  isDead,
  lowerTo,
} from "../../mechanics/conditions/marks.ts";
import { endEffect, removeMark } from "../../mechanics/marks/ongoing.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { conditionOf, type Tree, TREE_IDS, TREES } from "../../model/conditions/table.ts";
import { type ConditionMark, isCondition, isOngoing, type Mark } from "../../model/marks/mark.ts";
import { compareMoments } from "../../model/time/moment.ts";
import { checkRetakeable } from "../ap/retake.ts";
import { isImposed } from "./imposed.ts";

/** A change made by hand, from the token HUD, the sheet or a macro. */
export type ConditionEdit =
  | { readonly op: "add" | "lower" | "clear"; readonly condition: string; readonly detail?: string }
  | { readonly op: "tier"; readonly tree: Tree; readonly tier: number }
  /** Brings the marks of a complex condition up to date with its definition. */
  | { readonly op: "redefine"; readonly condition: string }
  | { readonly op: "end" | "pin" | "unpin"; readonly mark: string };

export interface SettingIntent extends BaseIntent {
  readonly type: "set";
  readonly setting: ConditionEdit;
}

const FOR_OWNERS: readonly ConditionEdit["op"][] = ["add", "lower", "clear", "tier", "end"];

function checkLoose(ctx: RowContext, who: string, mark: Mark): void {
  const condition = isCondition(mark) ? conditionOf(mark).label : mark.cause;
  if (mark.pinned && !(isCondition(mark) && mark.foreign)) ctx.forbid("pinned", { condition });
  if (isImposed(ctx.get(who), mark)) ctx.forbid("imposed", { condition });
}

function refuseIfBrought(ctx: RowContext, who: string, condition: string): void {
  const [composite] = conditionSummary(ctx.get(who)).causes(condition);
  if (composite) refuse("comesWith", { part: `condition.${condition}`, whole: conditionOf(composite).label });
}

/** A step up changes the mark that holds the tree where it is, unless something else decides that mark's tier. */
function raise(ctx: RowContext, who: string, tree: Tree, condition: string): void {
  const character = ctx.get(who);
  const mark = conditionSummary(character)
    .worst(tree)
    .findLast((one) => conditionOf(one).tree === tree && !one.held && !one.pinned);
  if (mark && !isDead(character) && !isImmune(character, condition))
    changeCondition(ctx, who, mark, { condition });
  else addCondition(ctx, who, condition, { tree: true });
}

/** Whether `other` already stands for all that `mark` would, were they the same condition. */
function isCoveredBy(mark: ConditionMark, other: ConditionMark): boolean {
  const outlasts = other.ends ? mark.ends && compareMoments(other.ends, mark.ends) >= 0 : !other.anchor;
  return Boolean(outlasts) && (!mark.cause || (mark.cause === other.cause && mark.held === other.held));
}

function setTier(ctx: RowContext, who: string, tree: Tree, tier: number): void {
  const wanted = TREES[tree][tier - 1];
  if (wanted && tier > conditionSummary(ctx.get(who)).tier(tree)) {
    raise(ctx, who, tree, wanted);
    return;
  }
  for (const mark of conditionMarksOn(ctx, who)) {
    if (conditionOf(mark).tree !== tree || conditionOf(mark).tier <= tier) continue;
    checkLoose(ctx, who, mark);
    const others = conditionMarksOn(ctx, who).filter(({ condition }) => condition === wanted);
    if (others.some((other) => isCoveredBy(mark, other))) removeMark(ctx, who, mark);
    else lowerTo(ctx, who, mark, tree, tier);
  }
  if (!ctx.row.changes.length) for (const above of TREES[tree].slice(tier)) refuseIfBrought(ctx, who, above);
}

function redefine(ctx: RowContext, who: string, typed: string): void {
  const current = findCondition(ctx, typed);
  for (const mark of conditionMarksOn(ctx, who))
    if (mark.condition === current.condition) changeCondition(ctx, who, mark, current);
}

function takeOff(ctx: RowContext, who: string, typed: string, all: boolean): void {
  const { condition } = findCondition(ctx, typed);
  const marks = conditionMarksOn(ctx, who).filter((mark) => mark.condition === condition);
  if (!marks.length) refuseIfBrought(ctx, who, condition);
  for (const mark of all ? marks : marks.slice(-1)) {
    checkLoose(ctx, who, mark);
    removeMark(ctx, who, mark, all ? undefined : 1);
  }
}

/** Two users who set one condition at once mean the same thing, unless it stacks. */
function putOn(ctx: RowContext, who: string, typed: string, detail = ""): void {
  const isSame = (mark: ConditionMark): boolean =>
    findId(typed, [mark.condition]) !== undefined &&
    conditionOf(mark).family !== "stacking" &&
    !(mark.cause ?? mark.held ?? mark.ends ?? mark.foreign) &&
    normalizeId(mark.detail ?? "") === normalizeId(detail);
  if (!conditionMarksOn(ctx, who).some(isSame)) inflict(ctx, who, typed, { detail });
}

export const setByHand: Procedure<SettingIntent> = {
  quiet: true,
  forGm: ({ setting }) => !FOR_OWNERS.includes(setting.op),
  heading: titled("title.conditions"),

  target(ctx, { setting }, who) {
    if (setting.op === "tier") {
      setTier(
        ctx,
        who,
        readOption(setting.tree, "field.condition", TREE_IDS),
        readInteger(setting.tier, "field.tier", 0, 4),
      );
    } else if ("condition" in setting) {
      if (setting.op === "add") putOn(ctx, who, setting.condition, setting.detail);
      else if (setting.op === "redefine") redefine(ctx, who, setting.condition);
      else takeOff(ctx, who, setting.condition, setting.op === "clear");
    } else {
      const mark = ctx.get(who).marks.find(({ id }) => id === setting.mark) ?? refuse("markGone");
      const op = readOption(setting.op, "field.action", ["end", "pin", "unpin"]);
      if (op !== "end") ctx.editMark(who, mark, { pinned: op === "pin" || null });
      else if (isOngoing(mark)) {
        checkLoose(ctx, who, mark);
        checkRetakeable(ctx, who, mark);
        ctx.note(who, "ended", { power: mark.cause });
        endEffect(ctx, who, mark);
      } else {
        checkLoose(ctx, who, mark);
        removeMark(ctx, who, mark);
      }
    }
  },
};
