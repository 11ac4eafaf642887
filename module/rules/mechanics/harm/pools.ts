import { clamp, sum } from "../../core/parts.ts";
import { addHistory, clearHistory } from "../../engine/history.ts";
import { RowContext } from "../../engine/row-context.ts";
import { effectsInForce } from "../../model/characters/boosts.ts";
import type { Character } from "../../model/characters/character.ts";
import { derivedFromStats } from "../../model/characters/derived.ts";
import { historyOf } from "../../model/characters/history.ts";
import { isOngoing, type OngoingEffect } from "../../model/marks/mark.ts";
import type { Pool } from "../../model/marks/pool.ts";

const lost = (id: string): string => `lost:${id}`;

/** Stored points are kept to a binary fraction, so that undo gives back exactly what was taken. */
const GRAIN = 2 ** 20;

/** Losses from a pool that reads a rating are kept as shares of it, so that they follow a transformation. */
const unitOf = (pool: Pool): number => (pool.formula ? pool.capacity : 1);

const goneFrom = (character: Character, id: string, pool: Pool): number =>
  Math.round(unitOf(pool) * sum(historyOf(character, lost(id)).map(({ points = 0 }) => points)));

const pooled = derivedFromStats((stats) => effectsInForce(stats).filter(({ pool }) => pool));

/** The pools at work on a character. One that comes just with a power has no mark, so its losses are deeds. */
export const poolsOf = (character: Character): OngoingEffect[] =>
  pooled(character).map((mark) => {
    const { id, pool, passive } = mark;
    if (!pool || !passive) return mark;
    return { ...mark, points: clamp(pool.capacity - goneFrom(character, id, pool), 0, pool.capacity) };
  });

/** Adds to a pool or takes from it, as far as its bounds allow. Returns the points that it then has. */
export function fillPool(
  ctx: RowContext,
  who: string,
  { id, pool, passive, points = 0 }: OngoingEffect,
  by: number,
): number {
  const capacity = pool?.capacity ?? Infinity;
  const after = clamp(points + by, 0, capacity);
  if (after === points) return after;
  if (passive && pool) {
    // The losses on record may lie outside the pool, once it has shrunk or a hit has been undone.
    const more = capacity - after - goneFrom(ctx.get(who), id, pool);
    if (after === capacity) clearHistory(ctx, who, lost(id));
    else addHistory(ctx, who, { what: lost(id), points: more / unitOf(pool) });
    return after;
  }
  const stored = ctx
    .get(who)
    .marks.filter(isOngoing)
    .find((mark) => mark.id === id);
  const scale = stored?.pool ? stored.pool.capacity / capacity : 1;
  const wanted = Math.round(after * scale * GRAIN) / GRAIN;
  ctx.change(who, { t: "tally", id, tally: "points", by: wanted - (stored?.points ?? 0) });
  return after;
}
