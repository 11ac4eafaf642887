import { findId } from "../../rules/core/input.ts";
import { hasText, t } from "../../text/words.ts";
import { choicesOf } from "../forms/controls.ts";
import { blueprintOf, type Spec } from "./blueprints.ts";
import { commonIn } from "./common.ts";
import { type Piece, valuesOf } from "./pieces.ts";

/** A field's own text where its owner has one, and otherwise the one that all owners share. */
function textFor(stem: "field" | "hint", owner: string, name: string): string | undefined {
  const key = [`${stem}Of.${owner}.${name}`, `${stem}.${name}`].find(hasText);
  // A hint may show a formula in braces, which is no slot.
  return key && game.i18n.localize(`OS.${key}`);
}

export const labelOf = (owner: string, name: string): string => textFor("field", owner, name) ?? name;

export const hintOf = (owner: string, name: string): string | undefined => textFor("hint", owner, name);

export const textIn = (piece: Piece, name: string): string => String(valuesOf(piece)[name]);

export const isSet = (piece: Piece, name: string): boolean =>
  textIn(piece, name) !== String(blueprintOf(piece).fields[name]?.initial);

export function valueText(spec: Spec, value: string): string {
  if (spec.type === "flag") return t(value === "true" ? "builder.yes" : "builder.no");
  const id = spec.type === "option" && findId(value, spec.options);
  return (id && choicesOf(spec.labels, [id])[0]?.label) || value;
}

export function titleOf(piece: Piece): string {
  const { name } = piece.values;
  if (piece.sort === "effect") return t(`kind.${blueprintOf(piece).owner}`);
  return (typeof name === "string" && name) || t(`entry.${piece.sort}.one`);
}

export function listLabel(piece: Piece, name: string): string {
  const { owner, lists } = blueprintOf(piece);
  return lists[name] === "effect" ? labelOf(owner, name) : t(`entry.${lists[name] ?? ""}.many`);
}

/** One thing that a folded piece says of itself. */
export interface Gist {
  readonly label?: string;
  readonly value: string;
}

/** The fields among `names` that say something: the first always, and bare; the rest if they are set or usual. */
export function gistOf(piece: Piece, names: readonly string[]): Gist[] {
  const blueprint = blueprintOf(piece);
  const common = commonIn(blueprint, valuesOf(piece));
  return names.flatMap((name, index): Gist[] => {
    const [spec, text, label] = [blueprint.fields[name], textIn(piece, name), labelOf(blueprint.owner, name)];
    if (!spec || !text) return [];
    const isLead = !index && (piece.sort === "effect" || spec.type === "option") && text !== "none";
    const isUsual = spec.type === "formula" && common.includes(name);
    if (!isLead && !isUsual && !isSet(piece, name)) return [];
    if (spec.type === "flag" && text === "true") return [{ value: label }];
    return [{ label: isLead ? undefined : label, value: valueText(spec, text) }];
  });
}

/** A piece in one line: its fields, and then what its lists hold. */
export function summaryOf(piece: Piece): Gist[] {
  const { fields } = blueprintOf(piece);
  const isTitle = (name: string): boolean => piece.sort !== "effect" && name === "name";
  const lists = Object.entries(piece.lists).filter(([, list]) => list.length);
  return [
    ...gistOf(
      piece,
      Object.keys(fields).filter((name) => !isTitle(name) && name !== "id"),
    ),
    ...lists.map(([name, list]) => ({ label: listLabel(piece, name), value: list.map(titleOf).join(", ") })),
  ];
}
