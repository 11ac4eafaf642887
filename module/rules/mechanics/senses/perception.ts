import type { RowContext } from "../../engine/row-context.ts";
import { boostsTo, isBoosted } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { isGranted } from "../../model/characters/grants.ts";
import { conditionSummary } from "../../model/conditions/summary.ts";
import type { Position } from "../../model/map/map.ts";
import { concealmentFromWalls } from "../map/cover.ts";
import { gapBetween, gapTo } from "../map/reach.ts";

/** The stat that lets a character strike at what it cannot see. */
export const PINPOINT = "pinpoint";

export const TOTAL_CONCEALMENT = 50;

export interface Perception {
  readonly sensed: boolean;
  /** The percent chance that an attack which would hit misses all the same. */
  readonly missChance: number;
}

/** Only the highest counts. A power that says how well it conceals overrides the invisibility that comes with it. */
function concealmentOf(subject: Character, observer: string, called: number): number {
  const conditions = conditionSummary(subject);
  if (conditions.has("revealed")) return 0;
  const veils = [...boostsTo(subject, "concealment"), ...boostsTo(subject, "concealment", observer)].map(
    ([, chance]) => chance,
  );
  const own = veils.length ? Math.max(...veils) : Number(conditions.has("invisible")) * TOTAL_CONCEALMENT;
  return Math.min(TOTAL_CONCEALMENT, Math.max(called, own));
}

export function isOutOfSight(ctx: RowContext, who: string): boolean {
  const conditions = conditionSummary(ctx.get(who));
  return ctx.state.isHidden(who) || (conditions.has("invisible") && !conditions.has("revealed"));
}

/** How well a character senses another, or a place. `called` is concealment that the table has declared. */
export function perceive(ctx: RowContext, who: string, subject: string | Position, called = 0): Perception {
  const observer = ctx.get(who);
  const isPlace = typeof subject !== "string";
  const inLine = (isPlace ? gapTo(ctx, who, [subject]) : gapBetween(ctx, who, subject))?.clear !== false;
  if (isBoosted(observer, PINPOINT) || isGranted(observer, "pinpoint"))
    return { sensed: inLine, missChance: 0 };
  if (conditionSummary(observer).lacks("sight")) return { sensed: false, missChance: TOTAL_CONCEALMENT };
  if (isPlace) return { sensed: inLine, missChance: called };
  return {
    sensed: inLine && !isOutOfSight(ctx, subject),
    missChance: concealmentOf(
      ctx.get(subject),
      who,
      Math.max(called, concealmentFromWalls(ctx, who, subject)),
    ),
  };
}
