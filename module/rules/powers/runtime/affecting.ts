import { type Effect, effectReader } from "../../core/fields.ts";
import { variablesIn } from "../../core/formula-names.ts";
import { isBlank, type Scope, usingScope } from "../../core/formula.ts";
import { findId } from "../../core/input.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isOutOfPhase } from "../../mechanics/harm/phase.ts";
import { SPECIAL_EFFECT_RULES } from "../../model/gear/special-effects.ts";
import type { DamageKind, Origin } from "../../model/harm/hit.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { isMet } from "../../model/powers/choices.ts";
import { effectsIn } from "../../model/powers/effect-lists.ts";
import { findPower, type Power } from "../../model/powers/power.ts";
import { COMMON_FIELDS } from "./effect-kind.ts";
import { RESULT_VARIABLES } from "./variables.ts";

export const commonFieldsOf = effectReader(COMMON_FIELDS);

/** The kinds that do something to their target. The rest only look, tell, choose or dispel. */
const ACTING: readonly string[] = [
  "damage",
  "resource",
  "condition",
  "modifier",
  "drain",
  "pool",
  "grant",
  "move",
  "summon",
  "trigger",
  "bestow",
  "gear",
  "control",
];

export const actsOnTarget = ({ kind }: Effect): boolean => ACTING.includes(kind);

/** Whether an effect could still run. A condition that reads the results of earlier effects might yet be met. */
export function mayApply(effect: Effect, scope: Scope): boolean {
  const { when } = commonFieldsOf(effect);
  return variablesIn(when).some((name) => RESULT_VARIABLES.has(name)) || isMet(when, scope);
}

/** The power that left a mark, as its maker now has it. */
export const powerBehind = (
  ctx: RowContext,
  maker: string,
  { power }: Pick<OngoingEffect, "power">,
): Power | undefined => {
  const character = ctx.state.character(maker);
  return character && findPower(character.build, power?.id);
};

/** What comes from a construct or a trigger comes from its bearer, whoever made that. */
export function originOf(ctx: RowContext, effectCtx: EffectContext, damageTypes: readonly string[]): Origin {
  const { user, target } = effectCtx;
  return {
    from: target === user ? user : partyOf(effectCtx, "bearer"),
    sorts: () => sortsOf(ctx, effectCtx, damageTypes),
  };
}

function sortsOf(
  ctx: RowContext,
  { user, markFields = {}, use, hit }: EffectContext,
  damageTypes: readonly string[],
): DamageKind[] {
  const power = powerBehind(ctx, user, markFields);
  const magic = power && SPECIAL_EFFECT_RULES[power.specialEffect].sorcery ? ["magic"] : [];
  const materials = [
    ...magic,
    ...(power ? [power.specialEffect] : []),
    ...(use?.material?.split(",") ?? []),
  ].filter((one) => !isBlank(one));
  // A material says nothing of whether damage is physical, so it joins the type rather than standing alone.
  return (damageTypes.length ? damageTypes : [""]).flatMap((type) =>
    [type, ...materials.map((material) => `${type}, ${material.trim()}`)].map((one) => ({
      type: one.trim().toLowerCase(),
      melee: hit?.melee,
    })),
  );
}

/** What `using(name)` finds of an attack: its types of damage, its materials, and whether it is magic. */
export function harmScope(ctx: RowContext, effectCtx: EffectContext, effects: readonly Effect[] = []): Scope {
  const types = effectsIn(effects, (effect) => mayApply(effect, effectCtx.scope)).flatMap((effect) =>
    effect.kind === "damage" ? (effect.damageType ?? "") : [],
  );
  const names = sortsOf(ctx, effectCtx, types).flatMap(({ type = "" }) => type.split(","));
  return usingScope(...names.flatMap((name) => [name.trim(), name.trim().split(" ").at(-1)]));
}

/** Whether effects pass through their target, which the card then says. Mental and mystical APs pay no heed to phase. */
export function passesThrough(
  ctx: RowContext,
  effectCtx: EffectContext,
  effects: readonly Effect[],
): boolean {
  const { user, target, scope, markFields = {}, reached } = effectCtx;
  if (reached === target || target === user) return false;
  if (!isOutOfPhase(ctx, target, { from: partyOf(effectCtx, "bearer"), sorts: () => [] })) return false;
  const active = effectsIn(effects, (effect) => mayApply(effect, scope) && effect.to !== "user");
  const damage = active.filter((effect) => effect.kind === "damage");
  const power = powerBehind(ctx, user, markFields);
  const ofTheMind =
    (power?.ap !== undefined && power.mental) ||
    damage.some(({ sphere }) => findId(sphere, ["mental", "mystical"]));
  const origin = originOf(
    ctx,
    effectCtx,
    damage.map(({ damageType = "" }) => damageType),
  );
  if (ofTheMind || !active.some(actsOnTarget) || !isOutOfPhase(ctx, target, origin)) return false;
  if (ctx.isFirst(`outOfPhase:${target}`)) ctx.note(target, "outOfPhase");
  return true;
}
