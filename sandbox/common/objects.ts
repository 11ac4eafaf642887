import type { Data } from "./types.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function asData(value: unknown): Data {
  return isPlain(value) ? value : {};
}

export function records(value: unknown): Data[] {
  return isList(value) ? value.filter(isPlain) : [];
}

/** `String()` for values whose type is not known. */
export function text(value: unknown): string {
  return value === undefined || value === null ? "" : (value as { toString(): string }).toString();
}

export function mapValues<T, U>(
  object: Record<string, T>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  const result: Record<string, U> = {};
  for (const key of Object.keys(object)) if (key !== "__proto__") result[key] = map(object[key] as T, key);
  return result;
}

/** Like Foundry's, this copies plain data only: a Set or a class instance is shared. */
export function deepClone<T>(value: T): T {
  if (isList(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function viaJson<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

/** A property is far quicker to look up by a key that has been used before than by one freshly cut from a path. */
const splitPaths = new Map<string, string[]>();

function keysIn(path: string): string[] {
  let keys = splitPaths.get(path);
  if (!keys) splitPaths.set(path, (keys = path.split(".")));
  return keys;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return keysIn(path).reduce<unknown>((at, key) => (isObject(at) ? at[key] : undefined), object);
}

function locate(object: unknown, path: string): [unknown, string] {
  const cut = path.lastIndexOf(".");
  if (cut < 0 || (isObject(object) && path in object)) return [object, path];
  return [getProperty(object, path.slice(0, cut)), path.slice(cut + 1)];
}

export function hasProperty(object: unknown, path: string): boolean {
  const [owner, key] = locate(object, path);
  return isObject(owner) && key in owner;
}

export function deleteProperty(object: unknown, path: string): boolean {
  const [owner, key] = locate(object, path);
  return isObject(owner) && key in owner && Reflect.deleteProperty(owner, key);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  const owner = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  if (last in owner && owner[last] === value) return false;
  owner[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (isList(value)) return value.map(expand);
  return isPlain(value) ? expandObject(value) : value;
}

export function expandObject(object: Data): Data {
  const result: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(result, path, expand(value));
  return result;
}

export function flattenObject(object: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) result[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) result[`${key}.${inner}`] = leaf;
  }
  return result;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isList(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  for (const key in a) if (!equals(a[key], b[key])) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && !equals(a[key], b[key])) return false;
  return true;
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isPlain(before) && isPlain(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equals(before, value)) diff[key] = value;
  }
  return diff;
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlain(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

/** Sets a property that spreading, JSON and templates' `each` do not see. */
export function hide(owner: object, key: string, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true, configurable: true, enumerable: false });
}

/** Fills each `@path` from `data`. One that is not there becomes `missing`, or else stays. */
export function replaceReferences(formula: string, data: Data, missing?: string): string {
  return formula.replace(/@([\w.-]*\w)/g, (match, path: string) =>
    text(getProperty(data, path) ?? missing ?? match),
  );
}

/** Reads text as JSON where it is that. */
export function parseOrKeep(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
