import type { Part } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Action } from "../../model/actions/action.ts";
import type { Character } from "../../model/characters/character.ts";
import { speedOf } from "../../model/characters/movement.ts";
import { reachOf } from "../../model/characters/reach.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import { type BattleMap, centreOf, feetBetween, type MapToken, spacesOf } from "../../model/map/map.ts";
import { firstWall, hasClearLine } from "../../model/map/walls.ts";
import { startOfNextTurn } from "../../model/time/moment.ts";
import { checkCanAct } from "../actions/can-act.ts";
import { actionsAllowed } from "../actions/turn.ts";
import { checkUnmoved, recordDrag, setPace } from "../actions/walking.ts";
import { moveToken, obstaclesTo, overlaps } from "../map/sliding.ts";
import { startEffect } from "../marks/ongoing.ts";
import { isUnseenFoe } from "../senses/perception.ts";
import { canPassThrough } from "./passing.ts";
import { isWithinReach } from "./threat.ts";
import { exitsAlong, firstExits, isStoppedAlong, type Place, type Step, stepsAlong } from "./way.ts";

const CHARGE = "combatAction.charge";
const SHORTEST = 10;

/** What a charge adds to the attack that ends it. */
export const CHARGE_BONUS: Part = [CHARGE, 2];

/** A charge is a full-round action, or a standard one for whoever has only one action. */
export const chargeTakes = (character: Character): Action =>
  actionsAllowed(character, conditionSummary(character).tier("dazing")).all < 2 ? "standard" : "full";

export const longestCharge = (character: Character): number =>
  speedOf(character) * (chargeTakes(character) === "full" ? 2 : 1);

/** The straight way to the first space from which the target is in reach. */
function wayTo(ctx: RowContext, map: BattleMap, token: MapToken, target: MapToken, reach: number): Step[] {
  const arrives = (place: Place): boolean =>
    isWithinReach(map, feetBetween(map, spacesOf(map, { ...token, ...place }), spacesOf(map, target)), reach);
  const { x, y } = centreOf(target);
  const elevation = conditionSummary(ctx.get(token.who)).has("flying") ? target.elevation : token.elevation;
  const end = { ...map.snap({ x: x - token.width / 2, y: y - token.height / 2 }), elevation };
  const steps = stepsAlong(map, [{ x: token.x, y: token.y, elevation: token.elevation }, end]);
  if (arrives(token)) return [];
  const last = steps.findIndex(({ to }) => arrives(to));
  return last < 0 ? refuse("chargeOutOfReach", { target: ctx.nameOf(target.who) }) : steps.slice(0, last + 1);
}

/** Some can be passed, but nobody stood on. A foe that the players cannot see is no reason that they could be given. */
function checkClear(
  ctx: RowContext,
  map: BattleMap,
  token: MapToken,
  target: MapToken,
  steps: readonly Step[],
): void {
  const others = obstaclesTo(ctx, token).filter(
    (other) => other !== target && !other.hidden && other.level === token.level && !overlaps(token, other),
  );
  const slots = { target: ctx.nameOf(target.who) };
  for (const step of steps) {
    const from = { ...token, ...step.from };
    const to = { ...token, ...step.to };
    if (firstWall(map, centreOf(from), centreOf(to), "movement") <= 1) ctx.forbid("chargeWalled", slots);
    const blocker = others.find(
      (other) =>
        overlaps(to, other) &&
        (step === steps.at(-1) || !canPassThrough(ctx, token, other)) &&
        !isUnseenFoe(ctx, other.who),
    );
    if (blocker) ctx.forbid("chargeBlocked", { ...slots, name: ctx.nameOf(blocker.who) });
  }
  const end = spacesOf(map, { ...token, ...steps.at(-1)?.to });
  if (!hasClearLine(map, end, spacesOf(map, target))) ctx.forbid("behindWall", slots);
}

/**
 * Moves a character up to a target, and lowers their Defense until their next turn. It refuses a charge that cannot be
 * made, and returns false if an attack of opportunity or a zone stopped it. Call it on the opening row, after taking the action.
 * Off the map the GM judges the way.
 */
export function chargeAt(
  ctx: RowContext,
  who: string,
  target: string,
  reach = reachOf(ctx.get(who)),
): boolean {
  const charger = ctx.get(who);
  const { map } = ctx.state;
  const [token] = ctx.state.tokensOf(who);
  const [theirs] = ctx.state.tokensOf(target);
  const steps = map && token && theirs && wayTo(ctx, map, token, theirs, reach);
  const last = steps?.at(-1);
  const length = last?.feet ?? 0;
  const feet = token && last ? ctx.rules.costOfWalk(ctx, token, last.to, length) : 0;
  const most = longestCharge(charger);
  checkCanAct(ctx, who, { needs: ["body", "movement"] });
  checkUnmoved(ctx, who, "charge");
  setPace(ctx, who, "charge", feet);
  if (steps && length < SHORTEST)
    ctx.forbid("chargeTooShort", { target: ctx.nameOf(target), feet: SHORTEST });
  if (feet > most) ctx.forbid("chargeTooFar", { target: ctx.nameOf(target), feet, rangeFeet: most });
  startEffect(ctx, who, {
    cause: CHARGE,
    boosts: [{ stat: "defense", value: -2 }],
    ends: startOfNextTurn(charger),
  });
  if (!map || !token || !theirs || !steps || !last) return true;

  checkClear(ctx, map, token, theirs, steps);
  ctx.note(who, "chargesIn", { feet: length });
  recordDrag(ctx, who, feet, token);
  const exits = firstExits(exitsAlong(ctx, token, steps));
  for (const { from, to } of steps) {
    const here = exits.filter((exit) => exit.from === from);
    if (isStoppedAlong(ctx, who, here) || ctx.rules.isStoppedByZones(ctx, token, [from, to])) return false;
  }
  moveToken(ctx, token, last.to, last.to.elevation);
  return true;
}
