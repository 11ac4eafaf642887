import { type Scope, valueOf } from "../../core/formula.ts";
import { type Part, total } from "../../core/parts.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { type Occasion, occasionOfTags } from "../checks/occasion.ts";
import type { BoostCondition } from "../marks/boost.ts";
import {
  bestOfEachType,
  boostsDependOnRoll,
  boostsTo,
  effectsWithConditions,
  type TypedPart,
  typedPartOf,
} from "./boosts.ts";
import type { StatSource } from "./character.ts";
import { withoutLikeBonuses } from "./like-bonuses.ts";

/** A condition that names something which the occasion lacks, such as the distance to no target, does not hold. */
function worthOn({ provided, amount, scope }: BoostCondition, occasion: Scope): number {
  const names = { ...scope, ...occasion };
  const worth = orRefusal(() => valueOf(provided, names) && valueOf(amount, names));
  return worth instanceof Refusal ? 0 : worth;
}

/** The boosts to a stat whose conditions hold on an occasion. With `versus`, those against that character count too. */
export function typedConditionalBoosts(
  stats: StatSource,
  stat: string,
  occasion: Occasion,
  versus?: string,
): TypedPart[] {
  const marks = effectsWithConditions(stats, stat);
  if (!marks) return [];
  const held: TypedPart[] = [];
  let names: Scope | undefined;
  for (const mark of marks)
    for (const boost of mark.boosts ?? [])
      if (boost.condition && boost.stat === stat && (boost.versus ?? versus) === versus)
        held.push(typedPartOf(boost, mark, worthOn(boost.condition, (names ??= occasion()))));
  return bestOfEachType(held);
}

export const conditionalBoosts = (
  stats: StatSource,
  stat: string,
  occasion: Occasion,
  versus?: string,
): Part[] => typedConditionalBoosts(stats, stat, occasion, versus).map(({ part }) => part);

/** Every boost to a stat that counts on an occasion, with a condition or without. */
export const boostsOn = (stats: StatSource, stat: string, occasion: Occasion): Part[] =>
  boostsDependOnRoll(stats)
    ? withoutLikeBonuses([...boostsTo(stats, stat), ...conditionalBoosts(stats, stat, occasion)])
    : boostsTo(stats, stat);

/** Their sum, on an occasion that only some tags describe. */
export const boostWith = (stats: StatSource, stat: string, tags: readonly string[]): number =>
  total(boostsOn(stats, stat, occasionOfTags(tags)));
