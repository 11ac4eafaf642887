export const keysOf = <T extends object>(record: T): (keyof T & string)[] =>
  Object.keys(record) as (keyof T & string)[];

export const recordOf = <K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null;

/** Whether two pieces of plain data are alike throughout. The order of keys is ignored, and null is as good as missing. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if ((a ?? null) === (b ?? null)) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((value, index) => deepEqual(value, b[index]));
  // Plain loops, since every power is compared on each update of its actor.
  let unmatched = 0;
  for (const key in a) {
    const value = a[key];
    if (value !== b[key] && !deepEqual(value, b[key])) return false;
    if (value != null) unmatched -= 1;
  }
  for (const key in b) if (b[key] != null) unmatched += 1;
  return !unmatched;
}
