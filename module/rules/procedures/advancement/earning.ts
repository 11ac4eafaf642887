import { forget, remember } from "../../engine/history.ts";
import { type Acting, type Procedure, titled } from "../../engine/procedure.ts";
import { roll } from "../../mechanics/checks/roll.ts";
import type { Character } from "../../model/characters/character.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { deedsOf } from "../../model/characters/history.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";

export interface EarnIntent extends Acting {
  readonly type: "earn";
}

const EARNED = "earned";
const POINTS_PER_EXTRA = 5;

/** Whether the check that comes with a new level is still to be made. */
export const mayEarn = (character: Character): boolean =>
  characterLevel(character.build.classes) > (deedsOf(character, EARNED)[0]?.points ?? 1);

/** On gaining a level, Profession against the Wealth bonus adds 1 to it, and 1 more for each 5 over. */
export const earn: Procedure<EarnIntent> = {
  settle(play, intent) {
    if (!mayEarn(play.get(intent.actor))) play.forbid("earnedAlready", { name: play.nameOf(intent.actor) });
    return { ...intent, targets: [] };
  },

  heading: titled("title.earn"),

  open(play, { actor }) {
    const character = play.get(actor);
    const dc = character.counters.wealth;
    const { success, margin } = roll(play, { ...checkOf(actor, traitOf(character, "profession")), dc });
    if (success) play.count(actor, "wealth", 1 + Math.floor(Math.max(0, margin) / POINTS_PER_EXTRA));
    forget(play, actor, EARNED);
    remember(play, actor, { what: EARNED, points: characterLevel(character.build.classes) });
  },
};
