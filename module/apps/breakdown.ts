import { total, type Part } from "../rules/core/parts.ts";
import { signed, textOf } from "../text/words.ts";

export interface PartView {
  readonly label: string;
  readonly value: string;
}

/** A base is shown bare, and what is added to it with its sign. */
export const partViews = (parts: readonly Part[], based = false): PartView[] =>
  parts.map(([label, value], index) => ({
    label: textOf(label),
    value: based && !index ? String(value) : signed(value),
  }));

/** A number on a sheet, with the tooltip that says where it comes from. */
export interface DerivedValue {
  readonly value: string;
  readonly tip: string;
}

export function tooltipHtml(
  title: string,
  parts: readonly PartView[],
  text = "",
  notes: readonly string[] = [],
): string {
  const escape = (plain: string): string => Handlebars.escapeExpression(plain);
  const rows = parts.map(({ label, value }) => `<dt>${escape(label)}</dt><dd>${escape(value)}</dd>`).join("");
  const paragraphs = [text, ...notes].map((one) => one && `<p>${escape(one)}</p>`).join("");
  return `<div class="open-sky-tip"><strong>${escape(title)}</strong>${paragraphs}${rows && `<dl>${rows}</dl>`}</div>`;
}

export const derivedBonus = (title: string, parts: readonly Part[]): DerivedValue => ({
  value: signed(total(parts)),
  tip: tooltipHtml(title, partViews(parts)),
});

export const derivedAmount = (
  title: string,
  parts: readonly Part[],
  text: (value: number) => string = String,
): DerivedValue => ({
  value: text(total(parts)),
  tip: tooltipHtml(title, partViews(parts, true)),
});
