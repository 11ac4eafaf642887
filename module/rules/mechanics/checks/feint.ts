import type { Label } from "../../core/parts.ts";
import type { RowContext, RuleStep } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import type { Check } from "../../model/checks/check.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { inRounds } from "../../model/time/moment.ts";
import { removeMark, startEffect } from "../marks/ongoing.ts";

const FEINT = "combatAction.feint";

/** The stat that a feint sets on its maker, against the one whom it fooled. */
const OPENING_STAT = "opening";

/** The opening is lost after a minute, so that it is not carried into another fight. */
const ROUNDS = 10;

const openingsAgainst = (attacker: Character, target: string): OngoingEffect[] =>
  ongoingOf(attacker).filter(({ boosts }) =>
    boosts?.some(({ stat, versus }) => stat === OPENING_STAT && versus === target),
  );

export function openGuard(ctx: RowContext, who: string, target: string): void {
  for (const mark of openingsAgainst(ctx.get(who), target)) removeMark(ctx, who, mark);
  const boosts = [{ stat: OPENING_STAT, value: 1, versus: target }];
  startEffect(ctx, who, { cause: FEINT, boosts, ends: inRounds(ctx.get(who), ROUNDS) });
}

/** The name of the feint that denies a target its Dexterity against this attacker, if one does. */
export const feintAgainst = (attacker: Character, target: string): Label | undefined =>
  openingsAgainst(attacker, target)[0]?.cause;

/** A feint is good for one attack, hit or miss. */
export const spendFeint: RuleStep<[Check]> = {
  name: "feint",
  run(ctx, { who, attack }) {
    if (attack) for (const mark of openingsAgainst(ctx.get(who), attack.target)) removeMark(ctx, who, mark);
  },
};
