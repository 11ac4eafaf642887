import { memoizedText } from "./memo.ts";
import { type Label, literalLabel } from "./parts.ts";
import { refuse } from "./refusal.ts";

const shown = (value: unknown): Label => literalLabel(String(value).slice(0, 60));

const FULL_WIDTH_OFFSET = 0xfee0;

/** Undoes what pasting or an East Asian keyboard does to digits, signs and spaces. */
export const normalizeTyped = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s/g, " ")
    .trim();

/** "Basket weaving" is `basketWeaving`. */
export const camelCase = (name: string): string =>
  (
    name
      .normalize("NFD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  )
    .join(" ")
    .replace(/ (.)/g, (_, first: string) => first.toUpperCase());

const DECIMAL = /^(\d+[.,]?\d*|[.,]\d+)$/;
const THOUSANDS = /^[1-9]\d{0,2}([, ])\d{3}(\1\d{3})*$/;
/** One in English, and a thousand in much of Europe. */
const AMBIGUOUS = /^[+-]? *[1-9]\d{0,2}\.\d{3}$/;

/** The number that a value stands for, if any. `1,5` is one and a half, and `1,500` is fifteen hundred. */
export function parseNumber(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value !== "string") return undefined;
  const text = normalizeTyped(value);
  const digits = text.replace(/^[+-] */, "");
  if (AMBIGUOUS.test(text) || !(THOUSANDS.test(digits) || DECIMAL.test(digits))) return undefined;
  const size = Number(THOUSANDS.test(digits) ? digits.replace(/\D/g, "") : digits.replace(",", "."));
  return parseNumber(text.startsWith("-") ? 0 - size : size);
}

export interface NumberLimits {
  readonly min?: number;
  readonly max?: number;
  /** Whether it may end in .5. Otherwise it is whole. */
  readonly halves?: boolean;
}

/** A number from a form, a link, a macro or another client. A refusal names the field, `what`. */
export function readNumber(value: unknown, what: Label, { min, max, halves }: NumberLimits = {}): number {
  const number = parseNumber(value) ?? NaN;
  const isExact = Number.isSafeInteger(halves ? 2 * number : number);
  if (isExact && number >= (min ?? number) && number <= (max ?? number)) return number;
  const slots = { what, value: shown(value) };
  if (typeof value === "string" && AMBIGUOUS.test(normalizeTyped(value))) refuse("ambiguousNumber", slots);
  if (min !== undefined && max !== undefined && !halves) refuse("notWhole", { ...slots, min, max });
  if (!isExact) refuse(halves ? "notHalves" : "notANumber", slots);
  return min !== undefined && number < min
    ? refuse("tooLow", { ...slots, min })
    : refuse("tooHigh", { ...slots, max: max ?? number });
}

export const readInteger = (value: unknown, what: Label, min: number, max: number): number =>
  readNumber(value, what, { min, max });

/** Whether text starts with a sign. In a counter, `+20` and `-3` mean "by this much". */
export const isSigned = (text: string): boolean => /^[+-]/.test(normalizeTyped(text));

export const normalizeId = memoizedText((text) => text.toLowerCase().replace(/[\s_-]/g, ""));

/** Matches an id however its case and spacing were typed: "Fast task" is `fastTask`. */
export function findId<T extends string>(value: unknown, ids: readonly T[]): T | undefined {
  if (typeof value !== "string") return undefined;
  if (ids.includes(value as T)) return value as T;
  if (!value || !ids.length) return undefined;
  const typed = normalizeId(value);
  return ids.find((id) => normalizeId(id) === typed);
}

export function readOption<T extends string>(value: unknown, what: Label, ids: readonly T[]): T {
  return findId(value, ids) ?? refuse("unknownValue", { what, value: shown(value) });
}
