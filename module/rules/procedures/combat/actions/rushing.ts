import type { Label, Part } from "../../../core/parts.ts";
import { countThisRound } from "../../../engine/history.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { spendFeet } from "../../../mechanics/actions/limits.ts";
import { feetMoved, RUSHED } from "../../../mechanics/actions/walking.ts";
import { breaksHold } from "../../../mechanics/conditions/push.ts";
import { distanceTo, moveToken, slide, spacesBeside } from "../../../mechanics/map/sliding.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes, longestCharge } from "../../../mechanics/positions/charge.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { exitsAlong, firstExits, isStoppedAlong, stepsAlong } from "../../../mechanics/positions/way.ts";
import type { Character } from "../../../model/characters/character.ts";
import { timesThisRound } from "../../../model/characters/history.ts";
import { speedOf } from "../../../model/characters/movement.ts";
import { abilityModifier, abilityPart } from "../../../model/characters/stats.ts";
import { bearing } from "../../../model/map/area.ts";
import { centreOf, type MapToken } from "../../../model/map/map.ts";
import { isOwnTurn } from "../../../model/time/moment.ts";
import type { CombatAction, CombatActionIntent, CombatActionOption } from "./combat-action.ts";
import {
  checkOpponent,
  contest,
  type Contestant,
  enterSpaceOf,
  situationPart,
  sizeAdvantage,
} from "./contest.ts";
import { attemptTrip, stabilityOf, STABLE, tripParts } from "./trip.ts";

const SPACE = 5;
const RUN_UP = 10;
const CHARGING: CombatActionOption = { name: "charge", type: "flag" };

/** The token of one whose rush comes out of their move. Moves are counted only on the map and in the mover's own turn. */
const countedToken = (ctx: RowContext, { actor, options }: CombatActionIntent): MapToken | undefined =>
  !options?.charge && isOwnTurn(ctx.get(actor)) ? ctx.state.tokensOf(actor)[0] : undefined;

function spendOnRush(ctx: RowContext, intent: CombatActionIntent, feet: number): void {
  const token = countedToken(ctx, intent);
  if (!token || feet <= 0) return;
  if (!timesThisRound(ctx.get(token.who), RUSHED)) countThisRound(ctx, token.who, RUSHED);
  spendFeet(ctx, token.who, Math.round(feet), token);
}

/** How far a rusher can follow. The target's own space has been paid for already, unless this is a charge. */
function feetLeft(ctx: RowContext, intent: CombatActionIntent): number {
  const rusher = ctx.get(intent.actor);
  if (intent.options?.charge) return longestCharge(rusher) - feetMoved(rusher);
  return speedOf(rusher) - (countedToken(ctx, intent) ? feetMoved(rusher) - SPACE : 0);
}

/** What a bull rush and an overrun share. Either ends a charge, or is made from beside the target. */
const RUSH = {
  group: "attack",
  aims: "one",
  attacks: true,
  activity: (actor, { charge }) => ({
    takes: charge ? chargeTakes(actor) : "standard",
    needs: ["body", "movement", "attention"],
  }),

  validate(ctx, intent) {
    checkOpponent(ctx, intent, { largest: 1, range: intent.options?.charge ? Infinity : "touch" });
    return intent;
  },

  approach(ctx, intent, target) {
    const { actor, options } = intent;
    if (options?.charge && !chargeAt(ctx, actor, target, SPACE)) return false;
    spendOnRush(ctx, intent, SPACE);
    return !provokeAttacks(ctx, actor, { needs: ["body", "movement"] }).stopped;
  },
} as const satisfies CombatAction;

/** The direction from one character to another. It is east for two who share a space, or are off the map. */
function directionTo({ state }: RowContext, who: string, target: string): number {
  const [from, to] = [who, target].map((one) => state.tokensOf(one).map(centreOf)[0]);
  return from && to ? bearing(from, to) : 0;
}

/** Being pushed, or following, provokes everyone but the other of the two. */
function provokeSince(ctx: RowContext, start: MapToken | undefined, other: string): void {
  const { map } = ctx.state;
  const [end] = ctx.state.tokensOf(start?.who ?? "");
  if (!map || !start || !end) return;
  const { result } = ctx.row;
  const exits = exitsAlong(ctx, end, stepsAlong(map, [start, end]));
  isStoppedAlong(ctx, end.who, firstExits(exits.filter(({ attacker }) => attacker !== other)));
  ctx.row.result = result;
}

