import { refundAtEnd } from "./ap/retaking.ts";
import { applyChallenges } from "./challenges/rolls.ts";
import { bruiseTheInjured, strainTheCritical } from "./conditions/injury.ts";
import { applyConditions, wakeOnResistance } from "./conditions/rolls.ts";
import { dropPowers } from "./conditions/suppression.ts";
import { fire, fireAfflicted, fireAfterRoll, fireExpiry } from "./effects/events.ts";
import { runEffects } from "./effects/kinds.ts";
import { applyEffort } from "./effort/effort.ts";
import { tollAfterAction, tollAtEnd } from "./effort/fatigue.ts";
import { noteStrain } from "./gear/breakage.ts";
import { dismissWithMark, removeDismissed } from "./marks/dismissal.ts";
import { letGoAtEnd } from "./marks/running.ts";
import type { Rulebook } from "./outcome/play.ts";
import { invoke } from "./powers/invoking.ts";
import { rememberTransformation } from "./ratings/gains.ts";
import { quietAfterPower } from "./surges/bleeding.ts";
import { tireAfterSurge } from "./surges/control.ts";
import { saveAgainstSurge } from "./surges/save.ts";
import { surgeOnFumble, surgeOnStun } from "./surges/triggers.ts";
import { applyTelepathy } from "./telepathy/rolls.ts";

/** The order in which the rules get their say. Each step lives with its own rule. */
export const RULEBOOK: Rulebook = {
  beforeRoll: [applyConditions, applyChallenges, applyEffort, applyTelepathy],
  afterRoll: [wakeOnResistance, bruiseTheInjured, surgeOnFumble, noteStrain, fireAfterRoll],
  onCondition: [dropPowers, surgeOnStun, fireAfflicted],
  onEnd: [
    fireExpiry,
    tollAtEnd,
    tireAfterSurge,
    quietAfterPower,
    dismissWithMark,
    letGoAtEnd,
    refundAtEnd,
    rememberTransformation,
  ],
  aftermath: [saveAgainstSurge, strainTheCritical, tollAfterAction, removeDismissed],
  runEffects,
  fire,
  invoke,
};
