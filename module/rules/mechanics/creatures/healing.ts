import { ROUND } from "../../core/measures.ts";
import { sum } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import type { RowContext } from "../../engine/row-context.ts";
import type { Character, StatSource } from "../../model/characters/character.ts";
import { historyOf } from "../../model/characters/history.ts";
import { type Creature, creatureOf, lacksScore } from "../../model/creatures/creature.ts";
import { type HitKind, isListed } from "../../model/creatures/resistances.ts";
import type { OngoingEffect } from "../../model/marks/mark.ts";
import { nextTurnTime } from "../../model/time/moment.ts";
import { isDead } from "../conditions/marks.ts";
import { heldByHardship, lostBy, restoreLife } from "../harm/restoring.ts";
import { settleVitals } from "../harm/vitals.ts";
import { removeMark, startEffect } from "../marks/ongoing.ts";

/** The history entry for damage that neither fast healing nor regeneration mends. */
const LASTING = "lastingDamage";
const DEPRIVATION = "starvation, thirst, suffocation";

/** Other healing mends lasting damage last, so there is never more of it than has been lost. */
const lastingDamage = (character: Character): number =>
  Math.min(lostBy(character), sum(historyOf(character, LASTING).map(({ points = 0 }) => points)));

export const healsItself = ({
  fastHealing,
  regeneration,
}: Pick<Creature, "fastHealing" | "regeneration">): boolean => fastHealing + regeneration > 0;

const mendable = (character: Character): number =>
  healsItself(creatureOf(character.build)) && !isDead(character)
    ? lostBy(character) - Math.max(lastingDamage(character), heldByHardship(character))
    : 0;

export function isRegenerated({ build }: StatSource, hit: HitKind): boolean {
  const { regeneration, regenerationPassedBy } = creatureOf(build);
  return regeneration > 0 && !isListed(hit, `${regenerationPassedBy}, ${DEPRIVATION}`);
}

/** Whether a creature has wounds to mend, and has not yet begun on them. */
export const needsHealingMark = (character: Character): boolean =>
  mendable(character) > 0 && !character.marks.some((mark) => "heals" in mark);

/** `tick` is the time of the round in which it first heals. */
export function startHealing(ctx: RowContext, who: string, tick?: number): void {
  const character = ctx.get(who);
  if (!needsHealingMark(character)) return;
  const cause = creatureOf(character.build).regeneration ? "creature.regeneration" : "creature.fastHealing";
  startEffect(ctx, who, { cause, heals: true, tick: tick ?? nextTurnTime(character, "start") });
}

/** Notes how much of a hit will not mend, and starts on the rest. `before` is the character before the hit. */
export function healAfterHit(ctx: RowContext, before: Character, hit: HitKind): void {
  const who = before.id;
  const creature = creatureOf(before.build);
  if (!healsItself(creature)) return;
  const lasts = creature.regeneration ? !isRegenerated(before, hit) : isListed(hit, DEPRIVATION);
  const points = lastingDamage(before) + (lasts ? lostBy(ctx.get(who)) - lostBy(before) : 0);
  clearHistory(ctx, who, LASTING);
  if (points) addHistory(ctx, who, { what: LASTING, points });
  startHealing(ctx, who);
}

/** Heals for every round from the mark's tick to `until`: hit points first, and then Health. */
export function healOverTime(
  ctx: RowContext,
  who: string,
  mark: OngoingEffect,
  from: number,
  until: number,
): void {
  const character = ctx.get(who);
  const { fastHealing, regeneration } = creatureOf(character.build);
  // In a fight, a later round's turn may not have come yet.
  const rounds = character.fight ? 1 : 1 + Math.max(0, Math.floor((until - from) / ROUND));
  const points = Math.min(mendable(character), rounds * (fastHealing + regeneration));
  restoreLife(ctx, who, "health", points - restoreLife(ctx, who, "hitPoints", points));
  if (points) ctx.secretNote(who, "heals", { cause: mark.cause, points });
  settleVitals(ctx, who);
  if (mendable(ctx.get(who))) ctx.editMark(who, mark, { tick: from + rounds * ROUND });
  else removeMark(ctx, who, mark);
}

/** A construct has to be repaired, and the mindless dead stay as they are. */
export function healsByRest({ build }: StatSource): boolean {
  const { type } = creatureOf(build);
  return type !== "construct" && !(type === "undead" && lacksScore(build, "int"));
}
