import { type Label, literalLabel } from "./parts.ts";
import { refuse } from "./refusal.ts";

const shown = (value: unknown): Label => literalLabel(String(value).slice(0, 60));

/** A whole number as a macro, a form or another client sent it. */
export function readInteger(value: unknown, what: Label, min: number, max: number): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  return refuse("notWhole", { what, value: shown(value), min, max });
}

export const normalizeId = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");

/** Matches an id however its case and spacing were typed: "Fast task" is `fastTask`. */
export function findId<T extends string>(value: unknown, ids: readonly T[]): T | undefined {
  if (typeof value !== "string") return undefined;
  if (ids.includes(value as T)) return value as T;
  const typed = normalizeId(value);
  return ids.find((id) => normalizeId(id) === typed);
}

export function readOption<T extends string>(value: unknown, what: Label, ids: readonly T[]): T {
  return findId(value, ids) ?? refuse("unknownValue", { what, value: shown(value) });
}