function pushBack(ctx: RowContext, intent: CombatActionIntent, target: string, margin: number): void {
  const { actor, options } = intent;
  const further = options?.follows ? SPACE * Math.floor(margin / 5) : 0;
  const feet = Math.max(SPACE, Math.min(SPACE + further, feetLeft(ctx, intent)));
  if (!breaksHold(ctx, target, actor, abilityModifier(ctx.get(actor), "str"))) {
    ctx.note(target, "holdsFast");
    return;
  }
  const direction = directionTo(ctx, actor, target);
  const [ours, theirs] = [actor, target].map((who) => ctx.state.tokensOf(who)[0]);
  // A diagonal space may measure more than 5 feet, and the first space is always won.
  const { feet: gone } = slide(ctx, target, direction, feet === SPACE ? 1.5 * SPACE : feet);
  ctx.note(target, gone ? "pushed" : "nowhereToGo", { feet: Math.round(gone) });
  provokeSince(ctx, theirs, actor);
  if (gone) spendOnRush(ctx, intent, slide(ctx, actor, direction, gone).feet - SPACE);
  provokeSince(ctx, ours, target);
}

export const bullRush: CombatAction = {
  ...RUSH,
  options: [CHARGING, { name: "follows", type: "flag", initial: true }, STABLE],
  modifier: (actor) => [abilityPart(actor, "str")],

  target(ctx, intent, target) {
    const ours = ctx.get(intent.actor);
    const theirs = ctx.get(target);
    const side = (one: Character, other: Character, label: Label, more: Part[]): Contestant => ({
      ...{ who: one.id, label, trait: "str" },
      parts: [abilityPart(one, "str"), sizeAdvantage(one.build.size, other.build.size), ...more],
    });
    const margin = contest(
      ctx,
      "bullRush",
      side(ours, theirs, "roll.bullRush", [
        situationPart(intent),
        ...(intent.options?.charge ? [CHARGE_BONUS] : []),
      ]),
      side(theirs, ours, "roll.holdGround", stabilityOf(theirs, intent)),
    );
    if (margin !== undefined) pushBack(ctx, intent, target, margin);
  },
};

/** The free space next to the target that is nearest to straight ahead, if that lies past the target. */
function spaceBeyond(ctx: RowContext, ours: MapToken, theirs: MapToken): MapToken | undefined {
  const from = centreOf(ours);
  const over = centreOf(theirs);
  const fromAhead = distanceTo({ x: 2 * over.x - from.x, y: 2 * over.y - from.y });
  const fromStart = distanceTo(from);
  return spacesBeside(ctx, ours, theirs)
    .filter((place) => fromAhead(place) < fromStart(place))
    .sort((a, b) => fromAhead(a) - fromAhead(b))[0];
}

/** Takes a token through its target, to the first space on the far side. It stays put if that is not free. */
function passThrough(ctx: RowContext, intent: CombatActionIntent, target: string): void {
  const { actor: who } = intent;
  const { map } = ctx.state;
  const [ours] = ctx.state.tokensOf(who);
  const [theirs] = ctx.state.tokensOf(target);
  const beyond = map && ours && theirs && spaceBeyond(ctx, ours, theirs);
  if (ours && beyond) {
    spendOnRush(ctx, intent, map.measure(ours, beyond) - SPACE);
    moveToken(ctx, ours, beyond);
  }
  ctx.note(who, "overruns");
}

function stepsAside(ctx: RowContext, who: string): boolean {
  if (whyCannotAct(ctx.get(who), { needs: ["body", "movement"] })) return false;
  return !ctx.rules.isPreview && ctx.ask("overrun", who) === "avoid";
}

export const overrun: CombatAction = {
  ...RUSH,
  options: [CHARGING, STABLE],
  modifier: tripParts,

  open(ctx, intent) {
    const { actor } = intent;
    // The last space is the target's.
    if (countedToken(ctx, intent) && feetMoved(ctx.get(actor)) + SPACE < RUN_UP)
      ctx.forbid("needsRunUp", { name: ctx.nameOf(actor), feet: RUN_UP });
  },

  target(ctx, intent, target) {
    const { actor } = intent;
    const avoids = stepsAside(ctx, target);
    if (avoids) ctx.note(target, "stepsAside");
    const outcome = avoids ? undefined : attemptTrip(ctx, intent, target);
    if (outcome === "countered") enterSpaceOf(ctx, actor, target);
    else if (outcome !== "failed") passThrough(ctx, intent, target);
  },
};
