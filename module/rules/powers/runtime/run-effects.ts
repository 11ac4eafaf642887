import { checkFormulas, type Effect, readFields } from "../../core/fields.ts";
import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { readOption } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { keysOf } from "../../core/records.ts";
import { refuse } from "../../core/refusal.ts";
import { type EffectContext, partyOf } from "../../engine/effect-context.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { livingAmong } from "../../mechanics/map/bodies.ts";
import { tokensIn } from "../../model/map/area.ts";
import { centreOf } from "../../model/map/map.ts";
import { bestowEffect } from "../effects/bestow.ts";
import { blockEffect, type RUN_BLOCK_FIELDS } from "../effects/block.ts";
import { type CONDITION_FIELDS, conditionEffect } from "../effects/condition.ts";
import { type CONTROL_FIELDS, controlEffect } from "../effects/control.ts";
import { type COUNT_FIELDS, countEffect } from "../effects/count.ts";
import { type DAMAGE_FIELDS, damageEffect } from "../effects/damage.ts";
import { type DRAIN_FIELDS, drainEffect } from "../effects/drain.ts";
import { type GEAR_FIELDS, gearEffect } from "../effects/gear.ts";
import { type GRANT_FIELDS, grantEffect } from "../effects/grant.ts";
import { type GROUP_FIELDS, groupEffect } from "../effects/group.ts";
import { type IF_FIELDS, ifEffect } from "../effects/if.ts";
import { type INVOKE_FIELDS, invokeEffect } from "../effects/invoke.ts";
import { type MODIFIER_FIELDS, modifierEffect } from "../effects/modifier.ts";
import { type MOVE_FIELDS, moveEffect } from "../effects/move.ts";
import { type NEGATE_FIELDS, negateEffect } from "../effects/negate.ts";
import { type OBJECT_FIELDS, objectEffect } from "../effects/object.ts";
import { type PATCH_FIELDS, patchEffect } from "../effects/patch.ts";
import { type POOL_FIELDS, poolEffect } from "../effects/pool.ts";
import { type RESOURCE_FIELDS, resourceEffect } from "../effects/resource.ts";
import { type ROLL_FIELDS, rollEffect } from "../effects/roll.ts";
import { type SCAN_FIELDS, scanEffect } from "../effects/scan.ts";
import { type STRIKE_FIELDS, strikeEffect } from "../effects/strike.ts";
import { summonEffect } from "../effects/summon.ts";
import { type TELL_FIELDS, tellEffect } from "../effects/tell.ts";
import { type TRIGGER_FIELDS, triggerEffect } from "../effects/trigger.ts";
import { type TURN_FIELDS, turnEffect } from "../effects/turn.ts";
import { type ZONE_FIELDS, zoneEffect } from "../effects/zone.ts";
import { actsOnTarget, commonFieldsOf, passesThrough } from "./affecting.ts";
import { COMMON_FIELDS, type EffectKind } from "./effect-kind.ts";
import { targetVariables } from "./target-variables.ts";

export const EFFECT_KINDS = {
  damage: damageEffect,
  resource: resourceEffect,
  condition: conditionEffect,
  modifier: modifierEffect,
  drain: drainEffect,
  pool: poolEffect,
  grant: grantEffect,
  move: moveEffect,
  turn: turnEffect,
  zone: zoneEffect,
  summon: summonEffect,
  roll: rollEffect,
  trigger: triggerEffect,
  strike: strikeEffect,
  negate: negateEffect,
  invoke: invokeEffect,
  bestow: bestowEffect,
  gear: gearEffect,
  object: objectEffect,
  patch: patchEffect,
  tell: tellEffect,
  scan: scanEffect,
  count: countEffect,
  if: ifEffect,
  block: blockEffect,
  group: groupEffect,
  control: controlEffect,
} as const;

type Common = typeof COMMON_FIELDS;

declare module "../../core/fields.ts" {
  interface EffectFields {
    damage: typeof DAMAGE_FIELDS & Common;
    resource: typeof RESOURCE_FIELDS & Common;
    condition: typeof CONDITION_FIELDS & Common;
    modifier: typeof MODIFIER_FIELDS & Common;
    drain: typeof DRAIN_FIELDS & Common;
    pool: typeof POOL_FIELDS & Common;
    grant: typeof GRANT_FIELDS & Common;
    move: typeof MOVE_FIELDS & Common;
    turn: typeof TURN_FIELDS & Common;
    zone: typeof ZONE_FIELDS & Common;
    summon: typeof summonEffect.fields;
    roll: typeof ROLL_FIELDS & Common;
    trigger: typeof TRIGGER_FIELDS & Common;
    strike: typeof STRIKE_FIELDS & Common;
    negate: typeof NEGATE_FIELDS & Common;
    invoke: typeof INVOKE_FIELDS & Common;
    bestow: typeof bestowEffect.fields;
    gear: typeof GEAR_FIELDS & Common;
    object: typeof OBJECT_FIELDS & Common;
    patch: typeof PATCH_FIELDS & Common;
    tell: typeof TELL_FIELDS & Common;
    scan: typeof SCAN_FIELDS & Common;
    count: typeof COUNT_FIELDS & Common;
    if: typeof IF_FIELDS & Common;
    block: typeof RUN_BLOCK_FIELDS & Common;
    group: typeof GROUP_FIELDS & Common;
    control: typeof CONTROL_FIELDS & Common;
  }
}

