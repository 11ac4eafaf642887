import { FUNCTIONS, LOOKUPS } from "../../rules/core/functions.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { userScope } from "../../rules/powers/definition/prepared.ts";
import { nodeSchemaOf } from "./schemas.ts";
import { ancestryOf, subtreeOf, type BuilderNode } from "./nodes.ts";

/** The choices, options and evolutions of a power: all that give formulas a name. */
export const nodesWithIds = (power: BuilderNode): BuilderNode[] =>
  subtreeOf(power).filter((node) => "id" in nodeSchemaOf(node).fields);

export const nodeId = ({ values: { id } }: BuilderNode): string => (typeof id === "string" ? id : "");

const RESERVED = new Set(
  [
    ...Object.keys({ ...userScope(undefined), ...FUNCTIONS }),
    ...LOOKUPS,
    ..."byLevel level ranks dc uses evolutions aps bought true false null this".split(" "),
  ].map((name) => name.toLowerCase()),
);

/** Names that are also words which effects take, so that an option may need to be called by one. */
const WORDS = ["physical", "melee", "ranged"];

const othersWithId = (power: BuilderNode, node: BuilderNode, id: string): BuilderNode[] =>
  nodesWithIds(power).filter((other) => other !== node && nodeId(other).toLowerCase() === id.toLowerCase());

/** Why a piece cannot be called `id`. Options of two choices may share one, to stand for the same word. */
export function idError(power: BuilderNode, node: BuilderNode, id: string): Reason | undefined {
  const [lower, slots] = [id.toLowerCase(), { id: literalLabel(id) }];
  if (!/^[a-z]\w*$/.test(lower) || /^d\d*$/.test(lower)) return { key: "idShape", slots };
  const [, holder] = ancestryOf(power, node.key);
  const clashes = (other: BuilderNode): boolean =>
    node.sort !== "option" || other.sort !== "option" || holder?.lists.options?.includes(other) === true;
  const isReserved = RESERVED.has(lower) && !(node.sort === "option" && WORDS.includes(lower));
  return isReserved || othersWithId(power, node, id).some(clashes) ? { key: "idTaken", slots } : undefined;
}

/** Whether formulas could mean nothing but this piece by `id`. */
export const isOwnId = (power: BuilderNode, node: BuilderNode, id: string): boolean =>
  !idError(power, node, id) && !RESERVED.has(id.toLowerCase()) && !othersWithId(power, node, id).length;

/** A free id made from a name: "White hot" is `whiteHot`. */
export function idFor(power: BuilderNode, node: BuilderNode, name: string): string {
  const words =
    name
      .normalize("NFD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const camel = words.join(" ").replace(/ (.)/g, (_, first: string) => first.toUpperCase());
  const stem = /^(?!d\d*$)[a-z]/.test(camel) ? camel : node.sort + camel;
  let id = stem;
  for (let count = 2; !isOwnId(power, node, id); count += 1) id = `${stem}${count}`;
  return id;
}

const IN_LOOKUP = LOOKUPS.join("|");

/** Gives a piece a new id, and rewrites what refers to it in `readers`. */
export function rename(node: BuilderNode, id: string, readers: readonly BuilderNode[]): void {
  const old = nodeId(node);
  node.values.id = id;
  if (!/^\w+$/.test(old)) return;
  const quoted = new RegExp(`\\$${old}\\b`, "gi");
  const bare = new RegExp(`(?<![\\w$]|\\b(?:${IN_LOOKUP})\\s*\\(\\s*)${old}\\b`, "gi");
  for (const reader of readers) {
    const { owner, fields } = nodeSchemaOf(reader);
    for (const [name, { type }] of Object.entries(fields)) {
      const value = reader.values[name];
      if (typeof value !== "string") continue;
      const text = node.sort === "choice" ? value.replace(quoted, () => `$${id}`) : value;
      const isPick =
        name === "picked" && (reader.values.style === "number" || subtreeOf(reader).includes(node));
      if (type === "formula" || isPick) reader.values[name] = text.replace(bare, id);
      else if (owner === "tell")
        reader.values[name] = text.replace(/\{[^{}]*\}/g, (at) => at.replace(bare, id));
      else reader.values[name] = text;
    }
  }
}
