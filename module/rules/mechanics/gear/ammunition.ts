import { literalLabel } from "../../core/parts.ts";
import { type Reason, refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character } from "../../model/characters/character.ts";
import {
  boxesFor,
  canBeReloaded,
  magazineOf,
  roundsReady,
  spareRounds,
} from "../../model/gear/ammunition.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isDropped, type Weapon } from "../../model/gear/weapon.ts";
import { takeAction } from "../actions/limits.ts";
import { provokeAttacks } from "../positions/opportunity.ts";
import { addStock } from "./updates.ts";

const slotsOf = ({ name, ammunition }: Weapon): { item: string; kind: string } => ({
  item: literalLabel(name),
  kind: literalLabel(ammunition.trim()),
});

/** Why a weapon cannot fire this many rounds, if it cannot. */
export function whyNotLoaded(holder: Character, weapon: Weapon, rounds: number): Reason | undefined {
  const left = roundsReady(holder, weapon);
  const slots = slotsOf(weapon);
  if (left >= rounds) return undefined;
  if (left) return { key: "tooFewRounds", slots: { ...slots, rounds, left } };
  if (!magazineOf(holder, weapon)) return { key: "noAmmunition", slots };
  return { key: weapon.feed === "consumed" ? "noneLeft" : "emptyMagazine", slots };
}

function drawRounds(ctx: RowContext, who: string, weapon: Weapon, rounds: number): void {
  const holder = ctx.get(who);
  if (!Number.isFinite(spareRounds(holder, weapon))) return;
  let wanted = rounds;
  for (const { id, count } of boxesFor(holder, weapon)) {
    const taken = Math.min(count, wanted);
    addStock(ctx, who, id, "count", -taken);
    wanted -= taken;
  }
}

export function spendRounds(ctx: RowContext, who: string, weapon: Weapon, rounds: number): void {
  if (magazineOf(ctx.get(who), weapon)) addStock(ctx, who, weapon.id, "spent", rounds);
  else drawRounds(ctx, who, weapon, rounds);
  const left = roundsReady(ctx.get(who), weapon);
  if (Number.isFinite(left)) ctx.secretNote(who, "roundsLeft", { item: literalLabel(weapon.name), left });
}

/** Fills a magazine as far as the ammunition goes. */
export function reload(ctx: RowContext, who: string, { id, spent }: Gear): void {
  const holder = ctx.get(who);
  const weapon = holder.build.weapons.find((one) => one.id === id) ?? refuse("itemGone");
  const slots = slotsOf(weapon);
  if (!canBeReloaded(holder, weapon)) refuse(spent ? "notReloadable" : "fullMagazine", slots);
  if (isDropped(holder, id)) ctx.forbid("dropped", slots);
  // More may have been spent than it now holds, if its magazine was made smaller.
  const room = Math.min(spent, magazineOf(holder, weapon));
  const rounds = Math.min(room, spareRounds(holder, weapon)) || refuse("noAmmunition", slots);
  ctx.during(who, { tags: ["reload", weapon.feed], weapon }, () =>
    takeAction(ctx, who, { takes: weapon.feed === "box" ? "move" : "full", needs: ["hands"] }),
  );
  if (provokeAttacks(ctx, who, { needs: ["hands"] }).stopped) return;
  drawRounds(ctx, who, weapon, rounds);
  addStock(ctx, who, id, "spent", room - rounds - spent);
  ctx.note(who, "reloads", {
    ...slots,
    left: roundsReady(ctx.get(who), weapon),
    most: magazineOf(holder, weapon),
  });
}
