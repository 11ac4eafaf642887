import { refuse } from "../../../core/refusal.ts";
import { DEFENSIVELY, stanceBonus, stanceOf, takeStance } from "../../../mechanics/actions/stances.ts";
import { TOTAL_DEFENSE } from "../../../model/actions/action.ts";
import { timesThisRound } from "../../../model/characters/history.ts";
import type { CombatAction } from "./combat-action.ts";

const DEFENSIVE_PENALTY = -4;

export const fightDefensively: CombatAction = {
  group: "defense",
  activity: () => ({ takes: "free", needs: ["body"] }),

  validate(ctx, intent) {
    const character = ctx.get(intent.actor);
    const name = ctx.nameOf(intent.actor);
    const stance = stanceOf(character);
    if (stance) refuse("inStance", { name, stance: stance.cause });
    // The bonus is paid for by the penalty on this turn's attacks.
    if (timesThisRound(character, "standard")) ctx.forbid("attackedAlready", { name });
    return intent;
  },

  open(ctx, { actor }) {
    const dodge = stanceBonus(ctx.get(actor), DEFENSIVELY);
    takeStance(ctx, actor, DEFENSIVELY, [{ stat: "attack", value: DEFENSIVE_PENALTY }]);
    ctx.note(actor, "fightsDefensively", { bonus: dodge.value });
  },
};

export const totalDefense: CombatAction = {
  group: "defense",
  activity: () => ({ takes: "standard", needs: ["body"] }),

  open(ctx, { actor }) {
    const dodge = stanceBonus(ctx.get(actor), TOTAL_DEFENSE);
    takeStance(ctx, actor, TOTAL_DEFENSE, [dodge]);
    ctx.note(actor, "defendsTotally", { bonus: dodge.value });
  },
};
