import { woundsOf } from "../../mechanics/conditions/marks.ts";
import type { Character } from "../../model/characters/character.ts";
import { isImmune } from "../../model/characters/grants.ts";
import { maximumOf } from "../../model/characters/stats.ts";
import { isHero } from "../standing.ts";
import type { Outlook } from "./outlook.ts";
import type { Spot } from "./terrain.ts";

/** Heroes stand their ground, and so does what has no mind to lose. */
const isFearless = (character: Character): boolean =>
  isHero(character) ||
  character.build.construct === true ||
  character.build.mind === "machine" ||
  isImmune(character, "mind");

/** An NPC runs when it is Wounded or has lost its Health and half its hit points, or when its side is half gone and losing. */
export function losesNerve({ self, side, foes, field }: Outlook): boolean {
  const { counters, build } = self;
  const share = side.filter(field.isFighting).length / side.length;
  const theirShare = foes.length / (field.sides.flat().length - side.length);
  const isBeaten = !counters.health && 2 * counters.hitPoints <= maximumOf(build, "hitPoints");
  return (
    (isBeaten || woundsOf(self).length > 0 || (share <= 1 / 2 && share <= theirShare)) && !isFearless(self)
  );
}

/** Withdraws as far from the enemy as a round allows. */
export function runAway(outlook: Outlook): void {
  const { field, self, foes } = outlook;
  const nearest = (spot: Spot): number =>
    foes.reduce((least, foe) => Math.min(least, field.terrain.view(spot, foe.spot).feet), Infinity);
  const { feet } = outlook.left;
  const route = outlook.routeTo(
    (spot) => nearest(spot) >= feet,
    feet,
    (spot) => 2 * Math.max(0, feet - nearest(spot)),
  );
  if (!route.feet) return;
  if (outlook.riskAt(outlook.spot))
    field.play({ type: "combatAction", action: "withdraw", actor: self.id, targets: [] });
  field.walk(self.id, route);
}
