import { diceFormula, effectList, flag, formula, option, text, type Values } from "../../core/fields.ts";
import { amountOf, isBlank, valueOf } from "../../core/formula.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel, literalText, total } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import { type EffectContext, PARTIES, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isUnableToRoll } from "../../mechanics/actions/can-act.ts";
import { rollAction } from "../../mechanics/ap/roll.ts";
import { rollD20 as rollCheck } from "../../mechanics/checks/roll.ts";
import { isPhysicalNeed } from "../../model/actions/action.ts";
import { SAVES } from "../../model/characters/traits.ts";
import type { AttackProfile } from "../../model/checks/attack-profile.ts";
import type { Check, Verdict } from "../../model/checks/check.ts";
import { checkOf, isUntrained, traitOf } from "../../model/checks/rollable.ts";
import { attackIn, resolveAgainstTarget } from "../runtime/against-target.ts";
import { effectKind } from "../runtime/effect-kind.ts";
import { resist, telepathyOf } from "../runtime/saving.ts";
import { ACTION_FIELDS, actionOfEffect, strikeByTables } from "./ap-action.ts";

export const ROLL_FIELDS = {
  type: option("rollType", ["save", "check", "opposed", "attack", "random", "action", "strike"]),
  by: option("party", PARTIES),
  save: option("save", SAVES),
  trait: text(),
  bonus: formula(),
  dc: diceFormula("dc"),
  userTrait: text(),
  userBonus: formula(),
  touch: flag(),
  melee: flag(),
  threat: formula(),
  increment: formula(),
  freeIncrements: formula(),
  ignoresCover: formula(),
  ignoresArmor: formula(),
  ...ACTION_FIELDS,
  dice: diceFormula("1d20"),
  times: formula("1"),
  name: text(),
  failure: effectList(),
  success: effectList(),
};

type Roll = Values<typeof ROLL_FIELDS>;

/** The best of a list of traits or, with none, a power check on its bonus alone. */
function checkBy(
  ctx: RowContext,
  who: string,
  traits: string,
  bonus: string,
  { name }: Roll,
  effectCtx: EffectContext,
): Check {
  const [best] = traits
    .split(",")
    .filter((typed) => !isBlank(typed))
    .map((typed) => traitOf(ctx.get(who), typed))
    .sort((a, b) => Number(isUntrained(a)) - Number(isUntrained(b)) || total(b.parts) - total(a.parts));
  const check: Check = best
    ? checkOf(who, best)
    : {
        who,
        kind: "power",
        name: "check",
        label: isBlank(name) ? "roll.power" : literalLabel(name),
        parts: [],
      };
  check.parts.push([effectCtx.cause, valueOf(bonus, effectCtx.scope)]);
  // A check of the mind resists as a save does, awake or not.
  const unable = best?.needs.some(isPhysicalNeed) && isUnableToRoll(ctx, who, best);
  return {
    ...check,
    ...(unable && { impotent: true }),
    tags: [literalText(effectCtx.cause) ?? effectCtx.cause],
    withPower: who === effectCtx.user && !best,
    telepathy: telepathyOf(effectCtx, who),
  };
}

/** One who cannot make the check puts up no contest. */
const totalToBeat = (ctx: RowContext, check: Check): number =>
  check.impotent ? 0 : rollCheck(ctx, check).total;

function decide(
  ctx: RowContext,
  values: Roll,
  effectCtx: EffectContext,
): { verdict: Verdict; resisted?: EffectContext["resisted"] } {
  const who = partyOf(effectCtx, values.by);
  const { user, scope } = effectCtx;
  const rival = values.type === "opposed" ? (who === user ? partyOf(effectCtx, "other") : user) : undefined;
  // An opposed roll has to be met, so the one resisting wins a tie.
  const dc = rival
    ? totalToBeat(ctx, checkBy(ctx, rival, values.userTrait, values.userBonus, values, effectCtx))
    : ctx.rollAmount(ctx.uniqueName("dc"), amountOf(values.dc, scope));
  if (rival) effectCtx.results.variables.result = dc;
  if (values.type !== "check" && isBlank(values.trait) && (values.type === "save" || isBlank(values.bonus))) {
    const resisted = resist(
      ctx,
      { ...effectCtx, target: who },
      { effects: values.failure, save: { save: values.save, dc } },
      valueOf(values.bonus, scope),
    );
    return { verdict: resisted.verdict, resisted };
  }
  const check = checkBy(ctx, who, values.trait, values.bonus, values, effectCtx);
  // A check against no DC only sets the number that others must beat.
  if (!rival && dc <= 0) return { verdict: { ...rollCheck(ctx, check), success: true } };
  // The one acting rolls in the open. Anyone else's total is as secret as their sheet.
  const dcOf = rival === undefined ? user : rival === ctx.card.actor ? undefined : rival;
  return { verdict: rollCheck(ctx, { ...check, dc, dcOf }) };
}

function profileOfRoll(values: Roll, { cause, scope, markFields, firing }: EffectContext): AttackProfile {
  return {
    base: [[cause, valueOf(values.bonus, scope)]],
    melee: values.melee,
    touch: values.touch,
    ...recordOf(["increment", "freeIncrements", "ignoresArmor", "ignoresCover", "threat"], (field) =>
      valueOf(values[field], scope),
    ),
    unmanned: firing !== undefined && markFields?.inside !== undefined,
  };
}

function rollOnce(ctx: RowContext, values: Roll, effectCtx: EffectContext, index: number): void {
  const { runEffects } = ctx.rules;
  const { type, failure, success } = values;
  const inner: EffectContext = { ...effectCtx, resisted: undefined, shared: false };
  if (type === "random") {
    const label = isBlank(values.name) ? "rollType.random" : literalLabel(values.name);
    effectCtx.results.variables.result = ctx.rollAmount(
      ctx.uniqueName("random"),
      amountOf(values.dice, effectCtx.scope),
      {
        label,
      },
    );
    runEffects(ctx, success, inner);
  } else if (type === "action") {
    const { raps } = rollAction(
      ctx,
      actionOfEffect(ctx, values, effectCtx, partyOf(effectCtx, values.by), index),
    );
    effectCtx.results.variables.raps = raps;
    runEffects(ctx, raps ? success : failure, inner);
  } else if (type === "strike") {
    const action = actionOfEffect(ctx, values, effectCtx, partyOf(effectCtx, "bearer"), index);
    if (!strikeByTables(ctx, inner, action, values.melee, success)) runEffects(ctx, failure, inner);
  } else if (type === "attack") {
    if (
      !resolveAgainstTarget(
        ctx,
        inner,
        { effects: success },
        attackIn(effectCtx, profileOfRoll(values, effectCtx)),
      )
    )
      runEffects(ctx, failure, inner);
  } else {
    const { verdict, resisted } = decide(ctx, values, effectCtx);
    Object.assign(effectCtx.results.variables, {
      margin: Math.abs(verdict.margin),
      natural: verdict.natural ?? 0,
      check: verdict.total,
    });
    // After a made save, damage in the list of failures may still deal its half.
    if (!verdict.success || (resisted && type === "save")) runEffects(ctx, failure, { ...inner, resisted });
    if (verdict.success) runEffects(ctx, success, inner);
  }
}

export const rollEffect = effectKind({
  fields: ROLL_FIELDS,
  run(ctx, values, effectCtx, index) {
    const times = Math.min(LIMITS.effects, valueOf(values.times, effectCtx.scope));
    for (let nth = 0; nth < times; nth += 1)
      rollOnce(ctx, values, nth ? { ...effectCtx, shared: false } : effectCtx, index);
  },
});
