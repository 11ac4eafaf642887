import { readOption } from "../../../core/input.ts";
import { keysOf } from "../../../core/records.ts";
import { aidAnother } from "./aid-another.ts";
import { chargeAction } from "./charging.ts";
import type { CombatAction } from "./combat-action.ts";
import { fightDefensively, totalDefense } from "./defending.ts";
import { disarmFoe } from "./disarm.ts";
import { feint } from "./feint.ts";
import { grapple } from "./grapple.ts";
import { breakPin, escapeGrapple, grappleDamage, pinOpponent, releaseHold } from "./inside-grapple.ts";
import { run, tumble, withdraw } from "./moving.ts";
import { breakObject, grabDropped, throwObject } from "./objects.ts";
import { bullRush, overrun } from "./rushing.ts";
import { actNow, delayTurn, readyAction, takeReadied } from "./timing.ts";
import { trip } from "./trip.ts";

/** Every action on the sheet's panel, in the order in which it is listed there. */
export const COMBAT_ACTIONS = {
  charge: chargeAction,
  run,
  withdraw,
  tumble,
  fightDefensively,
  totalDefense,
  aidAnother,
  grapple,
  trip,
  disarm: disarmFoe,
  bullRush,
  overrun,
  breakObject,
  throwObject,
  grabDropped,
  feint,
  escape: escapeGrapple,
  grappleDamage,
  pin: pinOpponent,
  breakPin,
  release: releaseHold,
  ready: readyAction,
  takeReadied,
  delay: delayTurn,
  actNow,
} as const satisfies Record<string, CombatAction>;

export type CombatActionId = keyof typeof COMBAT_ACTIONS;
export const COMBAT_ACTION_IDS = keysOf(COMBAT_ACTIONS);

export const readCombatActionId = (typed: unknown): CombatActionId =>
  readOption(typed, "field.action", COMBAT_ACTION_IDS);

export const combatActionOf = (typed: unknown): CombatAction => COMBAT_ACTIONS[readCombatActionId(typed)];
