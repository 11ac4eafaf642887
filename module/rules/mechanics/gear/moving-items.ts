import { readNumber } from "../../core/input.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse, type Slots } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import { type Gear, ofType } from "../../model/gear/gear.ts";
import { isSameStock, isStack } from "../../model/gear/stacks.ts";
import { stopPowersOf } from "./breakage.ts";
import { forgetPlace } from "./dropped-places.ts";
import { gearOf, updateGear } from "./updates.ts";

/** What is summoned would take its items with it when it goes, and a door has nowhere to put them. */
export const canKeepItems = ({ build, gear }: Character): boolean => !build.summoned && gear !== undefined;

/** Makes a stack of its own from part of another, and returns its id. */
export function splitStack(ctx: RowContext, who: string, item: string, count: number): string {
  const as = ctx.card.newId();
  ctx.change(who, { t: "split", item, as, by: count });
  updateGear(ctx, who, as, { joined: "", worn: false });
  return as;
}

/** Joins a stack to one of the same kind that its holder has already, and returns the id that it ends up with. */
function mergeStack(ctx: RowContext, who: string, id: string): string {
  const gear = gearOf(ctx, who, id);
  const twin = ctx.get(who).gear?.find((held) => held.id !== id && isSameStock(held, gear));
  if (!twin || !gear.count) return id;
  ctx.change(who, { t: "split", item: twin.id, as: id, by: -gear.count });
  return twin.id;
}

/**
 * Moves items from one holder to another, and returns their new ids. A device goes with the charges that are loaded in
 * it, and stays joined to its engine only if that goes too. Whether the move is allowed is for the caller to say.
 */
export function moveItems(ctx: RowContext, from: string, to: string, items: readonly string[]): string[] {
  if (from === to) return [...items];
  if (!canKeepItems(ctx.get(to))) refuse("cannotKeepItems", { name: ctx.nameOf(to) });
  // Not counting an NPC's shots is a convenience for the GM, and no prize for whoever gets the gun.
  const counted = ctx.get(from).build.powerLevel !== null && ctx.get(to).build.powerLevel === null;
  const loaded = ofType(ctx.get(from), "charge").filter(({ joined }) => items.includes(joined));
  const newIds = new Map(
    [...new Set([...items, ...loaded.map(({ id }) => id)])].map((id) => [id, ctx.card.newId()]),
  );
  for (const { id, joined } of ctx.get(from).gear ?? [])
    if (newIds.has(joined) && !newIds.has(id)) updateGear(ctx, from, id, { joined: "" });
  for (const [item, as] of newIds) {
    const joined = newIds.get(gearOf(ctx, from, item).joined) ?? "";
    stopPowersOf(ctx, from, item);
    forgetPlace(ctx, from, item);
    updateGear(ctx, from, item, {
      ...{ joined, location: "", dropped: false, worn: false },
      ...(counted && { endless: false }),
    });
    ctx.change(from, { t: "hand", item, from, to, as });
  }
  return items.map((id) => mergeStack(ctx, to, newIds.get(id) ?? id));
}

/** The same for one item or, given a count, for part of a stack. */
export function moveItem(ctx: RowContext, from: string, to: string, item: string, count?: number): string {
  const gear = gearOf(ctx, from, item);
  const wanted =
    count === undefined || !isStack(gear) ? gear.count : readNumber(count, "field.quantity", { min: 1 });
  if (wanted > gear.count) refuse("notThatMany", { item: literalLabel(gear.name), left: gear.count });
  const [moved = ""] = moveItems(ctx, from, to, [
    wanted < gear.count ? splitStack(ctx, from, item, wanted) : item,
  ]);
  return moved;
}

/** Names an item on a card, with how many of a stack are meant. */
export const itemSlots = (gear: Gear, count = gear.count): Slots => ({
  item: literalLabel(isStack(gear) && count !== 1 ? `${gear.name} ×${count}` : gear.name),
});
