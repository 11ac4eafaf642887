import { deepClone, expandObject, isPlain, text } from "./objects.ts";
import { applyUpdate, changesOf } from "./operators.ts";
import { isV14, wrongGeneration } from "./runtime.ts";
import type { Data } from "./types.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operators = isV14() ? options.applyOperators : options.performDeletions;
  const changes = operators
    ? changesOf(other)
    : Object.entries(other).map(([key, value]) => ({ key, value, kind: "merge" }));
  for (const { key, kind, value } of changes) {
    const current = target[key];
    if (kind === "delete") Reflect.deleteProperty(target, key);
    else if (kind === "merge" && recursive && isPlain(current) && isPlain(value)) {
      mergeInto(current, value, options, insertValues);
    } else if (key in target ? overwrite : insert) {
      target[key] = operators && isPlain(value) ? applyUpdate({}, value) : value;
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if (isV14() && "performDeletions" in options) wrongGeneration("The option performDeletions");
  const target = options.inplace === false ? deepClone(original) : original;
  return mergeInto(target, expandObject(other), options, options.insertKeys ?? true);
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);
}

export function debounce<A extends unknown[]>(
  call: (...args: A) => unknown,
  delay: number,
): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => call.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function escapeHTML(value: unknown): string {
  return text(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Foundry's slug keeps punctuation. */
export function slugify(words: string): string {
  const plain = words.normalize("NFD").replace(/\p{Diacritic}/gu, "");
  return plain
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "-");
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  const others = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const other = others[index];
    if (other === undefined) return true;
    if (part !== other) return part.localeCompare(other, "en", { numeric: true }) > 0;
  }
  return false;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(value, min));
}

export class Semaphore {
  readonly max: number;
  active = 0;
  #waiting: (() => void)[] = [];

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], T>(task: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }

  clear(): void {
    this.#waiting = [];
  }
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

export function performIntegerSort<T extends object>(
  source: T,
  { target = null, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: Data }[] {
  const rank = (entry: T): number => Number((entry as Data)[sortKey] ?? 0);
  const order = siblings.filter((entry) => entry !== source).sort((a, b) => rank(a) - rank(b));
  const before = sortBefore ?? (target !== null && rank(source) > rank(target));
  const index = target ? order.indexOf(target) : -1;
  order.splice(index < 0 ? order.length : index + (before ? 0 : 1), 0, source);
  return order.map((entry, place) => ({ target: entry, update: { [sortKey]: (place + 1) * 100_000 } }));
}
