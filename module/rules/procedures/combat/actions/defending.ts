import type { Label } from "../../../core/parts.ts";
import { refuse } from "../../../core/refusal.ts";
import type { RowContext } from "../../../engine/row-context.ts";
import { removeMark, startEffect } from "../../../mechanics/marks/ongoing.ts";
import { TOTAL_DEFENSE } from "../../../model/actions/action.ts";
import { ongoingOf } from "../../../model/characters/boosts.ts";
import type { Character } from "../../../model/characters/character.ts";
import { timesThisRound } from "../../../model/characters/history.ts";
import type { Boost } from "../../../model/marks/boost.ts";
import type { OngoingEffect } from "../../../model/marks/mark.ts";
import { startOfNextTurn } from "../../../model/time/moment.ts";
import type { CombatAction } from "./combat-action.ts";

const DEFENSIVELY = "combatAction.fightDefensively";

const DEFENSIVE_PENALTY = -4;
const TUMBLER_RANKS = 5;

/** Five ranks of Acrobatics raise either bonus by half. */
function dodgeBonus({ build }: Character, usual: number): Boost {
  const value = build.skills.acrobatics.ranks >= TUMBLER_RANKS ? 1.5 * usual : usual;
  return { stat: "defense", type: "dodge", value };
}

const stanceOf = (character: Character): OngoingEffect | undefined =>
  ongoingOf(character).find(({ cause }) => cause === DEFENSIVELY || cause === TOTAL_DEFENSE);

function takeStance(ctx: RowContext, who: string, cause: Label, boosts: readonly Boost[]): void {
  const earlier = stanceOf(ctx.get(who));
  if (earlier) removeMark(ctx, who, earlier);
  startEffect(ctx, who, { cause, boosts, ends: startOfNextTurn(ctx.get(who)) });
}

export const fightDefensively: CombatAction = {
  group: "defense",
  activity: () => ({ takes: "free", needs: ["body"] }),

  validate(ctx, intent) {
    const [character, name] = [ctx.get(intent.actor), ctx.nameOf(intent.actor)];
    const stance = stanceOf(character);
    if (stance) refuse("inStance", { name, stance: stance.cause });
    // The bonus is paid for by the penalty on this turn's attacks.
    if (timesThisRound(character, "standard")) ctx.forbid("attackedAlready", { name });
    return intent;
  },

  open(ctx, { actor }) {
    const dodge = dodgeBonus(ctx.get(actor), 2);
    takeStance(ctx, actor, DEFENSIVELY, [dodge, { stat: "attack", value: DEFENSIVE_PENALTY }]);
    ctx.note(actor, "fightsDefensively", { bonus: dodge.value });
  },
};

export const totalDefense: CombatAction = {
  group: "defense",
  activity: () => ({ takes: "standard", needs: ["body"] }),

  open(ctx, { actor }) {
    const dodge = dodgeBonus(ctx.get(actor), 4);
    takeStance(ctx, actor, TOTAL_DEFENSE, [dodge]);
    ctx.note(actor, "defendsTotally", { bonus: dodge.value });
  },
};
