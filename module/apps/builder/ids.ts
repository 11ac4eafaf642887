import { replaceSlots, replaceVariables } from "../../rules/core/formula-names.ts";
import { FUNCTIONS, LOOKUPS } from "../../rules/core/functions.ts";
import { camelCase, findId } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { UNHELD_VARIABLES } from "../../rules/powers/definition/user-variables.ts";
import { ancestryOf, type BuilderNode, subtreeOf } from "./nodes.ts";
import { nodeSchemaOf } from "./schemas.ts";

/** All that has an id in a power: its choices, options, evolutions, named values and blocks. */
export const nodesWithIds = (power: BuilderNode): BuilderNode[] =>
  subtreeOf(power).filter((node) => "id" in nodeSchemaOf(node).fields);

export const nodeId = ({ values: { id } }: BuilderNode): string => (typeof id === "string" ? id : "");

const RESERVED = new Set(
  [
    ...Object.keys({ ...UNHELD_VARIABLES, ...FUNCTIONS }),
    ...LOOKUPS,
    ..."byLevel level ranks dc uses evolutions aps bought true false null this".split(" "),
  ].map((name) => name.toLowerCase()),
);

/** Names that are also words which effects take, so that an option may need to be called by one. */
const WORDS = ["physical", "melee", "ranged"];

const isBlock = ({ sort }: BuilderNode): boolean => sort === "namedBlock";

/** Formulas never read a block, so blocks' names are apart from the rest. */
const othersWithId = (power: BuilderNode, node: BuilderNode, id: string): BuilderNode[] =>
  nodesWithIds(power).filter(
    (other) =>
      other !== node && isBlock(other) === isBlock(node) && nodeId(other).toLowerCase() === id.toLowerCase(),
  );

const isReserved = (node: BuilderNode, id: string): boolean =>
  !isBlock(node) && RESERVED.has(id.toLowerCase());

/** Why a node cannot be called `id`. Options of two choices may share one, to stand for the same word. */
export function idError(power: BuilderNode, node: BuilderNode, id: string): Reason | undefined {
  const [lower, slots] = [id.toLowerCase(), { id: literalLabel(id) }];
  if (!/^[a-z]\w*$/.test(lower) || /^d\d*$/.test(lower)) return { key: "idShape", slots };
  const [, holder] = ancestryOf(power, node.key);
  const clashes = (other: BuilderNode): boolean =>
    node.sort !== "option" || other.sort !== "option" || holder?.lists.options?.includes(other) === true;
  const isTaken = isReserved(node, id) && !(node.sort === "option" && WORDS.includes(lower));
  return isTaken || othersWithId(power, node, id).some(clashes) ? { key: "idTaken", slots } : undefined;
}

/** Whether formulas could mean nothing but this node by `id`. */
export const isOwnId = (power: BuilderNode, node: BuilderNode, id: string): boolean =>
  !idError(power, node, id) && !isReserved(node, id) && !othersWithId(power, node, id).length;

/** A free id made from a name: "White hot" is `whiteHot`. */
export function idFor(power: BuilderNode, node: BuilderNode, name: string): string {
  const camel = camelCase(name);
  const stem = /^(?!d\d*$)[a-z]/.test(camel) ? camel : (isBlock(node) ? "block" : node.sort) + camel;
  let id = stem;
  for (let count = 2; !isOwnId(power, node, id); count += 1) id = `${stem}${count}`;
  return id;
}

/** Gives a node a new id, and rewrites what refers to it in `readers`. */
export function rename(node: BuilderNode, id: string, readers: readonly BuilderNode[]): void {
  const old = nodeId(node);
  node.values.id = id;
  if (!/^\w+$/.test(old)) return;
  const quoted = new RegExp(`\\$${old}\\b`, "gi");
  const renamed = (formula: string): string =>
    replaceVariables(formula, (name) => (name === old.toLowerCase() ? id : undefined));
  for (const reader of readers) {
    const { owner, fields } = nodeSchemaOf(reader);
    if (isBlock(node)) {
      if (owner === "block" && findId(reader.values.name, [old])) reader.values.name = id;
      continue;
    }
    for (const [name, spec] of Object.entries(fields)) {
      const value = reader.values[name];
      if (typeof value !== "string") continue;
      const text = node.sort === "choice" ? value.replace(quoted, () => `$${id}`) : value;
      const isPick =
        name === "picked" && (reader.values.style === "number" || subtreeOf(reader).includes(node));
      if (spec.type === "formula" || isPick) reader.values[name] = renamed(text);
      else if (spec.type === "text" && spec.slots)
        reader.values[name] = replaceSlots(text, (formula) => `{${renamed(formula)}}`);
      else reader.values[name] = text;
    }
  }
}
