import { named } from "../../core/parts.ts";
import type { Play } from "../../engine/row-context.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { type Gear, hitPointsLeft } from "../../model/gear/gear.ts";
import { stopPowersOf } from "../gear/breakage.ts";
import { addStock } from "../gear/updates.ts";
import { destroy } from "../marks/constructs.ts";
import { checkDonor, consents } from "./converters.ts";

export const POINTS_PER_ENERGY = 4;

const MATERIALS_DC = 18;

export function drainItem(play: Play, who: string, item: Gear, energy: number): void {
  const points = energy * POINTS_PER_ENERGY;
  addStock(play, who, item.id, "drained", points);
  play.note(who, "drainsItem", { item: named(item.name), points, dc: MATERIALS_DC });
  if (points < hitPointsLeft(item)) return;
  play.note(who, "breaks", { item: named(item.name) });
  stopPowersOf(play, who, item.id);
}

/** A bound creature gives up to half its Health and then departs. Asked for more, it breaks free and gives nothing. */
export function drainCreature(play: Play, who: string, donor: string, energy: number): boolean {
  checkDonor(play, who, donor);
  const { counters, build } = play.get(donor);
  const points = energy * POINTS_PER_ENERGY;
  const spare = counters.health - Math.ceil(maximumOf(build, "health") / 2);
  if (build.summoned?.maker !== who && !consents(play, donor)) return false;
  play.note(who, "sorcery", { dc: MATERIALS_DC + characterLevel(build.classes) });
  if (points > spare) {
    play.note(donor, "breaksFree");
    return false;
  }
  play.count(donor, "health", -points);
  if (spare - points >= POINTS_PER_ENERGY) return true;
  play.note(donor, "departs");
  if (build.summoned) destroy(play, donor);
  return true;
}
