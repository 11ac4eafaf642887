import { roll } from "../checks/roll.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";
import { end, runningOn } from "../marks/ongoing.ts";
import { Play } from "../../engine/row-context.ts";
import { damageBorne, isRated } from "../../model/ratings/ratings.ts";
import { Damage } from "../../model/harm/hit.ts";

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
