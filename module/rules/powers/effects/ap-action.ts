import { type Effect, formula, option, type Values } from "../../core/fields.ts";
import { isBlank, valueOf } from "../../core/formula.ts";
import { literalLabel, type Part } from "../../core/parts.ts";
import { recordOf } from "../../core/records.ts";
import type { EffectContext, Payload } from "../../engine/effect-context.ts";
import { RowContext } from "../../engine/row-context.ts";
import { type ApAction, rollAction } from "../../mechanics/ap/roll.ts";
import { type AttackHit, isConcealed } from "../../mechanics/checks/attack.ts";
import { coverPart } from "../../mechanics/map/cover.ts";
import { gapBetween } from "../../mechanics/map/reach.ts";
import { perceive } from "../../mechanics/senses/perception.ts";
import { ACTION_VALUES } from "../../model/ap/action-result.ts";
import { attributeOf, attributeScope } from "../../model/ap/attributes.ts";
import { ATTRIBUTES, SPHERE_IDS } from "../../model/ap/spheres.ts";
import { MANOEUVRES, multiAttackShifts } from "../../model/ap/tactics.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { resolveAgainstTarget } from "../runtime/against-target.ts";

/** What a roll on the Action and Result Tables adds to a roll's fields. An empty value is the sphere's attribute. */
export const ACTION_FIELDS = {
  sphere: option("sphere", SPHERE_IDS),
  av: formula(),
  ov: formula(),
  ev: formula(),
  rv: formula(),
  ovShift: formula(),
  rvShift: formula(),
};

export function actionOfEffect(
  ctx: RowContext,
  values: Values<typeof ACTION_FIELDS> & { readonly name: string },
  effectCtx: EffectContext,
  who: string,
  index: number,
): ApAction {
  const { user, target, cause, results } = effectCtx;
  const aimed = who !== target;
  const rival = aimed ? target : who === user ? undefined : user;
  const other = rival === undefined ? undefined : ctx.get(rival);
  Object.assign(results.variables, attributeScope(ctx.get(who), "roller"), attributeScope(other, "rival"));
  const parts = (given: string): Part[] | undefined => {
    const reads = (names: string): boolean => new RegExp(`\\b(${names})\\b`, "i").test(given);
    const attribute = ATTRIBUTES.find((id) => reads(`roller${id}|rival${id}`));
    const label = attribute ? `attribute.${attribute}` : reads("raps|incoming|pool") ? "part.raps" : cause;
    return isBlank(given)
      ? undefined
      : [[label, valueOf(given, { ...effectCtx.scope, ...results.variables })]];
  };
  return {
    ...{
      who,
      rival,
      aimed,
      sphere: values.sphere,
      label: isBlank(values.name) ? cause : literalLabel(values.name),
    },
    ...recordOf(ACTION_VALUES, (value) => parts(values[value])),
    ...{ ovShifts: parts(values.ovShift), rvShifts: parts(values.rvShift) },
    tactics: who === user ? effectCtx.use?.tactics : undefined,
    die: effectCtx.shared && who === user ? `action${index}` : undefined,
  };
}

/** An attack by the tables. It meets the same reactions as any other, and its effects follow if it earns RAPs. */
export function strikeByTables(
  ctx: RowContext,
  effectCtx: EffectContext,
  action: ApAction,
  melee: boolean,
  effects: readonly Effect[],
): boolean {
  const { target, area, scope, results } = effectCtx;
  const { circumstances = {} } = effectCtx.use ?? {};
  const { who, sphere, tactics, ovShifts = [], rvShifts = [] } = action;
  results.variables.raps = 0;
  if (sphere === "mental" && isImmune(ctx.get(target), "telepathy")) {
    ctx.secretNote(target, "immune", { to: "sphere.mental" });
    return false;
  }
  const sighted = sphere === "physical" && !area;
  const spread: Part = ["part.multiAttack", area ? 0 : multiAttackShifts(scope.targets ?? 1)];
  const [cover, bonus] = coverPart(ctx, who, target, "defense", { called: circumstances.cover });
  const prone = (one: string): number => Number(conditionSummary(ctx.get(one)).has("prone"));
  const footing: Part[] = [
    [cover, Number(bonus > 0)],
    ["condition.prone", melee ? prone(who) : 0],
    ["part.targetProne", prone(target) * ((gapBetween(ctx, who, target)?.close ?? melee) ? -1 : 1)],
  ];
  const type = effects.flatMap((effect) => (effect.kind === "damage" ? (effect.damageType ?? []) : []))[0];
  const roll = (): AttackHit | undefined => {
    const {
      success,
      raps,
      total: rolled,
    } = rollAction(ctx, {
      ...action,
      hit: { type: type?.toLowerCase(), melee },
      ovShifts: [...ovShifts, spread, ...(sighted ? footing : [])],
      rvShifts: [...rvShifts, spread],
    });
    const hit =
      success &&
      !(sighted && isConcealed(ctx, who, perceive(ctx, who, target, circumstances.concealment).missChance));
    ctx.row.result = hit ? "hit" : "miss";
    results.variables.raps = hit ? raps : 0;
    // Reactions that must beat an attack roll meet the dice and DEX.
    const answerable = sphere === "physical" && raps > 0;
    return hit ? { total: answerable ? rolled + attributeOf(ctx.get(who), "dex") : Infinity } : undefined;
  };
  const { trick } = MANOEUVRES[tactics?.manoeuvre ?? "none"];
  const payload: Payload = { effects: [{ kind: "group", when: "raps", effects }] };
  return (
    resolveAgainstTarget(ctx, effectCtx, payload, { who, melee, trick, roll }) && results.variables.raps > 0
  );
}
