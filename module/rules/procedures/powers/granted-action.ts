import { takeAction } from "../../mechanics/actions/limits.ts";
import { sourcesOf } from "../../model/characters/boosts.ts";
import { using } from "../../core/formula.ts";
import { ownText } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import {
  castFor,
  costOf,
  isReady,
  payerOf,
  spring,
  triggerLabel,
  type Waiter,
} from "../../powers/runtime/events.ts";
import { supplyFor } from "../../mechanics/energy/paying.ts";
import { checkReach } from "../../mechanics/map/reach.ts";
import type { Play } from "../../engine/row-context.ts";
import type { Acting, Procedure } from "../../engine/procedure.ts";

/** An action that a running power offers its bearer: to strike with it, escape from it, or keep it going. */
export interface DirectIntent extends Acting {
  readonly type: "direct";
  readonly mark: string;
  /** Its place among the mark's triggers. */
  readonly index: number;
}

function waiterOf(play: Play, { actor: bearer, mark: id, index }: DirectIntent): Waiter {
  const mark = sourcesOf(play.get(bearer)).find((held) => held.id === id);
  const trigger = mark?.triggers?.[index];
  return mark && trigger?.on === "action" ? { bearer, mark, trigger } : refuse("markGone");
}

export const direct: Procedure<DirectIntent> = {
  confirmable: true,

  settle(play, intent) {
    const waiter = waiterOf(play, intent);
    const { range } = waiter.trigger;
    if (range === undefined) return { ...intent, targets: [] };
    if (intent.targets.length > 1)
      refuse("tooManyTargets", { power: triggerLabel(waiter), most: 1, given: intent.targets.length });
    checkReach(play, intent.actor, intent.targets, range <= 5 ? "touch" : range);
    return intent;
  },

  heading(play, intent) {
    const waiter = waiterOf(play, intent);
    return {
      title: triggerLabel(waiter),
      img: waiter.mark.img ?? play.get(intent.actor).build.summoned?.img,
    };
  },

  // Everything happens on one row, since the action may well end the mark that it came from.
  open(play, intent) {
    if (!intent.targets.length) act(play, intent, intent.actor);
  },

  target: act,
};

function act(play: Play, intent: DirectIntent, target: string): void {
  const waiter = waiterOf(play, intent);
  const { bearer, trigger } = waiter;
  const cast = castFor(play, waiter, { target });
  const [payer, energy, power] = [payerOf(play, cast, bearer), costOf(trigger, cast), triggerLabel(waiter)];
  const { health } = play.get(payer).counters;
  if (!isReady(play, waiter, cast)) play.forbid("notNow", { power });
  if (!supplyFor(play.get(payer), waiter.mark, energy))
    refuse(waiter.mark.power?.source ? "noEnergy" : "tooLittleHealth", {
      name: play.nameOf(payer),
      power,
      energy,
      health,
    });
  const takes = trigger.action ?? "free";
  if (takes !== "free") takeAction(play, trigger.directed ? cast.user : bearer, { takes, needs: [] });
  play.note(bearer, "takes", { action: `action.${takes}` });
  const attacks = trigger.effects.some(
    ({ kind, type }) => kind === "roll" && (type === "attack" || type === "strike"),
  );
  if (
    !attacks ||
    !play.stage.rules.fire(play, bearer, "attacking", { found: using(ownText(waiter.mark.cause)) })
  )
    spring(play, waiter, cast);
}
