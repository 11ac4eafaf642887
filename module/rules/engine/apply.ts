import { clamp } from "../core/parts.ts";
import { deepEqual, keysOf } from "../core/records.ts";
import type { Character, HistoryEntry } from "../model/characters/character.ts";
import { maximumOf } from "../model/characters/stats.ts";
import { conditionOf } from "../model/conditions/table.ts";
import { findGear, type Gear, type GearSettings } from "../model/gear/gear.ts";
import { countOn, withCount } from "../model/marks/counts.ts";
import { isCondition, isOngoing, type Mark, type OngoingEffect, stacksOf } from "../model/marks/mark.ts";
import type { Change, MarkPatch } from "./changes.ts";

export type ChangeOf<T extends Change["t"]> = Extract<Change, { t: T }>;
export type AppliedChange = readonly [after: Character, made: Change] | undefined;

/** `mark` with the fields of `patch`, and without those that are null. */
export function withFields<M extends Mark>(mark: M, patch: object): M {
  const fields: object = Object.fromEntries(
    Object.entries({ ...mark, ...patch }).filter(([, value]) => value != null),
  );
  return fields as M;
}

const withStacks = (mark: Mark, stacks: number): Mark =>
  withFields(mark, { stacks: stacks > 1 ? stacks : null });

const replacing = (character: Character, old: Mark, ...fresh: Mark[]): Character => ({
  ...character,
  marks: character.marks.flatMap((mark) => (mark === old ? fresh : [mark])),
});

function applyCounter(character: Character, change: ChangeOf<"counter">): AppliedChange {
  const before = character.counters[change.counter];
  const after = clamp(before + change.by, 0, maximumOf(character.build, change.counter));
  if (after === before) return undefined;
  const counters = { ...character.counters, [change.counter]: after };
  return [
    { ...character, counters },
    { ...change, by: after - before },
  ];
}

function applyMark(character: Character, change: ChangeOf<"mark">): AppliedChange {
  const held = character.marks.find(({ id }) => id === change.mark.id);
  if (!held) {
    const marks = [...character.marks, withStacks(change.mark, change.by)];
    return change.by > 0 ? [{ ...character, marks }, change] : undefined;
  }
  if (change.by > 0 && !(isCondition(held) && conditionOf(held).family === "stacking")) return undefined;
  const by = Math.max(change.by, -stacksOf(held));
  const left = stacksOf(held) + by;
  const after = left ? replacing(character, held, withStacks(held, left)) : replacing(character, held);
  return [after, { ...change, mark: withStacks(held, 1), by }];
}

function applyCount(
  character: Character,
  mark: OngoingEffect,
  change: ChangeOf<"tally"> & { count: string },
): AppliedChange {
  const before = countOn(mark, change.count);
  if (!before) return undefined;
  const value = clamp(before.value + change.by, 0, before.most ?? Infinity);
  if (value === before.value) return undefined;
  const counts = withCount(mark.counts, { ...before, value });
  return [replacing(character, mark, { ...mark, counts }), { ...change, by: value - before.value }];
}

function applyTally(character: Character, change: ChangeOf<"tally">): AppliedChange {
  const mark = character.marks.find(({ id }) => id === change.id);
  if (!mark) return undefined;
  // A card of format 2 names no count, since its marks kept theirs as a pool.
  const count = isOngoing(mark) && (change.count ?? (!mark.pool && countOn(mark, "pool")?.name));
  if (count) return applyCount(character, mark, { ...change, count });
  const [before = 0, most = Infinity] = isOngoing(mark)
    ? [mark.points, mark.pool?.capacity]
    : [mark.failures];
  const after = clamp(before + change.by, 0, most);
  if (after === before) return undefined;
  return [
    replacing(character, mark, withFields(mark, { [change.tally]: after || null })),
    { ...change, by: after - before },
  ];
}

function applyEdit(character: Character, change: ChangeOf<"edit">): AppliedChange {
  const mark = character.marks.find(({ id }) => id === change.id);
  const current: MarkPatch | undefined = mark;
  if (
    !mark ||
    !Object.entries(change.from).every(([key, value]) => deepEqual(current?.[key as keyof MarkPatch], value))
  )
    return undefined;
  return [replacing(character, mark, withFields(mark, change.to)), change];
}

function applyDeed(character: Character, change: ChangeOf<"deed">): AppliedChange {
  if (change.by > 0) return [{ ...character, deeds: [...character.deeds, change.deed] }, change];
  const matches = ({ what, time, round, points }: HistoryEntry): boolean =>
    points === change.deed.points &&
    what === change.deed.what &&
    time === change.deed.time &&
    round === change.deed.round;
  const index = character.deeds.findLastIndex(matches);
  return index < 0 ? undefined : [{ ...character, deeds: character.deeds.toSpliced(index, 1) }, change];
}

const withGear = (character: Character, changed: Gear): Character => ({
  ...character,
  gear: character.gear?.map((held) => (held.id === changed.id ? changed : held)),
});

function applyStock(character: Character, change: ChangeOf<"stock">): AppliedChange {
  const gear = character.gear?.find(({ id }) => id === change.item);
  const by = gear ? Math.max(change.by, -gear[change.stock]) : 0;
  return gear && by
    ? [withGear(character, { ...gear, [change.stock]: gear[change.stock] + by }), { ...change, by }]
    : undefined;
}

function applyTune(character: Character, change: ChangeOf<"tune">): AppliedChange {
  const gear = character.gear?.find(({ id }) => id === change.item);
  const holds = gear && keysOf(change.from as GearSettings).every((key) => gear[key] === change.from[key]);
  return holds ? [withGear(character, { ...gear, ...change.to }), change] : undefined;
}

function applySplit(character: Character, change: ChangeOf<"split">): AppliedChange {
  const whole = findGear(character, change.item);
  const part = findGear(character, change.as);
  const { by } = change;
  if (!whole || (by > 0 ? part !== undefined || whole.count < by : !part || part.count < -by))
    return undefined;
  const others = withGear(character, { ...whole, count: whole.count - by }).gear?.filter(
    (held) => held !== part,
  );
  const count = (part?.count ?? 0) + by;
  return [
    { ...character, gear: others?.concat(count ? { ...(part ?? whole), id: change.as, count } : []) },
    change,
  ];
}

function applyItem(character: Character, change: ChangeOf<"item">): AppliedChange {
  const { gear = [] } = character;
  const held = findGear(character, change.gear.id);
  if (change.by > 0) return held ? undefined : [{ ...character, gear: [...gear, change.gear] }, change];
  return held && [{ ...character, gear: gear.filter((one) => one !== held) }, change];
}

/** The changes that concern one character alone. */
export const APPLIERS = {
  item: applyItem,
  split: applySplit,
  stock: applyStock,
  tune: applyTune,
  counter: applyCounter,
  mark: applyMark,
  tally: applyTally,
  edit: applyEdit,
  deed: applyDeed,
};
