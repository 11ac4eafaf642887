import { isList, isPlain } from "./objects.ts";
import type { Data } from "./types.ts";

function hasSameKeys(a: Data, b: Data): boolean {
  const [first, second] = [Object.keys(a), Object.keys(b)];
  return first.length === second.length && first.every((key, index) => key === second[index]);
}

/** Makes `current` equal to `next` where it can be changed, and gives whichever now holds the value. */
function overwrite(current: unknown, next: unknown): unknown {
  if (current === next) return current;
  if (isList(current) && isList(next)) {
    current.length = 0;
    for (const element of next) current.push(element);
    return current;
  }
  if (!isPlain(current) || !isPlain(next)) return next;
  if (hasSameKeys(current, next)) return commitSource(current, next);
  // A model seals its source, so other keys belong to another model.
  if (!Object.isExtensible(current)) return next;
  const old = { ...current };
  for (const key of Object.keys(old)) Reflect.deleteProperty(current, key);
  for (const key of Object.keys(next)) current[key] = overwrite(old[key], next[key]);
  return current;
}

/**
 * Writes values into a source as Foundry does: the objects and arrays in it are changed, not replaced, so a
 * reference taken before an update shows the new values.
 */
export function commitSource(source: Data, values: Data): Data {
  for (const key of Object.keys(values)) source[key] = overwrite(source[key], values[key]);
  return source;
}
