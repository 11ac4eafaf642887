import { readNumber } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { deepEqual } from "../../rules/core/records.ts";
import { orRefusal, Refusal } from "../../rules/core/refusal.ts";
import type { Control, FormValue, FormValues, Section } from "./controls.ts";

export type ResolvedSection = Omit<Section, "controls"> & { readonly controls: readonly Control[] };

/** A dialog as it now stands. */
export interface FormState {
  /** Its controls, holding what was entered just as it was typed. */
  readonly sections: readonly ResolvedSection[];
  /** The same, with numbers read. A number that is refused leaves its control's default here. */
  readonly values: FormValues;
  /** The refused numbers, by the names of their controls. */
  readonly errors: ReadonlyMap<string, Refusal>;
}

function read(control: Control, entered: FormValue): FormValue {
  if (control.type !== "number") return entered;
  return String(entered).trim() ? readNumber(entered, literalLabel(control.label), control) : null;
}

function resolveOnce(sections: readonly Section[], entered: FormValues): FormState {
  const values: Record<string, FormValue> = {};
  const errors = new Map<string, Refusal>();
  const resolve = (control: Control): Control => {
    const { name, options } = control;
    const typed = entered[name];
    values[name] = control.value;
    if (typed === undefined || options?.every(({ value }) => value !== typed)) return control;
    const value = orRefusal(() => read(control, typed));
    if (value instanceof Refusal) errors.set(name, value);
    else values[name] = value;
    return { ...control, value: typed };
  };
  const resolved = sections
    .map((section) => ({
      ...section,
      controls: section.controls.flatMap((one) => (one ? resolve(one) : [])),
    }))
    .filter(({ controls }) => controls.length > 0);
  return { sections: resolved, values, errors };
}

const MOST_PASSES = 6;

/**
 * Lays what was entered over a dialog's controls. Which controls there are, and their defaults, depend on the values,
 * so it starts from the `last` values and repeats until they hold still.
 */
export function resolveForm(
  sectionsFor: (values: FormValues) => readonly Section[],
  entered: FormValues,
  last: FormValues = {},
  passes = MOST_PASSES,
): FormState {
  const state = resolveOnce(sectionsFor(last), entered);
  return passes === 1 || deepEqual(state.values, last)
    ? state
    : resolveForm(sectionsFor, entered, state.values, passes - 1);
}
