import { readInteger } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { refuse } from "../../core/refusal.ts";
import { countThisRound } from "../../engine/history.ts";
import { type ActorIntent, type Procedure, titled } from "../../engine/procedure.ts";
import { takeAction } from "../../mechanics/actions/limits.ts";
import { checkApPoints, spendApPoints } from "../../mechanics/ap/points.ts";
import { rollAgainst } from "../../mechanics/ap/roll.ts";
import { startEffect, startEffectForARound } from "../../mechanics/marks/ongoing.ts";
import { timesThisRound } from "../../model/characters/history.ts";
import { apAbilityOf } from "../../powers/ap/abilities.ts";
import { powerNamed } from "../../powers/definition/needs.ts";

export interface PushIntent extends ActorIntent {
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
  validate(ctx, intent) {
    const character = ctx.get(intent.actor);
    const { stat, label, aps, automatic } = apAbilityOf(character, intent.ability);
    if (!automatic) ctx.forbid("notAutomatic", { power: label });
    if (!aps) refuse("noAps", { power: label });
    checkApPoints(ctx, intent.actor, POINTS_PER_PUSHED_AP);
    if (timesThisRound(character, PUSHED)) ctx.forbid("pushedOnce");
    return {
      ...intent,
      ability: stat,
      most: readInteger(intent.most ?? aps, "field.mostAps", 1, LIMITS.bonus),
      targets: [],
    };
  },
  heading: titled("title.apPush"),
  open(ctx, { actor, ability, most = 1 }) {
    const { stat, label, aps } = apAbilityOf(ctx.get(actor), ability);
    const power = ctx.get(actor).build.powers.find(({ id }) => id === stat);
    takeAction(ctx, actor, {
      takes: "free",
      needs: power && !power.innate ? ["powers"] : [],
      power: power && powerNamed(power),
    });
    countThisRound(ctx, actor, PUSHED);
    const { raps } = rollAgainst(ctx, { who: actor, label }, [label, aps], [label, aps]);
    if (!raps) {
      startEffect(ctx, actor, { cause: BURNT_OUT, drains: stat, points: aps });
      ctx.note(actor, "burnsOut", { power: label });
      return;
    }
    const value = Math.min(raps, most, Math.floor(ctx.get(actor).counters.apPoints / POINTS_PER_PUSHED_AP));
    spendApPoints(ctx, actor, value * POINTS_PER_PUSHED_AP);
    startEffectForARound(ctx, actor, { cause: PUSHED, boosts: [{ stat, value }] });
    ctx.secretNote(actor, "pushedTo", { power: label, aps: aps + value });
  },
};
