import { literalLabel, type Part, withoutZeros } from "../../core/parts.ts";
import { boostsTo } from "../characters/boosts.ts";
import type { StatSource } from "../characters/character.ts";
import { classReputation } from "../characters/classes.ts";

export function reputationParts(stats: StatSource): Part[] {
  const { occupation, reputation = 0 } = stats.build.background ?? {};
  return withoutZeros([
    ...classReputation(stats.build.classes),
    [literalLabel(occupation?.name ?? ""), occupation?.reputation ?? 0],
    ["part.bonus", reputation],
    ...boostsTo(stats, "reputation"),
  ]);
}
