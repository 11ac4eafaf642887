import { isBlank, type Scope, valueOf } from "../../core/formula.ts";
import { literalLabel } from "../../core/parts.ts";
import type { Reason } from "../../core/refusal.ts";
import type { Character } from "../characters/character.ts";
import { historyOf } from "../characters/history.ts";
import type { Power } from "./power.ts";

export const FEAT_USED = "featUsed:";

/** Infinity for a feat with no limit. */
export const usesAllowed = ({ feat }: Power, scope: Scope): number =>
  feat && !isBlank(feat.uses) ? Math.max(0, valueOf(feat.uses, scope)) : Infinity;

export const usesLeft = (user: Character, feat: Power, scope: Scope): number =>
  Math.max(0, usesAllowed(feat, scope) - historyOf(user, FEAT_USED + feat.id).length);

export const heroPointCost = ({ feat }: Power, scope: Scope): number =>
  Math.max(0, valueOf(feat?.heroPoints ?? "", scope));

/** Why a character cannot pay for one more use of a feat, if they cannot. */
export function whyFeatIsSpent(user: Character, feat: Power, scope: Scope): Reason | undefined {
  const slots = { power: literalLabel(feat.name), points: heroPointCost(feat, scope) };
  if (!usesLeft(user, feat, scope)) return { key: "noUsesLeft", slots };
  return user.counters.heroPoints < slots.points ? { key: "featNeedsHeroPoints", slots } : undefined;
}

/** Whether a power or feat works only by being had, so that there is nothing to use. */
export const isAlwaysOn = ({ reactive, feat, effects }: Power): boolean =>
  reactive || (feat !== undefined && effects.every((effect) => "passive" in effect && effect.passive));
