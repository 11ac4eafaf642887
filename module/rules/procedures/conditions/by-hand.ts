import { readInteger, readOption } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { inflict } from "../../mechanics/conditions/inflict.ts";
import { addCondition, conditionMarksOn, findCondition, lowerTo } from "../../mechanics/conditions/marks.ts";
import { endEffect, removeMark } from "../../mechanics/marks/ongoing.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { conditionOf, type Tree, TREE_IDS, TREES } from "../../model/conditions/table.ts";
import { type ConditionMark, isOngoing } from "../../model/marks/mark.ts";
import { checkRetakeable } from "../ap/retake.ts";

/** A change made by hand, from the token HUD, the sheet or a macro. */
export type ConditionEdit =
  | { readonly op: "add" | "lower" | "clear"; readonly condition: string; readonly detail?: string }
  | { readonly op: "tier"; readonly tree: Tree; readonly tier: number }
  | { readonly op: "end" | "pin" | "unpin"; readonly mark: string };

export interface SettingIntent extends BaseIntent {
  readonly type: "set";
  readonly setting: ConditionEdit;
}

const FOR_OWNERS: readonly ConditionEdit["op"][] = ["add", "lower", "clear", "tier", "end"];

function checkLoose(ctx: RowContext, mark: ConditionMark): void {
  if (mark.pinned && !mark.foreign) ctx.forbid("pinned", { condition: conditionOf(mark).label });
}

function refuseIfBrought(ctx: RowContext, who: string, condition: string): void {
  const [composite] = conditionSummary(ctx.get(who)).causes(condition);
  if (composite) refuse("comesWith", { part: `condition.${condition}`, whole: conditionOf(composite).label });
}

function setTier(ctx: RowContext, who: string, tree: Tree, tier: number): void {
  const own = conditionMarksOn(ctx, who).filter((mark) => conditionOf(mark).tree === tree);
  const wanted = TREES[tree][tier - 1];
  if (wanted && tier > conditionSummary(ctx.get(who)).tier(tree)) {
    // Stepping up replaces what was set by hand; a mark with a cause keeps its own end.
    const stepped = own.filter(({ cause, held, pinned }) => !cause && !held && !pinned);
    addCondition(ctx, who, wanted, { tree: true });
    for (const mark of stepped) removeMark(ctx, who, mark);
    return;
  }
  for (const mark of own.filter((held) => conditionOf(held).tier > tier)) {
    checkLoose(ctx, mark);
    lowerTo(ctx, who, mark, tree, tier);
  }
  if (!ctx.row.changes.length) for (const above of TREES[tree].slice(tier)) refuseIfBrought(ctx, who, above);
}

function takeOff(ctx: RowContext, who: string, typed: string, all: boolean): void {
  const { condition } = findCondition(ctx, typed);
  const marks = conditionMarksOn(ctx, who).filter((mark) => mark.condition === condition);
  if (!marks.length) refuseIfBrought(ctx, who, condition);
  for (const mark of all ? marks : marks.slice(-1)) {
    checkLoose(ctx, mark);
    removeMark(ctx, who, mark, all ? undefined : 1);
  }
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
      if (setting.op === "add") inflict(ctx, who, setting.condition, { detail: setting.detail });
      else takeOff(ctx, who, setting.condition, setting.op === "clear");
    } else {
      const mark = ctx.get(who).marks.find(({ id }) => id === setting.mark) ?? refuse("markGone");
      const op = readOption(setting.op, "field.action", ["end", "pin", "unpin"]);
      if (op !== "end") ctx.editMark(who, mark, { pinned: op === "pin" || null });
      else if (isOngoing(mark)) {
        if (mark.pinned) ctx.forbid("pinned", { condition: mark.cause });
        checkRetakeable(ctx, who, mark);
        ctx.note(who, "ended", { power: mark.cause });
        endEffect(ctx, who, mark);
      } else {
        checkLoose(ctx, mark);
        removeMark(ctx, who, mark);
      }
    }
  },
};
