import { checkRetakeable } from "../ap/retake.ts";
import { oneOf, whole } from "../../core/input.ts";
import { refuse } from "../../core/refusal.ts";
import { type ConditionMark, isRunning } from "../../model/marks/mark.ts";
import { end, removeMark } from "../../mechanics/marks/ongoing.ts";
import type { Play } from "../../engine/row-context.ts";
import { type Intended, type Procedure, titled } from "../../engine/procedure.ts";
import { afflict } from "../../mechanics/conditions/inflict.ts";
import { afflictionsOf } from "../../model/conditions/summary.ts";
import { conditionsOn, findCondition, impose, lowerTo } from "../../mechanics/conditions/marks.ts";
import { conditionOf, type Tree, TREE_IDS, TREES } from "../../model/conditions/table.ts";

/** A change made by hand, from the token HUD, the sheet or a macro. */
export type Setting =
  | { readonly op: "add" | "lower" | "clear"; readonly condition: string; readonly detail?: string }
  | { readonly op: "tier"; readonly tree: Tree; readonly tier: number }
  | { readonly op: "end" | "pin" | "unpin"; readonly mark: string };

export interface SettingIntent extends Intended {
  readonly type: "set";
  readonly setting: Setting;
}

const FOR_OWNERS: readonly Setting["op"][] = ["add", "lower", "clear", "tier", "end"];

function checkLoose(play: Play, mark: ConditionMark): void {
  if (mark.pinned && !mark.foreign) play.forbid("pinned", { condition: conditionOf(mark).label });
}

function refuseIfBrought(play: Play, who: string, condition: string): void {
  const [composite] = afflictionsOf(play.get(who)).causes(condition);
  if (composite) refuse("comesWith", { part: `condition.${condition}`, whole: conditionOf(composite).label });
}

function setTier(play: Play, who: string, tree: Tree, tier: number): void {
  const own = conditionsOn(play, who).filter((mark) => conditionOf(mark).tree === tree);
  const wanted = TREES[tree][tier - 1];
  if (wanted && tier > afflictionsOf(play.get(who)).tier(tree)) {
    // Stepping up replaces what was set by hand; a mark with a cause keeps its own end.
    const stepped = own.filter(({ cause, held, pinned }) => !cause && !held && !pinned);
    impose(play, who, wanted, { tree: true });
    for (const mark of stepped) removeMark(play, who, mark);
    return;
  }
  for (const mark of own.filter((held) => conditionOf(held).tier > tier)) {
    checkLoose(play, mark);
    lowerTo(play, who, mark, tree, tier);
  }
  if (!play.row.changes.length)
    for (const above of TREES[tree].slice(tier)) refuseIfBrought(play, who, above);
}

function takeOff(play: Play, who: string, typed: string, all: boolean): void {
  const { condition } = findCondition(play, typed);
  const marks = conditionsOn(play, who).filter((mark) => mark.condition === condition);
  if (!marks.length) refuseIfBrought(play, who, condition);
  for (const mark of all ? marks : marks.slice(-1)) {
    checkLoose(play, mark);
    removeMark(play, who, mark, all ? undefined : 1);
  }
}

export const setByHand: Procedure<SettingIntent> = {
  quiet: true,
  forGm: ({ setting }) => !FOR_OWNERS.includes(setting.op),
  heading: titled("title.conditions"),

  target(play, { setting }, who) {
    if (setting.op === "tier") {
      setTier(
        play,
        who,
        oneOf(setting.tree, "field.condition", TREE_IDS),
        whole(setting.tier, "field.tier", 0, 4),
      );
    } else if ("condition" in setting) {
      if (setting.op === "add") afflict(play, who, setting.condition, { detail: setting.detail });
      else takeOff(play, who, setting.condition, setting.op === "clear");
    } else {
      const mark = play.get(who).marks.find(({ id }) => id === setting.mark) ?? refuse("markGone");
      const op = oneOf(setting.op, "field.action", ["end", "pin", "unpin"]);
      if (op !== "end") play.edit(who, mark, { pinned: op === "pin" || null });
      else if (isRunning(mark)) {
        if (mark.pinned) play.forbid("pinned", { condition: mark.cause });
        checkRetakeable(play, who, mark);
        play.note(who, "ended", { power: mark.cause });
        end(play, who, mark);
      } else {
        checkLoose(play, mark);
        removeMark(play, who, mark);
      }
    }
  },
};
