import { refuse } from "../../core/refusal.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { findGear } from "../../model/gear/gear.ts";
import { holdingsOf, markBehind } from "../../model/gear/holdings.ts";
import { droppedKey, isDropped, type Weapon, weaponLabel } from "../../model/gear/weapon.ts";
import { centreOf } from "../../model/map/map.ts";
import { endEffect } from "../marks/ongoing.ts";
import { stopPowersOf } from "./breakage.ts";
import { forgetPlace, placeKey } from "./dropped-places.ts";
import { canKeepItems, moveItem } from "./moving-items.ts";
import { updateGear } from "./updates.ts";

/** What a character stands to lose when nobody picks: the first thing that they hold. */
export const heldWeaponOf = (character: Character): Weapon | undefined => holdingsOf(character)[0];

export function dropItem(ctx: RowContext, who: string, id: string): void {
  stopPowersOf(ctx, who, id);
  if (findGear(ctx.get(who), id)) updateGear(ctx, who, id, { dropped: true });
  else addHistory(ctx, who, { what: droppedKey(id) });
  const [token] = ctx.state.tokensOf(who);
  forgetPlace(ctx, who, id);
  if (!token) return;
  const { x, y } = centreOf(token);
  addHistory(ctx, who, { what: placeKey(id, ctx.state.map?.id), at: { x, y } });
}

export function pickUpItem(ctx: RowContext, who: string, id: string): void {
  if (findGear(ctx.get(who), id)) updateGear(ctx, who, id, { dropped: false });
  clearHistory(ctx, who, droppedKey(id));
  forgetPlace(ctx, who, id);
}

/** A weapon made of a power vanishes. With no weapon, the card leaves it to the table what was dropped. */
export function dropWeapon(ctx: RowContext, who: string, weapon: Weapon | undefined): void {
  const mark = weapon && markBehind(ctx.get(who), weapon);
  ctx.note(who, "disarmed", { item: weapon ? weaponLabel(weapon) : "part.heldItem" });
  if (mark) endEffect(ctx, who, mark);
  else if (weapon) dropItem(ctx, who, weapon.id);
}

/** Takes something out of another's hand, or from where they dropped it. What is no item cannot be kept. */
export function seize(ctx: RowContext, taker: string, loser: string, weapon: Weapon): void {
  if (!findGear(ctx.get(loser), weapon.id) || !canKeepItems(ctx.get(taker))) {
    if (isDropped(ctx.get(loser), weapon.id)) refuse("cannotKeepItems", { name: ctx.nameOf(taker) });
    dropWeapon(ctx, loser, weapon);
    return;
  }
  pickUpItem(ctx, loser, weapon.id);
  moveItem(ctx, loser, taker, weapon.id);
  ctx.note(taker, "takesWeapon", { item: weaponLabel(weapon) });
}
