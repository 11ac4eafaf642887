import { findId, readInteger, readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Label } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { always, type BaseIntent, type Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { readDc } from "../../mechanics/checks/attempt.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { inflict } from "../../mechanics/conditions/inflict.ts";
import { findCondition } from "../../mechanics/conditions/marks.ts";
import { automaticSave } from "../../mechanics/creatures/resisting.ts";
import { type Save, SAVES } from "../../model/characters/traits.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { conditionOf, isInjury, TREE_IDS } from "../../model/conditions/table.ts";

/** A GM's attack from nowhere in particular, such as gas or a shockwave. */
export interface ImposeIntent extends BaseIntent {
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

function labelOf(ctx: RowContext, what: string): Label {
  const tree = findId(what, TREE_IDS);
  return tree ? `condition.${tree}` : conditionOf(findCondition(ctx, what)).label;
}

export const imposeByGm: Procedure<ImposeIntent> = {
  forGm: always,
  confirmable: true,

  validate(_ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const save = intent.save && readOption(intent.save, "field.save", SAVES);
    return {
      ...intent,
      save,
      dc: readDc(intent.dc) ?? (save && refuse("noDc")),
      rounds: readInteger(intent.rounds ?? 0, "field.rounds", 0, LIMITS.amount) || undefined,
      stacks: readInteger(intent.stacks ?? 1, "field.stacks", 1, LIMITS.bonus),
      attackRank: readInteger(intent.attackRank ?? 0, "field.attackRank", 0, HIGHEST_RANK),
      direction: readInteger(intent.direction ?? 0, "field.direction", -360, 360),
    };
  },

  heading: (ctx, { what }) => ({ title: labelOf(ctx, what) }),

  target(ctx, { what, save, dc, rounds, stacks, detail, attackRank, direction }, who) {
    const verdict =
      save &&
      (automaticSave(ctx, who, save, false) ??
        rollSave(ctx, who, save, { dc, dcOf: GM_ONLY, against: isInjury(what) ? "injury" : undefined }));
    if (verdict) ctx.row.result = verdict.success ? "saved" : "failed";
    if (!verdict?.success)
      inflict(ctx, who, what, { save, dc, verdict, rounds, stacks, detail, attackRank, direction });
  },
};
