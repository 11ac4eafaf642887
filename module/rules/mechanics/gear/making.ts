import { DAY, HOUR, MINUTE } from "../../core/measures.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { abilityModifier } from "../../model/characters/stats.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { isStack, lotOf } from "../../model/gear/stacks.ts";
import { type Approach, attempt, readApproach } from "../checks/attempt.ts";
import { rollD20 } from "../checks/roll.ts";
import { addStock, updateGear } from "./updates.ts";

const SPELLCRAFT_DC = 12;
const REPAIR_DC = 12;
const REFRESH_DC = 10;

function passes(ctx: RowContext, who: string, skill: string, dc: number, approach: Approach): boolean {
  const trait = traitOf(ctx.get(who), skill);
  return attempt(ctx, who, trait, readApproach(ctx, who, trait, approach), { dc }).success;
}

/** Technomancy takes Spellcraft as well as the trade's own skill. */
export function worksOn(
  ctx: RowContext,
  who: string,
  gear: Gear,
  skill: string,
  dc: number,
  approach: Approach,
): boolean {
  const magic = gear.specialEffect === "technomancy" ? traitOf(ctx.get(who), "spellcraft") : undefined;
  if (magic) readApproach(ctx, who, magic, {});
  return (
    passes(ctx, who, skill, dc, approach) &&
    (!magic || rollD20(ctx, { ...checkOf(who, magic), name: "spellcraft", dc: SPELLCRAFT_DC }).success)
  );
}

function keep(ctx: RowContext, who: string, { id, name }: Gear, days: number): void {
  updateGear(ctx, who, id, { expires: ctx.get(who).now[0] + days * DAY });
  ctx.note(who, "keeps", { item: literalLabel(name), seconds: days * DAY });
}

const daysBy = (ctx: RowContext, who: string): number => Math.max(1, abilityModifier(ctx.get(who), "int"));

/** Turns a plan into the thing. A box comes full, and an engine with an hour's fuel. */
export function acquire(ctx: RowContext, who: string, gear: Gear, madeByHand: boolean): void {
  const { id, type, name } = gear;
  updateGear(ctx, who, id, { planned: false });
  ctx.note(who, madeByHand ? "made" : "bought", { item: literalLabel(name) });
  // Whatever the plan shows is emptied first, so that an undo has the whole supply to take back.
  const fill = (stock: "fuel" | "count", amount: number): void => {
    for (const by of [-gear[stock], amount]) addStock(ctx, who, id, stock, by);
  };
  if (type === "engine") fill("fuel", HOUR);
  if (isStack(gear)) fill("count", lotOf(gear));
  if (type === "weapon") addStock(ctx, who, id, "spent", -gear.spent);
  if (type !== "fetish") return;
  fill("count", 1);
  keep(ctx, who, gear, madeByHand ? daysBy(ctx, who) : gear.days);
}

/** A full round clears a jam. Mending damage as well takes an hour, so it waits for the fight to end. */
export function repair(ctx: RowContext, who: string, gear: Gear, { manner }: Approach): void {
  const { id, name, jammed, damage, type } = gear;
  const mends = damage > 0 && !ctx.get(who).fight && ["device", "engine", "weapon", "armor"].includes(type);
  if (!jammed && !mends) refuse("nothingToRepair", { item: literalLabel(name) });
  if (!worksOn(ctx, who, gear, "repair", REPAIR_DC, { manner, takes: mends ? HOUR : "full" })) return;
  updateGear(ctx, who, id, { jammed: false });
  if (mends) addStock(ctx, who, id, "damage", -damage);
  ctx.note(who, "repaired", { item: literalLabel(name) });
}

export function refresh(ctx: RowContext, who: string, fetish: Gear, { manner }: Approach): void {
  if (!fetish.count) refuse("usedUp", { item: literalLabel(fetish.name) });
  if (passes(ctx, who, "spellcraft", REFRESH_DC, { manner, takes: 10 * MINUTE }))
    keep(ctx, who, fetish, daysBy(ctx, who));
}
