import { act } from "./actions/acting.ts";
import { award } from "./advancement/award.ts";
import { earn } from "./advancement/earning.ts";
import { takeApAction } from "./ap/acting.ts";
import { defend } from "./ap/bracing.ts";
import { pushAbility } from "./ap/pushing.ts";
import { recoverAps } from "./ap/recovery.ts";
import { retake } from "./ap/retaking.ts";
import { useDatamind } from "./campaign/datamind.ts";
import { hackDatamind } from "./campaign/hacking.ts";
import { rollInitiative } from "./checks/initiative.ts";
import { makeCheck } from "./checks/making.ts";
import { requestCheck } from "./checks/request.ts";
import { imposeByGm } from "./conditions/imposing.ts";
import { setByHand } from "./conditions/setting.ts";
import { oneOf } from "./core/input.ts";
import { keysOf } from "./core/tables.ts";
import { exert, newAdventure } from "./effort/exerting.ts";
import { useHeroPoint } from "./effort/spending.ts";
import { attack } from "./gear/attack.ts";
import { handleGear } from "./gear/handling.ts";
import { dealHarm } from "./harm/dealing.ts";
import { study } from "./learning/training.ts";
import type { Procedure } from "./outcome/procedure.ts";
import { direct } from "./powers/directing.ts";
import { usePower } from "./powers/use.ts";
import { chargePower } from "./ratings/charging.ts";
import { awardGains } from "./ratings/gains.ts";
import { playSurge } from "./surges/playing.ts";
import { callSurge, stress, vent } from "./surges/provoking.ts";
import { passTime } from "./time/passing.ts";
import { rest } from "./time/rest.ts";
import { wait } from "./time/waiting.ts";
import { tendZones } from "./zones/zones.ts";

/** Everything that can happen, by the type of its intent. */
const PROCEDURES = {
  power: usePower,
  direct,
  zones: tendZones,
  study,
  gear: handleGear,
  datamind: useDatamind,
  hack: hackDatamind,
  attack,
  check: makeCheck,
  request: requestCheck,
  initiative: rollInitiative,
  act,
  heroPoint: useHeroPoint,
  effort: exert,
  adventure: newAdventure,
  set: setByHand,
  impose: imposeByGm,
  harm: dealHarm,
  stress,
  vent,
  surgeCall: callSurge,
  surge: playSurge,
  time: passTime,
  rest,
  wait,
  award,
  earn,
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
  PROCEDURES[oneOf(type, "field.action", INTENT_TYPES)] as Procedure<Intent>;
