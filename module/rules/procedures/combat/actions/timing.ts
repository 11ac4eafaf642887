import { type Label, literalLabel, sum } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import { countThisRound } from "../../../engine/history.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { actionsAllowed, actionsSpent } from "../../../mechanics/actions/turn.ts";
import { feetMoved } from "../../../mechanics/actions/walking.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { removeMark, startEffect } from "../../../mechanics/marks/ongoing.ts";
import { currentIn, giveTurn, placeBeside, turnOrderOf } from "../../../mechanics/time/turn-order.ts";
import { ongoingOf } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import type { OngoingEffect } from "../../../model/marks/mark.ts";
import { startOfNextTurn } from "../../../model/time/moment.ts";
import type { TurnOrder } from "../../../model/time/turn-order.ts";
import type { CombatAction } from "./combat-action.ts";

const DELAY = "combatAction.delay";
const READY = "combatAction.ready";

const markCalled = (character: Character, cause: Label): OngoingEffect | undefined =>
  ongoingOf(character).find((mark) => mark.cause === cause);

const hasActed = (character: Character): boolean =>
  sum(Object.values(actionsSpent(character))) + feetMoved(character) > 0;

function checkOwnTurn(ctx: RowContext, who: string): TurnOrder {
  const order = turnOrderOf(ctx, who);
  if (currentIn(order).who !== who) refuse("notTheirTurn", { name: ctx.nameOf(who) });
  return order;
}

/** Ends the wait that a mark stands for, and returns the tracker in which its bearer now steps in. */
function stopWaiting(ctx: RowContext, who: string, cause: Label): TurnOrder {
  const mark =
    markCalled(ctx.get(who), cause) ?? refuse("notWaiting", { name: ctx.nameOf(who), action: cause });
  removeMark(ctx, who, mark);
  return turnOrderOf(ctx, who);
}

const isUnwaiting = (actor: Character): boolean => !markCalled(actor, DELAY) && !markCalled(actor, READY);

export const delayTurn: CombatAction = {
  group: "timing",
  activity: () => ({ takes: "free" }),
  isListed: isUnwaiting,

  open(ctx, { actor }) {
    const order = checkOwnTurn(ctx, actor);
    const character = ctx.get(actor);
    const name = ctx.nameOf(actor);
    if (hasActed(character)) ctx.forbid("actedAlready", { name });
    const later = order.combatants.slice(order.combatants.indexOf(currentIn(order)) + 1);
    const next = later.find(({ who }) => !who || !isDead(ctx.get(who))) ?? refuse("lastInRound", { name });
    startEffect(ctx, actor, { cause: DELAY, ends: startOfNextTurn(character) });
    giveTurn(ctx, order, next);
    ctx.note(actor, "delays");
  },
};

/** A delayed turn interrupts nobody: it comes first only if whoever is up has not begun. */
export const actNow: CombatAction = {
  group: "timing",
  activity: () => ({ takes: "free" }),
  isListed: (actor) => markCalled(actor, DELAY) !== undefined,

  open(ctx, { actor }) {
    const order = stopWaiting(ctx, actor, DELAY);
    const current = currentIn(order);
    if (current.who === actor) return;
    const hasBegun = current.who !== undefined && hasActed(ctx.get(current.who));
    const own = placeBeside(ctx, order, actor, hasBegun ? "after" : "before");
    if (!hasBegun) giveTurn(ctx, order, own);
    ctx.note(actor, hasBegun ? "actsNext" : "actsNow");
  },
};

export const readyAction: CombatAction = {
  group: "timing",
  activity: () => ({ takes: "standard" }),
  options: [{ name: "trigger", type: "text" }],
  isListed: isUnwaiting,

  open(ctx, { actor, options }) {
    checkOwnTurn(ctx, actor);
    const character = ctx.get(actor);
    if (markCalled(character, READY)) refuse("inStance", { name: ctx.nameOf(actor), stance: READY });
    // Taking the readied action hands this action back, so it has to be there to spend.
    if (actionsSpent(character).standard > actionsAllowed(character, 0).standard)
      ctx.forbid("noActionLeft", { name: ctx.nameOf(actor) });
    const trigger = String(options?.trigger ?? "");
    const grants = trigger ? [{ what: "feature", name: trigger } as const] : undefined;
    startEffect(ctx, actor, { cause: READY, grants, ends: startOfNextTurn(character) });
    ctx.note(actor, "readies");
    if (trigger) ctx.secretNote(actor, "readiedFor", { trigger: literalLabel(trigger) });
  },
};

/** The tracker stays with whoever was interrupted. The readied action itself is then taken as usual. */
export const takeReadied: CombatAction = {
  group: "timing",
  activity: () => ({ takes: "free" }),
  isListed: (actor) => markCalled(actor, READY) !== undefined,

  open(ctx, { actor }) {
    const order = stopWaiting(ctx, actor, READY);
    if (currentIn(order).who !== actor) placeBeside(ctx, order, actor, "before");
    const { deeds, fight } = ctx.get(actor);
    const deed = deeds.findLast(({ what, round }) => what === "standard" && round === fight?.round);
    // In a new round it is all that they get.
    if (deed) ctx.change(actor, { t: "deed", deed, by: -1 });
    else countThisRound(ctx, actor, "move");
    ctx.note(actor, "takesReadied");
  },
};
