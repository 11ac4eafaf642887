import { literalLabel } from "../../core/parts.ts";
import { Refusal, refuse, type Slots } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Action } from "../../model/actions/action.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isFused } from "../../model/gear/holdings.ts";
import { carriedBy } from "../../model/gear/load.ts";
import { isSearchable } from "../../model/gear/loot.ts";
import { spacesOf } from "../../model/map/map.ts";
import { takeAction } from "../actions/limits.ts";
import { checkGap, gapTo, positionsOf } from "../map/reach.ts";

/** Unlike `forbid`, this holds for a card that waited for a GM too, since the foe may have got up meanwhile. */
function bar(ctx: RowContext, key: string, slots: Slots): void {
  if (!ctx.card.overruled) throw new Refusal({ key, slots, overrulable: true });
}

/** What can change hands. */
export const looseItemsOf = (holder: Character): Gear[] =>
  carriedBy(holder).filter(({ id }) => !isFused(holder, id));

export function carriedItem(ctx: RowContext, who: string, id: string): Gear {
  const holder = ctx.get(who);
  const gear =
    holder.gear?.find((held) => held.id === id) ?? refuse("noLongerThere", { name: ctx.nameOf(who) });
  return looseItemsOf(holder).includes(gear) ? gear : refuse("notLoose", { item: literalLabel(gear.name) });
}

export function checkSearchable(ctx: RowContext, who: string): void {
  if (!isSearchable(ctx.get(who))) bar(ctx, "notFallen", { name: ctx.nameOf(who) });
}

/** Spends the action that it takes to pass things to or from another holder. Distance counts only in combat. */
export function reachFor(ctx: RowContext, who: string, other: string, takes: Action = "move"): void {
  const { map, snapshot } = ctx.state;
  const name = ctx.nameOf(other);
  if (ctx.get(other).build.loot?.locked) bar(ctx, "lootLocked", { name });
  if (map && (ctx.get(who).fight ?? ctx.get(other).fight) && positionsOf(ctx, who).length) {
    const chests = snapshot.lootTokens?.().filter((token) => token.who === other) ?? [];
    const gap = gapTo(ctx, who, [
      ...positionsOf(ctx, other),
      ...chests.flatMap((token) => spacesOf(map, token)),
    ]);
    if (!gap) ctx.forbid("notAtHand", { name });
    checkGap(ctx, gap, "touch", name);
  }
  takeAction(ctx, who, { takes, needs: ["hands"] });
}
