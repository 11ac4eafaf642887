/** A key into the language file, or users' own text marked by {@link literalLabel}. */
export type Label = string;

/** One named contribution to a number. */
export type Part = readonly [label: Label, value: number];

const OWN_TEXT = "=";

export const literalLabel = (text: string): Label => OWN_TEXT + text;

const UNSEEN = "cause.unseen";
const VEILED_TEXT = UNSEEN + OWN_TEXT;

export const isVeiled = (label: Label | undefined): boolean => label?.startsWith(UNSEEN) ?? false;

/** A label that is shown as "Something unseen", and that the rules still know for what it is. */
export const veiled = (label: Label): Label => (isVeiled(label) ? label : UNSEEN + label);

/** Formats 1 and 2 kept nothing behind the veil. */
export const unveiled = (label: Label): Label => (isVeiled(label) && label.slice(UNSEEN.length)) || label;

/** What is to be shown for a label. */
export const shownLabel = (label: Label): Label => (isVeiled(label) ? UNSEEN : label);

/** The text of a label made by {@link literalLabel}, veiled or not; undefined for a language key. */
export function literalText(label: Label): string | undefined {
  if (label.startsWith(OWN_TEXT)) return label.slice(OWN_TEXT.length);
  return label.startsWith(VEILED_TEXT) ? label.slice(VEILED_TEXT.length) : undefined;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const total = (parts: readonly Part[]): number => parts.reduce((a, part) => a + part[1], 0);

export const withoutZeros = (parts: readonly Part[]): Part[] => parts.filter((part) => part[1] !== 0);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
