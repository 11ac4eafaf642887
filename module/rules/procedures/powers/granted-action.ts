import { usingScope } from "../../core/formula.ts";
import { readOption } from "../../core/input.ts";
import { isVeiled, literalText, type Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { whyCannotAct } from "../../mechanics/actions/can-act.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { readCircumstances } from "../../mechanics/checks/attack.ts";
import { isDead } from "../../mechanics/conditions/marks.ts";
import { supplyFor } from "../../mechanics/energy/paying.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes } from "../../mechanics/positions/charge.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import { isGranted } from "../../model/characters/grants.ts";
import type { Circumstances } from "../../model/checks/circumstances.ts";
import type { ArmedTrigger } from "../../model/marks/mark.ts";
import {
  isReady,
  payerOf,
  runTrigger,
  triggerContext,
  triggerCost,
  triggerLabel,
} from "../../powers/runtime/events.ts";
import { activityOfTrigger, actorOfTrigger, isAttackAction } from "../../powers/runtime/trigger-use.ts";
import { iterativeAttacks, iterativePart } from "../combat/weapons/full-attack.ts";

/** An action that a running power offers its bearer: to strike with it, escape from it, or keep it going. */
export interface DirectIntent extends ActorIntent, Circumstances {
  /** For a weapon that a power makes. Left out, it is one blow. */
  readonly mode?: (typeof WIELDED_MODES)[number];
  readonly type: "direct";
  readonly mark: string;
  /** Its place among the mark's triggers. */
  readonly index: number;
}

export const WIELDED_MODES = ["full", "charge"] as const;

export function armedTriggerOf(
  ctx: RowContext,
  { actor: bearer, mark: id, index }: DirectIntent,
): ArmedTrigger {
  const mark = effectsInForce(ctx.get(bearer)).find((held) => held.id === id);
  const trigger = mark?.triggers?.[index];
  return mark && trigger?.on === "action" ? { bearer, mark, trigger } : refuse("markGone");
}

export const direct: Procedure<DirectIntent> = {
  confirmable: true,

  validate(ctx, intent) {
    const armed = armedTriggerOf(ctx, intent);
    const { range, wielded } = armed.trigger;
    const mode = intent.mode && readOption(intent.mode, "field.action", WIELDED_MODES);
    if (mode && !wielded) refuse("notWielded", { power: triggerLabel(armed) });
    if (range === undefined) return { ...intent, targets: [] };
    if (intent.targets.length > 1)
      refuse("tooManyTargets", { power: triggerLabel(armed), most: 1, given: intent.targets.length });
    const phases = isGranted(ctx.get(intent.actor), "incorporeal") && !isAttackAction(armed.trigger);
    checkReach(
      ctx,
      intent.actor,
      intent.targets,
      mode === "charge" ? Infinity : range <= 5 ? "touch" : range,
      phases,
    );
    return { ...intent, mode, ...readCircumstances(ctx, intent.actor, intent.targets, intent) };
  },

  doing(actor, { mark, index }) {
    const trigger = effectsInForce(actor).find(({ id }) => id === mark)?.triggers?.[index];
    const roll = trigger?.effects
      .filter((effect) => effect.kind === "roll")
      .find(({ type }) => type === "attack");
    // A directed attack is its maker's, and not its bearer's.
    return roll && !trigger?.directed ? { tags: ["attack", roll.melee ? "melee" : "ranged"] } : undefined;
  },

  heading(ctx, intent) {
    const armed = armedTriggerOf(ctx, intent);
    return {
      title: triggerLabel(armed),
      img: isVeiled(armed.mark.cause)
        ? undefined
        : (armed.mark.img ?? ctx.get(intent.actor).build.summoned?.img),
    };
  },

  // Everything happens on one row, since the action may well end the mark that it came from.
  open(ctx, intent) {
    if (!intent.targets.length) act(ctx, intent, intent.actor);
  },

  target: act,
};

function act(ctx: RowContext, intent: DirectIntent, target: string): void {
  const armed = armedTriggerOf(ctx, intent);
  const { bearer, trigger } = armed;
  const { mode } = intent;
  const contextWith = (...modifiers: Part[]): EffectContext => ({
    ...triggerContext(ctx, armed, { target }),
    use: { circumstances: intent, modifiers },
  });
  const effectCtx = contextWith();
  const payer = payerOf(ctx, effectCtx, bearer);
  const energy = triggerCost(trigger, effectCtx);
  const power = triggerLabel(armed);
  const { health } = ctx.get(payer).counters;
  if (!isReady(ctx, armed, effectCtx)) ctx.forbid("notNow", { power });
  if (!supplyFor(ctx.get(payer), armed.mark, energy))
    refuse(armed.mark.power?.source ? "noEnergy" : "tooLittleHealth", {
      name: ctx.nameOf(payer),
      power,
      energy,
      health,
    });
  const takes = mode === "charge" ? chargeTakes(ctx.get(bearer)) : mode ? "full" : (trigger.action ?? "free");
  takeAction(ctx, actorOfTrigger(ctx, armed), { ...activityOfTrigger(ctx, armed), ...(mode && { takes }) });
  ctx.note(bearer, "takes", { action: `action.${takes}` });
  if (mode === "charge" && !chargeAt(ctx, bearer, target, trigger.range)) return;
  runGrantedAction(ctx, armed, mode === "charge" ? contextWith(CHARGE_BONUS) : effectCtx);
  const canGoOn = (): boolean =>
    !isDead(ctx.get(target)) &&
    ctx.state.hasMark(armed.mark.id) &&
    !whyCannotAct(ctx.get(bearer), { needs: ["body"] }) &&
    supplyFor(ctx.get(payer), armed.mark, energy) !== undefined;
  const blows = mode === "full" ? iterativeAttacks(ctx.get(bearer)) : 1;
  for (let earlier = 1; earlier < blows && canGoOn(); earlier += 1)
    runGrantedAction(ctx, armed, contextWith(iterativePart(earlier)));
}

/** Plays the action, unless it is an attack and something on its bearer stops that. */
export function runGrantedAction(ctx: RowContext, armed: ArmedTrigger, effectCtx: EffectContext): void {
  const { bearer, mark, trigger } = armed;
  const variables = usingScope(literalText(mark.cause));
  if (!isAttackAction(trigger) || !ctx.rules.fireEvent(ctx, bearer, "attacking", { variables }))
    runTrigger(ctx, armed, effectCtx);
}
