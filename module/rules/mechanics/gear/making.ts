import { DAY, HOUR, MINUTE } from "../../core/measures.ts";
import { named } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { Play } from "../../engine/row-context.ts";
import { abilityModifier } from "../../model/characters/stats.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import type { Gear } from "../../model/gear/gear.ts";
import { boxOf } from "../../model/gear/prices.ts";
import { type Approach, attempt, readApproach } from "../checks/attempt.ts";
import { roll } from "../checks/roll.ts";
import { addStock, tune } from "./updates.ts";

const SPELLCRAFT_DC = 12;
const REPAIR_DC = 12;
const REFRESH_DC = 10;

function passes(play: Play, who: string, skill: string, dc: number, approach: Approach): boolean {
  const trait = traitOf(play.get(who), skill);
  return attempt(play, who, trait, readApproach(play, who, trait, approach), { dc }).success;
}

/** Technomancy takes Spellcraft as well as the trade's own skill. */
export function worksOn(
  play: Play,
  who: string,
  gear: Gear,
  skill: string,
  dc: number,
  approach: Approach,
): boolean {
  const magic = gear.specialEffect === "technomancy" ? traitOf(play.get(who), "spellcraft") : undefined;
  if (magic) readApproach(play, who, magic, {});
  return (
    passes(play, who, skill, dc, approach) &&
    (!magic || roll(play, { ...checkOf(who, magic), name: "spellcraft", dc: SPELLCRAFT_DC }).success)
  );
}

function keep(play: Play, who: string, { id, name }: Gear, days: number): void {
  tune(play, who, id, { expires: play.get(who).now[0] + days * DAY });
  play.note(who, "keeps", { item: named(name), seconds: days * DAY });
}

const daysBy = (play: Play, who: string): number => Math.max(1, abilityModifier(play.get(who), "int"));

/** Turns a plan into the thing. A box comes full, and an engine with an hour's fuel. */
export function acquire(play: Play, who: string, gear: Gear, madeByHand: boolean): void {
  const { id, type, name } = gear;
  tune(play, who, id, { planned: false });
  play.note(who, madeByHand ? "made" : "bought", { item: named(name) });
  // Whatever the plan shows is emptied first, so that an undo has the whole supply to take back.
  const fill = (stock: "fuel" | "count", amount: number): void => {
    for (const by of [-gear[stock], amount]) addStock(play, who, id, stock, by);
  };
  if (type === "engine") fill("fuel", HOUR);
  if (type === "charge") fill("count", boxOf(gear));
  if (type !== "fetish") return;
  fill("count", 1);
  keep(play, who, gear, madeByHand ? daysBy(play, who) : gear.days);
}

/** A full round clears a jam. Mending damage as well takes an hour, so it waits for the fight to end. */
export function repair(play: Play, who: string, gear: Gear, { manner }: Approach): void {
  const { id, name, jammed, damage, type } = gear;
  const mends = damage > 0 && !play.get(who).fight && (type === "device" || type === "engine");
  if (!jammed && !mends) refuse("nothingToRepair", { item: named(name) });
  if (!worksOn(play, who, gear, "repair", REPAIR_DC, { manner, takes: mends ? HOUR : "full" })) return;
  tune(play, who, id, { jammed: false });
  if (mends) addStock(play, who, id, "damage", -damage);
  play.note(who, "repaired", { item: named(name) });
}

export function refresh(play: Play, who: string, fetish: Gear, { manner }: Approach): void {
  if (!fetish.count) refuse("usedUp", { item: named(fetish.name) });
  if (passes(play, who, "spellcraft", REFRESH_DC, { manner, takes: 10 * MINUTE }))
    keep(play, who, fetish, daysBy(play, who));
}
