import { recordOf } from "../../core/records.ts";
import { type Character, COUNTERS, type StatSource } from "../characters/character.ts";
import { BLANK_BUILD } from "../characters/construct.ts";
import { conditionSummary } from "../conditions/summary.ts";
import type { Loot } from "./gear.ts";

/** To the rules, a chest is a holder of gear with no body. Nothing but a move of items ever names one. */
export const lootHolder = (loot: Loot, own: Pick<Character, "id" | "name" | "gear" | "now">): Character => ({
  ...own,
  build: { ...BLANK_BUILD, loot },
  marks: [],
  deeds: [],
  counters: recordOf(COUNTERS, () => 0),
});

export const isShop = ({ build }: StatSource): boolean => build.loot?.kind === "shop";

/** Whether others may help themselves: it is a chest or the like, or someone who has fallen. */
export function isSearchable(holder: StatSource): boolean {
  const conditions = conditionSummary(holder);
  return holder.build.loot !== undefined || conditions.has("dead") || conditions.has("unconscious");
}
