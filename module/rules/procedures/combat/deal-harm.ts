import { amountOf, isBlank } from "../../core/formula.ts";
import { readOption } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import { type BaseIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { readDc } from "../../mechanics/checks/attempt.ts";
import { rollSave } from "../../mechanics/checks/roll.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { harm } from "../../mechanics/harm/harm.ts";
import { type Save, SAVES } from "../../model/characters/traits.ts";
import { GM_ONLY } from "../../model/checks/check.ts";
import { damageTypesIn } from "../../model/harm/damage-types.ts";

/** Damage with no attack behind it: a fall, a trap, a macro. */
export interface HarmIntent extends BaseIntent {
  readonly type: "harm";
  /** A number or dice, rolled once for all the targets. */
  readonly amount: string;
  readonly lethal: boolean;
  readonly critical?: boolean;
  /** An ordinary blow when left out. */
  readonly damageType?: string;
  readonly save?: Save;
  readonly dc?: number;
  /** What a save does. It halves the damage when left out. */
  readonly onSave?: (typeof SAVE_RESULTS)[number];
}

export const SAVE_RESULTS = ["half", "negates"] as const;

export const dealHarm: Procedure<HarmIntent> = {
  validate(_ctx, intent) {
    if (!intent.targets.length) refuse("nobody");
    const { dice, flat } = amountOf(intent.amount, {});
    if (isBlank(intent.amount) || (!dice.length && flat < 0))
      refuse("badAmount", { value: literalLabel(intent.amount) });
    const save = intent.save && readOption(intent.save, "field.save", SAVES);
    return {
      ...intent,
      save,
      damageType: damageTypesIn(intent.damageType ?? "").join(", ") || undefined,
      dc: save && (readDc(intent.dc) ?? refuse("noDc")),
      onSave: save && readOption(intent.onSave ?? "half", "field.onSave", SAVE_RESULTS),
    };
  },

  heading: titled("title.harm"),

  target(ctx, { amount: formula, lethal, critical, damageType: type = "physical", save, dc, onSave }, who) {
    const amount = Math.max(0, ctx.rollAmount("damage", amountOf(formula, {}), { label: "part.damage" }));
    const saves = save !== undefined && !isDead(ctx.get(who));
    const saved =
      saves &&
      rollSave(ctx, who, save, { dc, dcOf: GM_ONLY, against: "damage", tags: damageTypesIn(type) }).success;
    if (saves) ctx.row.result = saved ? "saved" : "failed";
    if (!saved || onSave === "half")
      harm(ctx, who, {
        amount,
        lethal,
        critical,
        type,
        halved: saved,
        evadable: save === "reflex" && onSave === "half",
      });
  },
};
