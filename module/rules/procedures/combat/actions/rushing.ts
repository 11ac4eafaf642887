import type { Label, Part } from "../../../core/parts.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { whyCannotAct } from "../../../mechanics/actions/can-act.ts";
import { feetMoved } from "../../../mechanics/actions/walking.ts";
import { breaksHold } from "../../../mechanics/conditions/push.ts";
import { moveToken, slide, spaceBeside } from "../../../mechanics/map/sliding.ts";
import { endLooseEnds } from "../../../mechanics/marks/life-cycle.ts";
import { CHARGE_BONUS, chargeAt, chargeTakes } from "../../../mechanics/positions/charge.ts";
import { provokeAttacks } from "../../../mechanics/positions/opportunity.ts";
import { exitsAlong, firstExits, isStoppedAlong, stepsAlong } from "../../../mechanics/positions/way.ts";
import type { Character } from "../../../model/characters/character.ts";
import { speedOf } from "../../../model/characters/movement.ts";
import { abilityModifier } from "../../../model/characters/stats.ts";
import { grapplePartners } from "../../../model/conditions/grapple.ts";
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
import { attemptTrip, stabilityOf, STABLE, strengthParts } from "./trip.ts";

const SPACE = 5;
const RUN_UP = 10;
const CHARGING: CombatActionOption = { name: "charge", type: "flag" };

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
    checkOpponent(ctx, intent, { largest: 1, reach: intent.options?.charge ? Infinity : SPACE });
    return intent;
  },

  approach: (ctx, { actor, options }, target) =>
    (!options?.charge || chargeAt(ctx, actor, target, SPACE)) &&
    !provokeAttacks(ctx, actor, { needs: ["body", "movement"] }).stopped,
} as const satisfies CombatAction;

/** The direction from one character to another. It is east for two who share a space, or are off the map. */
function directionTo({ state }: RowContext, who: string, target: string): number {
  const [from, to] = [who, target].map((one) => state.tokensOf(one).map(centreOf)[0]);
  return from && to ? bearing(from, to) : 0;
}

/** Being pushed, or following, provokes everyone but the other of the two. */
function provokeSince(ctx: RowContext, start: MapToken | undefined, other: string): void {
  const [{ map }, [end]] = [ctx.state, ctx.state.tokensOf(start?.who ?? "")];
  if (!map || !start || !end) return;
  const { result } = ctx.row;
  const exits = exitsAlong(ctx, end, stepsAlong(map, [start, end]));
  isStoppedAlong(ctx, end.who, firstExits(exits.filter(({ attacker }) => attacker !== other)));
  ctx.row.result = result;
}

function pushBack(
  ctx: RowContext,
  { actor, options }: CombatActionIntent,
  target: string,
  margin: number,
): void {
  const further = options?.follows ? SPACE * Math.floor(margin / 5) : 0;
  const feet = Math.max(SPACE, Math.min(SPACE + further, speedOf(ctx.get(actor))));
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
  if (gone) slide(ctx, actor, direction, gone);
  provokeSince(ctx, ours, target);
  for (const who of [target, ...grapplePartners(ctx.get(target))]) endLooseEnds(ctx, who);
}

export const bullRush: CombatAction = {
  ...RUSH,
  options: [CHARGING, { name: "follows", type: "flag", initial: true }, STABLE],
  modifier: (actor) => strengthParts(actor, "bullRush"),

  target(ctx, intent, target) {
    const [ours, theirs] = [ctx.get(intent.actor), ctx.get(target)];
    const side = (one: Character, other: Character, label: Label, more: Part[]): Contestant => ({
      ...{ who: one.id, label, trait: "str" },
      parts: [...strengthParts(one, "bullRush"), sizeAdvantage(one.build.size, other.build.size), ...more],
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

/** Takes a token through its target, to the first space on the far side. It stays put if that is not free. */
function passThrough(ctx: RowContext, who: string, target: string): void {
  const [{ map }, [ours], [theirs]] = [ctx.state, ctx.state.tokensOf(who), ctx.state.tokensOf(target)];
  const beyond = map && ours && theirs && spaceBeside(ctx, ours, theirs, centreOf(ours));
  if (ours && beyond) moveToken(ctx, ours, beyond);
  ctx.note(who, "overruns");
}

function stepsAside(ctx: RowContext, who: string): boolean {
  if (whyCannotAct(ctx.get(who), { needs: ["body", "movement"] })) return false;
  return !ctx.rules.isPreview && ctx.ask("overrun", who) === "avoid";
}

export const overrun: CombatAction = {
  ...RUSH,
  options: [CHARGING, STABLE],
  modifier: (actor) => strengthParts(actor, "trip"),

  open(ctx, { actor, options }) {
    const character = ctx.get(actor);
    // Moves are counted only on the map and in the mover's own turn. The last space is the target's.
    const isCounted = isOwnTurn(character) && ctx.state.tokensOf(actor).length > 0;
    if (isCounted && !options?.charge && feetMoved(character) + SPACE < RUN_UP)
      ctx.forbid("needsRunUp", { name: ctx.nameOf(actor), feet: RUN_UP });
  },

  target(ctx, intent, target) {
    const { actor } = intent;
    const avoids = stepsAside(ctx, target);
    if (avoids) ctx.note(target, "stepsAside");
    const outcome = avoids ? undefined : attemptTrip(ctx, intent, target);
    if (outcome === "countered") enterSpaceOf(ctx, actor, target);
    else if (outcome !== "failed") passThrough(ctx, actor, target);
  },
};
