import { roll } from "../checks/roll.ts";
import { checkOf, traitOf } from "../checks/traits.ts";
import { end, runningOn } from "../marks/running.ts";
import { Play } from "../outcome/play.ts";
import { damageBorne, isRated } from "../ratings/ratings.ts";
import { Damage } from "./hit.ts";

const CONCENTRATION_DC = 10;

export const passes = (play: Play, who: string, skill: string, dc: number): boolean =>
  roll(play, { ...checkOf(who, traitOf(play.get(who), skill)), name: skill, dc, dcOf: who }).success;

/** A character with a rating makes no check: the hit is either within what it can bear or not. */
function holds(play: Play, { who, left }: Damage): boolean {
  const character = play.get(who);
  if (!isRated(character)) return passes(play, who, "concentration", CONCENTRATION_DC + left);
  const most = damageBorne(character);
  play.secretNote(who, left > most ? "overBorne" : "borne", { damage: left, most });
  return left <= most;
}

export function testConcentration(play: Play, damage: Damage): void {
  const { who } = damage;
  const held = runningOn(play, who).filter(({ concentration, wild }) => concentration && !wild);
  if (!held.length || holds(play, damage)) return;
  for (const mark of held) {
    if (mark.charging) play.note(who, "chargeLost", { power: mark.cause });
    end(play, who, mark);
  }
}
