/** A key into the language file, or users' own text marked by {@link literalLabel}. */
export type Label = string;

/** One named contribution to a number. */
export type Part = readonly [label: Label, value: number];

const OWN_TEXT = "=";

export const literalLabel = (text: string): Label => OWN_TEXT + text;

/** The text of a label made by {@link literalLabel}; undefined for a language key. */
export const literalText = (label: Label): string | undefined =>
  label.startsWith(OWN_TEXT) ? label.slice(OWN_TEXT.length) : undefined;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const total = (parts: readonly Part[]): number => parts.reduce((a, [, value]) => a + value, 0);

export const withoutZeros = (parts: readonly Part[]): Part[] => parts.filter(([, value]) => value !== 0);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
