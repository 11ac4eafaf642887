import { findId } from "../../rules/core/input.ts";
import { hasText, t } from "../../text/words.ts";
import { choicesOf } from "../forms/controls.ts";
import { nodeSchemaOf, type FieldSpec } from "./schemas.ts";
import { commonFields } from "./common-fields.ts";
import { type BuilderNode, valueIn, valuesOf } from "./nodes.ts";

/** A field's own text where its owner has one, and otherwise the one that all owners share. */
function textFor(stem: "field" | "hint", owner: string, name: string): string | undefined {
  // A patch's fields are the envelope's, and so are most of a feat's.
  const owners = owner === "patch" || owner === "feat" ? [owner, "power"] : [owner];
  const key = [...owners.map((one) => `${stem}Of.${one}.${name}`), `${stem}.${name}`].find(hasText);
  // A hint may show a formula in braces, which is no slot.
  return key && game.i18n.localize(`OS.${key}`);
}

export const labelOf = (owner: string, name: string): string => textFor("field", owner, name) ?? name;

export const hintOf = (owner: string, name: string): string | undefined => textFor("hint", owner, name);

export const fieldText = (node: BuilderNode, name: string): string => String(valueIn(node, name));

export const isSet = (node: BuilderNode, name: string): boolean =>
  fieldText(node, name) !== String(nodeSchemaOf(node).fields[name]?.initial);

export function valueText(spec: FieldSpec, value: string): string {
  if (spec.type === "flag") return t(value === "true" ? "builder.yes" : "builder.no");
  const id = spec.type === "option" && findId(value, spec.options);
  return (id && choicesOf(spec.labels, [id])[0]?.label) || value;
}

export function titleOf(node: BuilderNode): string {
  const { id, name = id } = node.values;
  if (node.sort === "effect") return t(`kind.${nodeSchemaOf(node).owner}`);
  return (typeof name === "string" && name) || t(`entry.${node.sort}.one`);
}

export function listLabel(node: BuilderNode, name: string): string {
  const { owner, lists } = nodeSchemaOf(node);
  return lists[name] === "effect" ? labelOf(owner, name) : t(`entry.${lists[name] ?? ""}.many`);
}

/** One thing that a folded node says of itself. */
export interface SummaryEntry {
  readonly label?: string;
  readonly value: string;
}

/** The fields among `names` that say something: the first always, and bare; the rest if they are set or usual. */
export function summarizeFields(node: BuilderNode, names: readonly string[]): SummaryEntry[] {
  const schema = nodeSchemaOf(node);
  const common = commonFields(schema, valuesOf(node));
  return names.flatMap((name, index): SummaryEntry[] => {
    const [spec, text] = [schema.fields[name], fieldText(node, name)];
    if (!spec || !text) return [];
    const isLead =
      !index &&
      schema.owner !== "patch" &&
      (node.sort === "value" || node.sort === "effect" || spec.type === "option") &&
      text !== "none";
    const isUsual = spec.type === "formula" && common.includes(name);
    if (!isLead && !isUsual && !isSet(node, name)) return [];
    const label = labelOf(schema.owner, name);
    if (spec.type === "flag" && text === "true") return [{ value: label }];
    return [{ label: isLead ? undefined : label, value: valueText(spec, text) }];
  });
}

/** A node in one line: its fields, and then what its lists hold. */
export function summaryOf(node: BuilderNode): SummaryEntry[] {
  const { fields } = nodeSchemaOf(node);
  const isTitle = (name: string): boolean => node.sort !== "effect" && name === "name";
  const lists = Object.entries(node.lists).filter(([, list]) => list.length);
  return [
    ...summarizeFields(
      node,
      Object.keys(fields).filter((name) => !isTitle(name) && name !== "id"),
    ),
    ...lists.map(([name, list]) => ({ label: listLabel(node, name), value: list.map(titleOf).join(", ") })),
  ];
}
