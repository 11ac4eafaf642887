import { SAVES, type Save } from "../../model/characters/traits.ts";
import { readDc } from "../../mechanics/checks/attempt.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { findId, oneOf, whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Label } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import { always, type Intended, type Procedure } from "../../engine/procedure.ts";
import { afflict } from "../../mechanics/conditions/inflict.ts";
import { findCondition } from "../../mechanics/conditions/marks.ts";
import { conditionOf, isInjury, TREE_IDS } from "../../model/conditions/table.ts";

/** A GM's attack from nowhere in particular, such as gas or a shockwave. */
export interface ImposeIntent extends Intended {
  readonly type: "impose";
  /** A condition or a tree. */
  readonly what: string;
  readonly save?: Save;
  readonly dc?: number;
  readonly rounds?: number;
  readonly stacks?: number;
  readonly detail?: string;
  readonly attackRank?: number;
  readonly direction?: number;
}

const HIGHEST_RANK = 30;

function labelOf(play: Play, what: string): Label {
  const tree = findId(what, TREE_IDS);
  return tree ? `condition.${tree}` : conditionOf(findCondition(play, what)).label;
}

export const imposeByGm: Procedure<ImposeIntent> = {
  forGm: always,
  confirmable: true,

  settle(_play, intent) {
    if (!intent.targets.length) refuse("nobody");
    const save = intent.save && oneOf(intent.save, "field.save", SAVES);
    return {
      ...intent,
      save,
      dc: readDc(intent.dc) ?? (save && refuse("noDc")),
      rounds: whole(intent.rounds ?? 0, "field.rounds", 0, LIMITS.amount) || undefined,
      stacks: whole(intent.stacks ?? 1, "field.stacks", 1, LIMITS.bonus),
      attackRank: whole(intent.attackRank ?? 0, "field.attackRank", 0, HIGHEST_RANK),
      direction: whole(intent.direction ?? 0, "field.direction", -360, 360),
    };
  },

  heading: (play, { what }) => ({ title: labelOf(play, what) }),

  target(play, { what, save, dc, rounds, stacks, detail, attackRank, direction }, who) {
    const verdict =
      save &&
      rollSave(play, who, save, { dc, dcOf: GM_ONLY, against: isInjury(what) ? "injury" : undefined });
    if (verdict) play.row.result = verdict.success ? "saved" : "failed";
    if (!verdict?.success)
      afflict(play, who, what, { save, dc, verdict, rounds, stacks, detail, attackRank, direction });
  },
};
