import { addHistory, clearHistory } from "../../engine/history.ts";
import { type ActorIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { checkCanAct } from "../../mechanics/actions/can-act.ts";
import { rollD20 } from "../../mechanics/checks/roll.ts";
import type { Character } from "../../model/characters/character.ts";
import { characterLevel } from "../../model/characters/classes.ts";
import { historyOf } from "../../model/characters/history.ts";
import { checkOf, traitOf } from "../../model/checks/rollable.ts";

export interface EarnIntent extends ActorIntent {
  readonly type: "earn";
}

const EARNED = "earned";
const POINTS_PER_EXTRA = 5;

/** Whether the check that comes with a new level is still to be made. */
export const mayEarn = (character: Character): boolean =>
  characterLevel(character.build.classes) > (historyOf(character, EARNED)[0]?.points ?? 1);

/** What the check for a level brought. It leaves with the level and comes back with it, since dice stand. */
export const wealthEarnedAt = ({ deeds }: Pick<Character, "deeds">, level: number): number =>
  deeds.find(({ what }) => what === `${EARNED}${level}`)?.points ?? 0;

/** On gaining a level, Profession against the Wealth bonus adds 1 to it, and 1 more for each 5 over. */
export const earn: Procedure<EarnIntent> = {
  validate(ctx, intent) {
    checkCanAct(ctx, intent.actor, { needs: ["mind"] });
    if (!mayEarn(ctx.get(intent.actor))) ctx.forbid("earnedAlready", { name: ctx.nameOf(intent.actor) });
    return { ...intent, targets: [] };
  },

  heading: titled("title.earn"),

  open(ctx, { actor }) {
    const character = ctx.get(actor);
    const dc = character.counters.wealth;
    const { success, margin } = rollD20(ctx, { ...checkOf(actor, traitOf(character, "profession")), dc });
    const level = characterLevel(character.build.classes);
    if (success) {
      const points = 1 + Math.floor(Math.max(0, margin) / POINTS_PER_EXTRA);
      ctx.changeCounter(actor, "wealth", points);
      addHistory(ctx, actor, { what: `${EARNED}${level}`, points });
    }
    clearHistory(ctx, actor, EARNED);
    addHistory(ctx, actor, { what: EARNED, points: level });
  },
};
