import type { Rulebook } from "../engine/row-context.ts";
import { earnDefensiveBonus } from "../mechanics/actions/stances.ts";
import { applyChallenges } from "../mechanics/challenges/rolls.ts";
import { spendFeint } from "../mechanics/checks/feint.ts";
import { applyConditionalBoosts, spendSingleUseBoosts } from "../mechanics/checks/occasions.ts";
import { nameQuickEffects } from "../mechanics/checks/quick-effects.ts";
import { bruiseTheInjured, strainTheCritical } from "../mechanics/conditions/injury.ts";
import { applyConditions, wakeOnResistance } from "../mechanics/conditions/rolls.ts";
import { dropPowers } from "../mechanics/conditions/suppression.ts";
import { failWithoutScore } from "../mechanics/creatures/resisting.ts";
import { applyEffort } from "../mechanics/effort/effort.ts";
import { effortCostAfterAction, effortCostAtEnd } from "../mechanics/effort/fatigue.ts";
import { shedFusedItems } from "../mechanics/gear/bonds.ts";
import { noteStrain } from "../mechanics/gear/breakage.ts";
import { fallFromWall, fallWhenFlightEnds, groundWinged } from "../mechanics/harm/falling.ts";
import { dismissWithMark, removeDismissed } from "../mechanics/marks/constructs.ts";
import { endOnThisCard, noteEndings } from "../mechanics/marks/life-cycle.ts";
import { endMakerEffectIfIdle } from "../mechanics/marks/ongoing.ts";
import { jumpBySpeed } from "../mechanics/movement/jumping.ts";
import { comeOutAfterAttack, noteAttack } from "../mechanics/senses/hiding.ts";
import { applySenses } from "../mechanics/senses/noticing.ts";
import { quietAfterPower } from "../mechanics/surges/bleeding.ts";
import { tireAfterSurge } from "../mechanics/surges/control.ts";
import { saveAgainstSurge } from "../mechanics/surges/save.ts";
import { surgeOnFumble, surgeOnStun } from "../mechanics/surges/triggers.ts";
import { applyTelepathy } from "../mechanics/telepathy/rolls.ts";
import { followInitiative, shiftAsRoundBegins } from "../mechanics/time/initiative-shift.ts";
import { strengthOfMark } from "../powers/definition/strength.ts";
import {
  canStrikeWith,
  fireAfflicted,
  fireAfterRoll,
  fireBeforeCheck,
  fireEvent,
  fireExpiry,
} from "../powers/runtime/events.ts";
import { runEffects } from "../powers/runtime/run-effects.ts";
import { targetVariables } from "../powers/runtime/target-variables.ts";
import { invokePower } from "../powers/use/invocation.ts";
import { refundAtEnd } from "../procedures/ap/retake.ts";
import { makeExtraAttack } from "../procedures/combat/extra-attack.ts";
import { offerOpportunity } from "../procedures/combat/opportunity-attack.ts";
import { costOfWalk } from "../procedures/movement/drag.ts";
import { isStoppedByZones } from "../procedures/movement/zone-occupants.ts";
import { rememberTransformation } from "../procedures/ratings/gains.ts";

/** The order in which the rules get their say. Each step lives with its own rule. */
export const RULEBOOK: Rulebook = {
  beforeRoll: [
    nameQuickEffects,
    applyConditions,
    applyConditionalBoosts,
    failWithoutScore,
    applyChallenges,
    jumpBySpeed,
    applyEffort,
    applyTelepathy,
    applySenses,
    fireBeforeCheck,
  ],
  afterRoll: [
    spendFeint,
    spendSingleUseBoosts,
    earnDefensiveBonus,
    wakeOnResistance,
    bruiseTheInjured,
    surgeOnFumble,
    noteStrain,
    noteAttack,
    fireAfterRoll,
  ],
  onCondition: [dropPowers, noteEndings, surgeOnStun, groundWinged, fireAfflicted],
  onBoost: [followInitiative],
  onEnd: [
    shiftAsRoundBegins,
    fireExpiry,
    shedFusedItems,
    fallWhenFlightEnds,
    effortCostAtEnd,
    tireAfterSurge,
    quietAfterPower,
    dismissWithMark,
    endMakerEffectIfIdle,
    refundAtEnd,
    rememberTransformation,
  ],
  aftermath: [
    fallFromWall,
    saveAgainstSurge,
    strainTheCritical,
    effortCostAfterAction,
    comeOutAfterAttack,
    endOnThisCard,
    removeDismissed,
  ],
  runEffects,
  fireEvent,
  invokePower,
  canStrikeWith,
  offerOpportunity,
  makeExtraAttack,
  costOfWalk,
  isStoppedByZones,
  targetVariables,
  strengthOfMark,
};
