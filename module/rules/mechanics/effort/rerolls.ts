import { diceOf } from "../../core/formula.ts";
import type { Part } from "../../core/parts.ts";
import type { RowContext } from "../../engine/row-context.ts";
import { boostsOn } from "../../model/characters/conditional-boosts.ts";
import type { Check } from "../../model/checks/check.ts";
import { occasionOfTags } from "../../model/checks/occasion.ts";
import { traitTags } from "../checks/occasions.ts";

/** The boosts to one of the stats that bear on a hero point's reroll. */
export function boostsToReroll(ctx: RowContext, { who, trait, tags = [] }: Check, stat: string): Part[] {
  const character = ctx.get(who);
  return boostsOn(character, stat, occasionOfTags([...tags, ...(trait ? traitTags(character, trait) : [])]));
}

export const rerollParts = (ctx: RowContext, check: Check, die: string): Part[] => [
  ...boostsToReroll(ctx, check, "rerollBonus"),
  ...boostsToReroll(ctx, check, "rerollDice")
    .filter(([, count]) => count > 0)
    .map(([label, count], index): Part => [
      label,
      ctx.rollAmount(`${die}-extra${index}`, diceOf(count, 6), { label }),
    ]),
];
