import type { Part } from "../../core/parts.ts";
import type { RuleStep } from "../../engine/row-context.ts";
import { ongoingOf } from "../../model/characters/boosts.ts";
import type { StatSource } from "../../model/characters/character.ts";
import { abilityModifier, abilityParts } from "../../model/characters/stats.ts";
import { ABILITIES } from "../../model/characters/traits.ts";
import type { Check } from "../../model/checks/check.ts";

/** A roll lists an ability as one part. This opens it up where a quick effect has changed the score. */
function withScoresOpened(stats: StatSource, parts: readonly Part[]): Part[] {
  if (!ongoingOf(stats).some(({ improvised }) => improvised)) return [...parts];
  const changed = ongoingOf(stats).flatMap(({ improvised, boosts = [] }) => (improvised ? boosts : []));
  return parts.flatMap((part) => {
    const ability = ABILITIES.find(
      (id) => part[0] === `ability.${id}` && changed.some(({ stat }) => stat === id),
    );
    return ability && part[1] === abilityModifier(stats, ability) ? abilityParts(stats, ability) : [part];
  });
}

export const nameQuickEffects: RuleStep<[Check]> = {
  name: "quick effects",
  run(ctx, check) {
    if (check.kind !== "ability") check.parts = withScoresOpened(ctx.get(check.who), check.parts);
    if (check.attack && check.dcParts)
      check.dcParts = withScoresOpened(ctx.get(check.attack.target), check.dcParts);
  },
};
