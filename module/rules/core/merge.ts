import { deepEqual } from "./records.ts";
import { refuse } from "./refusal.ts";

type Data = Readonly<Record<string, unknown>>;

const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** The stretch of `base` that an edit replaced, and what it put there. */
function hunkOf(
  base: readonly unknown[],
  edited: readonly unknown[],
): { from: number; to: number; put: unknown[] } {
  const most = Math.min(base.length, edited.length);
  let head = 0;
  let tail = 0;
  while (head < most && deepEqual(base[head], edited[head])) head += 1;
  while (head + tail < most && deepEqual(base.at(-1 - tail), edited.at(-1 - tail))) tail += 1;
  return { from: head, to: base.length - tail, put: edited.slice(head, edited.length - tail) };
}

function mergeLists(
  base: readonly unknown[],
  ours: readonly unknown[],
  theirs: readonly unknown[],
): unknown[] {
  const their = hunkOf(base, theirs);
  const our = hunkOf(base, ours);
  const [first, second] = their.to <= our.from ? [their, our] : [our, their];
  if (first.to <= second.from)
    return [
      ...base.slice(0, first.from),
      ...first.put,
      ...base.slice(first.to, second.from),
      ...second.put,
      ...base.slice(second.to),
    ];
  const isInPlace = (list: readonly unknown[]): boolean =>
    list.length === base.length &&
    list.every((one, index) => deepEqual(one, base[index]) || !base.some((other) => deepEqual(one, other)));
  if (!isInPlace(ours) || !isInPlace(theirs)) refuse("changedMeanwhile");
  return base.map((one, index) => mergeEdits(one, ours[index], theirs[index]));
}

/**
 * Makes our edit of `base` to what someone else has made of it since. Where both set one value, ours stands. It refuses
 * when one has moved or removed an entry that the other changed.
 */
export function mergeEdits(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (deepEqual(base, ours)) return theirs;
  if (deepEqual(base, theirs)) return ours;
  if (isList(base) && isList(ours) && isList(theirs))
    return ours.length <= base.length && deepEqual(ours, theirs) ? ours : mergeLists(base, ours, theirs);
  if (!isData(base) || !isData(ours) || !isData(theirs)) return ours;
  const merged = Object.keys({ ...theirs, ...ours }).map((key) => [
    key,
    mergeEdits(base[key], ours[key], theirs[key]),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
