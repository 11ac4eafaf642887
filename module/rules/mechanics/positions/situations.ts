import type { Part } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { isDefenseless } from "../../model/characters/defense.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { type Situation, SITUATION_IDS, SITUATIONS } from "../../model/checks/situations.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import {
  type BattleMap,
  centreOf,
  feetBetween,
  isAdjacent,
  type MapToken,
  type Point,
  type Position,
  spacesOf,
} from "../../model/map/map.ts";
import { hasClearLine } from "../../model/map/walls.ts";
import { isDead } from "../conditions/marks.ts";
import { gapBetween } from "../map/reach.ts";
import { areAllies, areEnemies, keepsSideFrom } from "../minds/sides.ts";
import { perceive } from "../senses/perception.ts";
import { mayBeWithin, threatsTo } from "./threat.ts";

/** Whether the line between two points goes in at one side of a token and out at the opposite one. */
function crossesOppositeSides(a: Point, b: Point, { x, y, width, height }: MapToken): boolean {
  const crosses = (
    along: "x" | "y",
    across: "x" | "y",
    ends: readonly number[],
    low: number,
    high: number,
  ): boolean =>
    ends.every((end) => {
      const share = (end - a[along]) / (b[along] - a[along]);
      const at = a[across] + share * (b[across] - a[across]);
      return share > 0 && share < 1 && at >= low - 1 && at <= high + 1;
    });
  return crosses("x", "y", [x, x + width], y, y + height) || crosses("y", "x", [y, y + height], x, x + width);
}

/** Hexagons have no such sides, so there the two must stand at least 150° apart. */
function areOpposite(map: BattleMap, a: Point, b: Point, target: MapToken): boolean {
  if (!map.blur) return crossesOppositeSides(a, b, target);
  const { x, y } = centreOf(target);
  return Math.cos(Math.atan2(a.y - y, a.x - x) - Math.atan2(b.y - y, b.x - x)) < -Math.sqrt(3) / 2;
}

/** An attack on the map. */
interface Standoff {
  readonly map: BattleMap;
  readonly attacker: MapToken;
  readonly target: MapToken;
}

const isAllyIn = (ctx: RowContext, { attacker, target }: Standoff, other: MapToken): boolean =>
  other.who !== attacker.who &&
  other.who !== target.who &&
  !keepsSideFrom(other, attacker) &&
  areAllies(ctx, other.who, attacker.who) &&
  !areAllies(ctx, other.who, target.who);

function isFlanking(ctx: RowContext, standoff: Standoff): boolean {
  const { map, attacker, target } = standoff;
  if (isImmune(ctx.get(target.who), "flanking")) return false;
  return threatsTo(ctx, target, (other) => isAllyIn(ctx, standoff, other)).some(({ token }) =>
    spacesOf(map, attacker).some((a) => spacesOf(map, token).some((b) => areOpposite(map, a, b, target))),
  );
}

/** Every part of the target must be beside an ally, and both must be fit to fight. */
function isInMelee(ctx: RowContext, standoff: Standoff): boolean {
  const { map, target } = standoff;
  const isBeside = (ally: MapToken, spaces: readonly Position[]): boolean =>
    isAdjacent(map, feetBetween(map, spacesOf(map, ally), spaces));
  const fights = ({ who }: MapToken): boolean => {
    const character = ctx.state.character(who);
    return character !== undefined && !isDefenseless(character) && !isDead(character);
  };
  const spaces = spacesOf(map, target);
  const allies = map.tokens.filter(
    (other) =>
      mayBeWithin(map, other, target, 5) &&
      isAllyIn(ctx, standoff, other) &&
      areEnemies(ctx, other, target) &&
      !other.hidden &&
      !other.blocks &&
      isBeside(other, spaces) &&
      fights(other) &&
      hasClearLine(map, spacesOf(map, other), spaces),
  );
  return (
    allies.length > 0 &&
    fights(target) &&
    spaces.every((space) => allies.some((ally) => isBeside(ally, [space])))
  );
}

interface Engagement {
  readonly who: string;
  readonly from?: string;
  readonly target: string;
  readonly melee: boolean;
  readonly unmanned?: boolean;
}

function modifiersFor(
  ctx: RowContext,
  { who, from = who, target, melee, unmanned }: Engagement,
): Record<Situation, number> {
  const { map } = ctx.state;
  const [ours] = ctx.state.tokensOf(from);
  const [theirs] = ctx.state.tokensOf(target);
  const standoff = map && ours && theirs && !unmanned ? { map, attacker: ours, target: theirs } : undefined;
  const defender = ctx.get(target);
  const close = gapBetween(ctx, from, target)?.close ?? melee;
  const unseen =
    !unmanned && !isDefenseless(defender) && !defender.build.construct && !perceive(ctx, target, from).sensed;
  return {
    flanking: melee && standoff && isFlanking(ctx, standoff) ? 2 : 0,
    higherGround: melee && standoff && standoff.attacker.elevation > standoff.target.elevation ? 1 : 0,
    intoMelee: !melee && standoff && isInMelee(ctx, standoff) ? -4 : 0,
    prone: melee && !unmanned && conditionSummary(ctx.get(who)).has("prone") ? -5 : 0,
    targetProne: conditionSummary(defender).has("prone") ? (close ? 5 : -5) : 0,
    unseen: unseen ? 2 : 0,
  };
}

/** What the positions of the two add to an attack roll, less any that the one acting has switched off. */
export function situationParts(ctx: RowContext, attack: Engagement): Part[] {
  const modifiers = modifiersFor(ctx, attack);
  const ignored = attack.who === ctx.card.actor ? ctx.card.ignored : undefined;
  const parts: Part[] = [];
  for (const id of SITUATION_IDS) {
    if (!modifiers[id]) continue;
    if (!ignored?.includes(id)) parts.push([SITUATIONS[id], modifiers[id]]);
    else if (ctx.isFirst(`ignored-${id}`)) ctx.note(attack.who, "switchedOff", { what: SITUATIONS[id] });
  }
  return parts;
}
