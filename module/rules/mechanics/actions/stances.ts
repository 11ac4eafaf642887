import type { Label } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { TOTAL_DEFENSE } from "../../model/actions/action.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import type { Boost } from "../../model/marks/boost.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { startOfNextTurn } from "../../model/time/moment.ts";
import { removeMark, startEffect } from "../marks/ongoing.ts";

export const DEFENSIVELY = "combatAction.fightDefensively";

const DODGE_BONUSES = { [DEFENSIVELY]: 2, [TOTAL_DEFENSE]: 4 } as const;
const TUMBLER_RANKS = 5;

/** Five ranks of Acrobatics raise either bonus by half. */
export function stanceBonus({ build }: Character, stance: keyof typeof DODGE_BONUSES): Boost {
  const times = build.skills.acrobatics.ranks >= TUMBLER_RANKS ? 1.5 : 1;
  return { stat: "defense", type: "dodge", value: times * DODGE_BONUSES[stance] };
}

export const stanceOf = (character: Character): OngoingEffect | undefined =>
  ongoingOf(character).find(({ cause }) => cause === DEFENSIVELY || cause === TOTAL_DEFENSE);

export function takeStance(ctx: RowContext, who: string, cause: Label, boosts: readonly Boost[]): void {
  const earlier = stanceOf(ctx.get(who));
  if (earlier) removeMark(ctx, who, earlier);
  startEffect(ctx, who, { cause, boosts, ends: startOfNextTurn(ctx.get(who)) });
}

/** Fighting defensively gives its bonus from the first roll that takes its penalty. */
export const earnDefensiveBonus: RuleStep<[Check]> = {
  name: "stances",
  run(ctx, { who, parts }) {
    if (!parts.some(([label]) => label === DEFENSIVELY)) return;
    const character = ctx.get(who);
    const boosts = stanceOf(character)?.boosts;
    if (boosts?.every(({ stat }) => stat !== "defense"))
      takeStance(ctx, who, DEFENSIVELY, [...boosts, stanceBonus(character, DEFENSIVELY)]);
  },
};
