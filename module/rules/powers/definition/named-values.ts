import type { Fields } from "../../core/fields.ts";
import { replaceSlots, replaceVariables } from "../../core/formula-names.ts";
import { LIMITS } from "../../core/limits.ts";
import { literalLabel } from "../../core/parts.ts";
import { refuse } from "../../core/refusal.ts";
import type { NamedValue } from "../../model/powers/power.ts";

/** Gives a formula with each named value replaced by its own formula. */
export type Substitution = (formula: string) => string;

export function substitutionOf(values: readonly NamedValue[] = []): Substitution {
  if (!values.length) return (formula) => formula;
  const written = new Map(values.map((value) => [value.id.trim().toLowerCase(), value]));
  const finished = new Map<string, string>();
  const begun = new Set<string>();

  function formulaOf(name: string): string | undefined {
    const value = written.get(name);
    if (!value || finished.has(name)) return finished.get(name);
    if (begun.has(name)) refuse("circularValue", { id: literalLabel(value.id) });
    begun.add(name);
    try {
      finished.set(name, substitute(value.formula).trim() || "0");
    } finally {
      begun.delete(name);
    }
    return finished.get(name);
  }

  function substitute(formula: string): string {
    // A name by itself needs no brackets, so effects that last as long as it still share one mark.
    const whole =
      formulaOf(formula.trim().toLowerCase()) ??
      replaceVariables(formula, (name) => (written.has(name) ? `(${formulaOf(name) ?? ""})` : undefined));
    if (whole.length <= LIMITS.formulaLength) return whole;
    return refuse("formulaLength", {
      formula: literalLabel(formula.slice(0, 80)),
      max: LIMITS.formulaLength,
    });
  }

  return substitute;
}

/** Stored data with the named values in its formulas written out. */
export function withValues<T extends object>(stored: T, fields: Fields, substitute: Substitution): T {
  const changed = Object.entries(stored).flatMap(([name, value]: [string, unknown]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (typeof value !== "string" || !value) return [];
    if (field?.type === "formula") return [[name, substitute(value)] as const];
    const hasSlots = field?.type === "text" && field.slots;
    return hasSlots ? [[name, replaceSlots(value, (formula) => `{${substitute(formula)}}`)] as const] : [];
  });
  return { ...stored, ...Object.fromEntries(changed) };
}