export const KIND_IDS = keysOf(EFFECT_KINDS);

export const kindOf = (effect: Effect | null): EffectKind =>
  EFFECT_KINDS[readOption(effect?.kind, "field.kind", KIND_IDS)];

export const isPassive = (effect: Effect | null): boolean =>
  typeof effect === "object" && effect !== null && "passive" in effect && effect.passive === true;

export function applies(effect: Effect, scope: Scope): boolean {
  const { when } = commonFieldsOf(effect);
  return isBlank(when) || valueOf(when, scope) !== 0;
}

/** The context as it stands for one effect, on each of those that it reaches. A radius spares a construct at its middle. */
function contextsFor(ctx: RowContext, effect: Effect, effectCtx: EffectContext): EffectContext[] {
  const { to, radius } = commonFieldsOf(effect);
  const { state } = ctx;
  const who = partyOf(effectCtx, to);
  const aimed = effectCtx.aimed ?? effectCtx.target;
  const size = valueOf(radius, effectCtx.scope);
  const token = size ? state.tokensOf(who)[0] : undefined;
  const centre = token && centreOf(token);
  if (!state.character(who)) return [];
  if (!centre || !state.map)
    return [who === effectCtx.target ? effectCtx : { ...effectCtx, target: who, aimed, resisted: undefined }];
  const area = { ...centre, direction: 0, shape: "circle", size, spread: 0 } as const;
  return livingAmong(ctx, tokensIn(state.map, area))
    .filter((one) => !(one === who && ctx.get(one).build.construct))
    .map((target) => ({
      ...effectCtx,
      target,
      aimed,
      area,
      scope: { ...effectCtx.scope, ...targetVariables(ctx, effectCtx.user, target) },
    }));
}

const withResults = (effectCtx: EffectContext): EffectContext => ({
  ...effectCtx,
  scope: { ...effectCtx.scope, ...effectCtx.results.variables },
});

export function runEffects(ctx: RowContext, effects: readonly Effect[], given: EffectContext): void {
  effects.forEach((effect, index) => {
    const kind = kindOf(effect);
    const effectCtx = withResults(given);
    // A save or a force field spares the target, and stops nothing that is meant for someone else.
    const spared =
      (effectCtx.resisted?.verdict.success ?? false) ||
      (effectCtx.results.blocked && kind !== negateEffect && kind !== tellEffect);
    const stopped = spared && (effect.to ?? "target") === "target" && !effect.regardless;
    if (isPassive(effect) || (stopped && !kind.outlastsSave) || !applies(effect, effectCtx.scope)) return;
    for (const one of contextsFor(ctx, effect, effectCtx)) {
      ctx.countSteps();
      if (actsOnTarget(effect) && effect.kind !== "damage" && passesThrough(ctx, one, effects)) continue;
      kind.run(ctx, effect, one, index);
    }
  });
}

/** The user's side of a power that reaches others: what is done once, whatever the number of targets. */
export function openEffects(ctx: RowContext, effects: readonly Effect[], given: EffectContext): void {
  for (const [index, effect] of effects.entries()) {
    if (isForUser(effect)) runEffects(ctx, [effect], { ...given, shared: false });
    else {
      const effectCtx = withResults(given);
      if (applies(effect, effectCtx.scope)) kindOf(effect).open?.(ctx, effect, effectCtx, index);
    }
  }
}

/** One with a `versus` needs each target, so it stays with them. */
export const isForUser = (effect: Effect): boolean =>
  effect.to === "user" &&
  !("versus" in effect && effect.versus === "target") &&
  !(effect.kind === "trigger" && effect.on === "swayed");

/** Refuses the first thing in a list of effects that could not be played. */
export function checkEffects(effects: readonly Effect[], scope: Scope, depth = 1): void {
  if (effects.length && depth > LIMITS.effectNesting) refuse("effectNesting", { max: LIMITS.effectNesting });
  if (effects.length > LIMITS.effects) refuse("effectCount", { max: LIMITS.effects });
  for (const effect of effects) {
    const kind = kindOf(effect);
    const values = readFields(kind.fields, effect);
    // One that is still here is nested in another effect, and does nothing.
    if (kind !== patchEffect) checkFormulas(kind.fields, values, scope);
    kind.check(effect);
    for (const value of Object.values(values))
      if (typeof value === "object") checkEffects(value, scope, depth + 1);
  }
}
