import type { RowContext } from "../../../engine/row-context.ts";
import { isDead } from "../../../mechanics/conditions/marks.ts";
import { gapBetween } from "../../../mechanics/map/reach.ts";
import { areEnemies } from "../../../mechanics/minds/sides.ts";
import { isUnseenFoe, perceive } from "../../../mechanics/senses/perception.ts";
import type { Weapon } from "../../../model/gear/weapon.ts";
import { weaponReaches } from "./strike.ts";

const MOST_OFFERED = 6;

type Test = (other: string) => boolean;

/** Whom an attack could be turned on, nearest first: enemies on the map, and anyone else that the action was aimed at. */
export function targetsInReach(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  named: readonly string[],
  suits: Test,
): string[] {
  const [own] = ctx.state.tokensOf(who);
  const enemies = (ctx.state.map?.tokens ?? []).filter((token) => own && areEnemies(ctx, own, token));
  const feetTo = (other: string): number => gapBetween(ctx, who, other)?.feet ?? 0;
  return [...new Set([...named, ...enemies.map((token) => token.who)])]
    .filter((other) => {
      const character = suits(other) && weaponReaches(ctx, who, weapon, other) && ctx.state.character(other);
      if (!character || isDead(character) || ctx.state.tokensOf(other).some(({ hidden }) => hidden))
        return false;
      return !isUnseenFoe(ctx, other) && perceive(ctx, who, other).sensed;
    })
    .toSorted((a, b) => feetTo(a) - feetTo(b));
}

/** Asks whom to strike with an attack whose target has died. Undefined if it is not made. */
export function chooseNewTarget(
  ctx: RowContext,
  who: string,
  weapon: Weapon,
  named: readonly string[],
  suits: Test = () => true,
): string | undefined {
  const others = ctx.rules.isPreview
    ? []
    : targetsInReach(ctx, who, weapon, named, suits).slice(0, MOST_OFFERED);
  if (!others.length) return undefined;
  return others[Number(ctx.ask("retarget", who, { offers: others.map((other) => ctx.nameOf(other)) }))];
}
