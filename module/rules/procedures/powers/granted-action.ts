import { usingScope } from "../../core/formula.ts";
import { literalText } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { EffectContext } from "../../engine/effect-context.ts";
import type { ActorIntent, Procedure } from "../../engine/procedure.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { supplyFor } from "../../mechanics/energy/paying.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import { isGranted } from "../../model/characters/grants.ts";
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

/** An action that a running power offers its bearer: to strike with it, escape from it, or keep it going. */
export interface DirectIntent extends ActorIntent {
  readonly type: "direct";
  readonly mark: string;
  /** Its place among the mark's triggers. */
  readonly index: number;
}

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
    const { range } = armed.trigger;
    if (range === undefined) return { ...intent, targets: [] };
    if (intent.targets.length > 1)
      refuse("tooManyTargets", { power: triggerLabel(armed), most: 1, given: intent.targets.length });
    const phases = isGranted(ctx.get(intent.actor), "incorporeal") && !isAttackAction(armed.trigger);
    checkReach(ctx, intent.actor, intent.targets, range <= 5 ? "touch" : range, phases);
    return intent;
  },

  heading(ctx, intent) {
    const armed = armedTriggerOf(ctx, intent);
    return {
      title: triggerLabel(armed),
      img: armed.mark.img ?? ctx.get(intent.actor).build.summoned?.img,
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
  const effectCtx = triggerContext(ctx, armed, { target });
  const [payer, energy, power] = [
    payerOf(ctx, effectCtx, bearer),
    triggerCost(trigger, effectCtx),
    triggerLabel(armed),
  ];
  const { health } = ctx.get(payer).counters;
  if (!isReady(ctx, armed, effectCtx)) ctx.forbid("notNow", { power });
  if (!supplyFor(ctx.get(payer), armed.mark, energy))
    refuse(armed.mark.power?.source ? "noEnergy" : "tooLittleHealth", {
      name: ctx.nameOf(payer),
      power,
      energy,
      health,
    });
  const takes = trigger.action ?? "free";
  takeAction(ctx, actorOfTrigger(ctx, armed), activityOfTrigger(ctx, armed) ?? {});
  ctx.note(bearer, "takes", { action: `action.${takes}` });
  runGrantedAction(ctx, armed, effectCtx);
}

/** Plays the action, unless it is an attack and something on its bearer stops that. */
export function runGrantedAction(ctx: RowContext, armed: ArmedTrigger, effectCtx: EffectContext): void {
  const { bearer, mark, trigger } = armed;
  const variables = usingScope(literalText(mark.cause));
  if (!isAttackAction(trigger) || !ctx.rules.fireEvent(ctx, bearer, "attacking", { variables }))
    runTrigger(ctx, armed, effectCtx);
}
