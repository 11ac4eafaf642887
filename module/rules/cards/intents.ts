import { readOption } from "../core/input.ts";
import { keysOf } from "../core/records.ts";
import type { Procedure } from "../engine/procedure.ts";
import { defend } from "../mechanics/ap/bracing.ts";
import { act } from "../procedures/actions/plain-actions.ts";
import { award } from "../procedures/advancement/award.ts";
import { earn } from "../procedures/advancement/earning.ts";
import { recognize } from "../procedures/advancement/recognition.ts";
import { study } from "../procedures/advancement/training.ts";
import { takeApAction } from "../procedures/ap/action.ts";
import { pushAbility } from "../procedures/ap/push.ts";
import { recoverAps } from "../procedures/ap/recovery.ts";
import { retake } from "../procedures/ap/retake.ts";
import { useDatamind } from "../procedures/campaign/datamind.ts";
import { hackDatamind } from "../procedures/campaign/hacking.ts";
import { adjustCounter } from "../procedures/characters/adjust.ts";
import { makeCheck } from "../procedures/checks/check.ts";
import { initiativeProcedure } from "../procedures/checks/initiative.ts";
import { requestCheck } from "../procedures/checks/request.ts";
import { takeCombatAction } from "../procedures/combat/actions/procedure.ts";
import { dealHarm } from "../procedures/combat/deal-harm.ts";
import { moveOnMap } from "../procedures/combat/move.ts";
import { checkPowerToSpace, checkWeaponToSpace, orAtSpace } from "../procedures/combat/space-attack.ts";
import { startSurpriseRound } from "../procedures/combat/surprise.ts";
import { attack } from "../procedures/combat/weapon-attack.ts";
import { imposeByGm } from "../procedures/conditions/by-gm.ts";
import { setByHand } from "../procedures/conditions/by-hand.ts";
import { exert, newAdventure } from "../procedures/effort/extra-effort.ts";
import { useHeroPoint } from "../procedures/effort/hero-point.ts";
import { handleGear } from "../procedures/gear/handling.ts";
import { makePurchase } from "../procedures/gear/purchase.ts";
import { takeItems } from "../procedures/gear/taking.ts";
import { exposeToHazard } from "../procedures/improvising/hazard.ts";
import { giveQuickEffect } from "../procedures/improvising/quick-effect.ts";
import { marchOnOrder } from "../procedures/minds/march.ts";
import { giveOrder } from "../procedures/minds/order.ts";
import { updateZoneOccupants } from "../procedures/movement/zone-occupants.ts";
import { chargePower } from "../procedures/powers/charge.ts";
import { direct } from "../procedures/powers/granted-action.ts";
import { usePower } from "../procedures/powers/use.ts";
import { awardGains } from "../procedures/ratings/gains.ts";
import { playSurge } from "../procedures/surges/play-out.ts";
import { callSurge, stress, vent } from "../procedures/surges/provoke.ts";
import { passTime } from "../procedures/time/passing.ts";
import { rest } from "../procedures/time/rest.ts";
import { wait } from "../procedures/time/wait.ts";

/** Everything that can happen, by the type of its intent. */
const PROCEDURES = {
  power: orAtSpace(usePower, checkPowerToSpace),
  direct,
  zones: updateZoneOccupants,
  study,
  gear: handleGear,
  purchase: makePurchase,
  take: takeItems,
  datamind: useDatamind,
  hack: hackDatamind,
  order: giveOrder,
  march: marchOnOrder,
  attack: orAtSpace(attack, checkWeaponToSpace),
  combatAction: takeCombatAction,
  check: makeCheck,
  request: requestCheck,
  initiative: initiativeProcedure,
  surprise: startSurpriseRound,
  move: moveOnMap,
  act,
  heroPoint: useHeroPoint,
  effort: exert,
  adventure: newAdventure,
  set: setByHand,
  adjust: adjustCounter,
  impose: imposeByGm,
  harm: dealHarm,
  quickEffect: giveQuickEffect,
  hazard: exposeToHazard,
  stress,
  vent,
  surgeCall: callSurge,
  surge: playSurge,
  time: passTime,
  rest,
  wait,
  award,
  earn,
  recognize,
  apAction: takeApAction,
  apPush: pushAbility,
  apRecover: recoverAps,
  defend,
  retake,
  charge: chargePower,
  gains: awardGains,
} as const;

type IntentOf<P> = P extends Procedure<infer I> ? I : never;

export type Intent = IntentOf<(typeof PROCEDURES)[keyof typeof PROCEDURES]>;

export const INTENT_TYPES = keysOf(PROCEDURES);

export const procedureOf = ({ type }: Intent): Procedure<Intent> =>
  PROCEDURES[readOption(type, "field.action", INTENT_TYPES)] as Procedure<Intent>;
