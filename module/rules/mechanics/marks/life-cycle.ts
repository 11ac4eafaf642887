import { parentsOf } from "../../engine/mark-index.ts";
import type { Facts } from "../../engine/outcome.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import type { WorkingState } from "../../engine/working-state.ts";
import type { Character } from "../../model/characters/character.ts";
import { GRAPPLE_SHAKEN, grapplePartners, isGrappled } from "../../model/conditions/grapple.ts";
import { findGear, isWorking } from "../../model/gear/gear.ts";
import {
  type ConditionMark,
  isCondition,
  isOngoing,
  type Mark,
  type OngoingEffect,
} from "../../model/marks/mark.ts";
import { findPower } from "../../model/powers/power.ts";
import { isGrappleBroken } from "../conditions/grapple.ts";
import { isDead } from "../conditions/marks.ts";
import { dismiss, hasConstructs } from "./constructs.ts";
import { endEffect, ongoingOn, removeMark } from "./ongoing.ts";

/** A reason for which a mark can no longer stand. Each is read from the world as it is, whatever made it so. */
type Ending = (state: WorkingState, bearer: Character, mark: OngoingEffect) => boolean;

function isGone(state: WorkingState, who: string): boolean {
  const character = state.character(who);
  return !character || isDead(character);
}

const isSustained = ({ upkeep, concentration }: OngoingEffect): boolean => Boolean(upkeep ?? concentration);

const isOnScene = (state: WorkingState, who: string, scene: string | undefined): boolean =>
  scene === undefined || (state.tokensOn(scene)?.some((token) => token.who === who) ?? false);

/** Such as a wall of crystal, which stands until it is broken. */
function isInert(state: WorkingState, who: string): boolean {
  const character = state.character(who);
  if (!character) return true;
  const { construct, speed } = character.build;
  return construct === true && !speed && !character.marks.some((mark) => "triggers" in mark);
}

/** A surge is nobody's will. What acts on others and has no duration lasts only while its maker wills it. */
const makerIsGone: Ending = (state, bearer, mark) => {
  const commands =
    !mark.ends && bearer.marks.some(({ anchor, controller }) => controller && anchor === mark.id);
  if (mark.willed ?? commands) return isGone(state, mark.maker ?? bearer.id);
  const actsOnOthers = mark.zone ?? mark.bearers?.some((who) => !isInert(state, who));
  const isOpenEnded = mark.power && !mark.maker && !mark.ends && actsOnOthers;
  return isDead(bearer) && !mark.wild && (isSustained(mark) || Boolean(isOpenEnded));
};

const sourceIsGone: Ending = (_state, bearer, { power, maker }) => {
  if (!power || maker || isDead(bearer)) return false;
  const device = findGear(bearer, power.device);
  if (power.device && !(device && isWorking(device))) return true;
  return power.known === true && !findPower(bearer.build, power.id);
};

const zoneIsGone: Ending = (state, bearer, { zone }) =>
  zone?.scene !== undefined &&
  (zone.follows === "user" ? !isOnScene(state, bearer.id, zone.scene) : !state.tokensOn(zone.scene));

const bearerLeftScene: Ending = (state, bearer, { inside }) => {
  const zone = inside && state.character(inside.maker)?.marks.find(({ id }) => id === inside.zone);
  return zone !== undefined && isOngoing(zone) && !isOnScene(state, bearer.id, zone.zone?.scene);
};

/** A power that can be aimed afresh, or that does something for its user, outlasts its targets. */
const subjectsAreGone: Ending = (state, _bearer, mark) => {
  const { bearers = [], summons, triggers = [] } = mark;
  if (summons) return !hasConstructs(state, mark);
  const canBeAimed = triggers.some(({ on, range }) => on === "action" && range !== undefined);
  if (!bearers.length || canBeAimed || (mark.zone ?? mark.wild ?? mark.boosts ?? mark.grants ?? mark.pool))
    return false;
  return bearers.every((who) => (isSustained(mark) ? isGone(state, who) : !state.character(who)));
};

/** A hold that hangs on a power's mark ends with that. */
const controllerIsGone = (
  state: WorkingState,
  { controller, ends, anchor, pinned }: ConditionMark,
): boolean => controller !== undefined && !(ends ?? anchor ?? pinned) && isGone(state, controller);

const ENDINGS = [makerIsGone, sourceIsGone, zoneIsGone, bearerLeftScene, subjectsAreGone];

function hasLapsed(state: WorkingState, bearer: Character, mark: Mark): boolean {
  if (parentsOf(mark).some((parent) => !state.hasMark(parent)))
    return isCondition(mark) ? !mark.foreign : true;
  if (isCondition(mark)) return isGrappleBroken(state, bearer, mark) || controllerIsGone(state, mark);
  if (mark.pinned && !mark.willed) return false;
  return ENDINGS.some((ending) => ending(state, bearer, mark));
}

/** Whether something other than a change to its bearer can make a mark lapse. */
export const dependsOnOthers = (mark: Mark): boolean =>
  parentsOf(mark).length > 0 ||
  (isCondition(mark)
    ? (mark.partner ?? mark.controller)
    : (mark.maker ?? mark.zone ?? mark.bearers ?? mark.summons)) !== undefined;

const lapsedOn = (state: WorkingState, bearer: Character): Mark | undefined =>
  bearer.marks.find((mark) => hasLapsed(state, bearer, mark));

/** Such as a copy of a summoned token. */
const isStrayConstruct = ({ build, marks }: Character): boolean =>
  build.summoned !== undefined && !marks.some((mark) => "holder" in mark);

export const hasLooseEnds = (state: WorkingState, character: Character): boolean =>
  isStrayConstruct(character) || lapsedOn(state, character) !== undefined;

/** Ends whatever on a character has lost its maker, its source, its place or its subject. */
export function endLooseEnds(ctx: RowContext, who: string): void {
  const character = ctx.state.character(who);
  if (!character) return;
  if (isStrayConstruct(character)) dismiss(ctx, who);
  for (let mark = lapsedOn(ctx.state, character); mark; mark = lapsedOn(ctx.state, ctx.get(who))) {
    ctx.countSteps();
    if (isCondition(mark)) removeMark(ctx, who, mark);
    else {
      if (!parentsOf(mark).length) ctx.note(who, "ended", { power: mark.cause });
      endEffect(ctx, who, mark);
    }
  }
}

const LIFE_ENDED = "lifeEnded";

export const noteEndings: RuleStep<[Character, ConditionMark]> = {
  name: "life cycle",
  run(ctx, before, { condition }) {
    if (condition === "dead") ctx.defer(before.id, LIFE_ENDED);
    if (isGrappled(before)) ctx.defer(before.id, GRAPPLE_SHAKEN);
  },
};

/** What a death, a stun or a push ends is on the card that did it, so that one undo brings it all back. */
export const endOnThisCard: RuleStep<[string, Readonly<Facts>]> = {
  name: "life cycle",
  run(ctx, who, facts) {
    if (facts[GRAPPLE_SHAKEN])
      for (const one of [who, ...grapplePartners(ctx.get(who))]) endLooseEnds(ctx, one);
    if (!facts[LIFE_ENDED] || !ctx.state.character(who)) return;
    const makers = ongoingOn(ctx, who).flatMap(({ maker }) => maker ?? []);
    for (const one of new Set([who, ...makers, ...ctx.state.dependentsOf(who)])) endLooseEnds(ctx, one);
  },
};
