import type { NumberLimits } from "../../rules/core/input.ts";
import { statLabel } from "../../rules/model/checks/rollable.ts";
import { t } from "../../text/words.ts";

export type FormValue = string | number | boolean | null;
export type FormValues = Readonly<Record<string, FormValue | undefined>>;

/** An option of a select. */
export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** One field of a dialog, a sheet or the builder. `templates/control.hbs` draws it. */
export interface Control extends NumberLimits {
  readonly type: "number" | "text" | "textarea" | "select" | "segments" | "checkbox";
  /** In a dialog, its key among the values. On a sheet, the path that it saves to. */
  readonly name: string;
  readonly label: string;
  /** What it holds until the user changes it. */
  readonly value: FormValue;
  readonly options?: readonly Choice[];
  /** Says what leaving it blank means. On a sheet, only a number that has one may be left blank. */
  readonly placeholder?: string;
  readonly hint?: string;
  /** A short figure beside the label, such as a cost. */
  readonly badge?: string;
}

/** A group of controls in a dialog. */
export interface Section {
  readonly id: string;
  readonly legend?: string;
  /** Starts closed. */
  readonly folded?: boolean;
  readonly columns?: boolean;
  readonly controls: readonly (Control | false | undefined)[];
}

type Extras = Partial<Omit<Control, "type" | "name" | "value" | "options">>;

const control = (type: Control["type"], name: string, value: FormValue, extras: Extras): Control => ({
  type,
  name,
  value,
  ...extras,
  label: extras.label ?? t(`field.${name}`),
});

export const numberControl = (name: string, value: number | null, extras: Extras = {}): Control =>
  control("number", name, value, extras);
export const textControl = (name: string, value = "", extras: Extras = {}): Control =>
  control("text", name, value, extras);
export const checkboxControl = (name: string, value = false, extras: Extras = {}): Control =>
  control("checkbox", name, value, extras);

export const selectControl = (
  name: string,
  options: readonly Choice[],
  value = options[0]?.value,
  extras: Extras = {},
): Control => ({
  ...control("select", name, value ?? "", extras),
  options,
});

export const segmentedControl: typeof selectControl = (...given) => ({
  ...selectControl(...given),
  type: "segments",
});

/** Options named by a group of labels. */
export const choicesOf = (labels: string, ids: readonly string[]): Choice[] =>
  ids.map((value) => ({ value, label: t(labels === "stat" ? statLabel(value) : `${labels}.${value}`) }));

export const orNone = (label: string, options: readonly Choice[]): Choice[] => [
  { value: "", label: t(label) },
  ...options,
];

export const byLabel = (options: readonly Choice[]): Choice[] =>
  options.toSorted((a, b) => a.label.localeCompare(b.label));

/** A number control has been read already. This also takes a checkbox, or a select whose options are numbers. */
export const numberIn = (value: FormValue | undefined): number | undefined =>
  value === null || value === undefined || value === "" ? undefined : Number(value);

/** The rules check every value that they are given, so a form passes its text along as the type that they want. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
export const textIn = <T extends string = string>(value: FormValue | undefined): T | undefined =>
  value ? (String(value) as T) : undefined;
