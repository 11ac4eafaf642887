import { isBlank } from "../../rules/core/formula.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { orRefusal, type Reason } from "../../rules/core/refusal.ts";
import { FIXED_FACE } from "../../rules/mechanics/checks/attempt.ts";
import type { Character } from "../../rules/model/characters/character.ts";
import { SPECIAL_EFFECT_RULES } from "../../rules/model/gear/special-effects.ts";
import { levelOpen, powerError, ranksBought } from "../../rules/powers/definition/stats.ts";
import { whyUnqualified } from "../../rules/powers/feats/prerequisites.ts";
import type { CatalogEntry } from "./search.ts";

/** Why a character could not use level I of a power, or buy a piece of gear by taking 10. */
export function whyIneligible(character: Character, { power, purchaseDc }: CatalogEntry): Reason | undefined {
  const { wealth } = character.counters;
  // With no Wealth there is no taking 10.
  if (purchaseDc !== undefined)
    return purchaseDc > (wealth && wealth + FIXED_FACE.take10) ? { key: "beyondMeans" } : undefined;
  if (!power) return undefined;
  if (power.feat) return whyUnqualified(character, power);
  if (SPECIAL_EFFECT_RULES[power.specialEffect].needsItem) return { key: "onlyInItems" };
  const untrained = !isBlank(power.ranksFrom) && !ranksBought(character, power);
  if (untrained) return { key: "needsItsSkill" };
  if (orRefusal(() => levelOpen(character, { ...power, ranks: 1 }, 1)) === 1) return powerError(power);
  return { key: "needs", slots: { requisite: literalLabel(power.requisite || power.requires) } };
}
