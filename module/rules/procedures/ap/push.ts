import { whole } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { rememberThisRound } from "../../engine/history.ts";
import { type Acting, type Procedure, titled } from "../../engine/procedure.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { checkApPoints, spendApPoints } from "../../mechanics/ap/points.ts";
import { rollAgainst } from "../../mechanics/ap/roll.ts";
import { start, startForARound } from "../../mechanics/marks/ongoing.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { apAbilityOf } from "../../powers/ap/abilities.ts";

export interface PushIntent extends Acting {
  readonly type: "apPush";
  /** An effect attribute, or an automatic AP power. */
  readonly ability: string;
  /** The most APs to pay for. */
  readonly most?: number;
}

export const POINTS_PER_PUSHED_AP = 3;
export const BURNT_OUT = "cause.burntOut";

const PUSHED = "cause.pushed";

export const pushAbility: Procedure<PushIntent> = {
  settle(play, intent) {
    const character = play.get(intent.actor);
    const { stat, label, aps, automatic } = apAbilityOf(character, intent.ability);
    if (!automatic) play.forbid("notAutomatic", { power: label });
    if (!aps) refuse("noAps", { power: label });
    checkApPoints(play, intent.actor, POINTS_PER_PUSHED_AP);
    if (timesThisRound(character, PUSHED)) play.forbid("pushedOnce");
    return {
      ...intent,
      ability: stat,
      most: whole(intent.most ?? aps, "field.mostAps", 1, LIMITS.bonus),
      targets: [],
    };
  },
  heading: titled("title.apPush"),
  open(play, { actor, ability, most = 1 }) {
    const { stat, label, aps } = apAbilityOf(play.get(actor), ability);
    takeAction(play, actor, { takes: "free", needs: [] });
    rememberThisRound(play, actor, PUSHED);
    const { raps } = rollAgainst(play, { who: actor, label }, [label, aps], [label, aps]);
    if (!raps) {
      start(play, actor, { cause: BURNT_OUT, drains: stat, points: aps });
      play.note(actor, "burnsOut", { power: label });
      return;
    }
    const value = Math.min(raps, most, Math.floor(play.get(actor).counters.apPoints / POINTS_PER_PUSHED_AP));
    spendApPoints(play, actor, value * POINTS_PER_PUSHED_AP);
    startForARound(play, actor, { cause: PUSHED, boosts: [{ stat, value }] });
    play.secretNote(actor, "pushedTo", { power: label, aps: aps + value });
  },
};
