import { variablesIn } from "../../rules/core/formula-names.ts";
import { formulasOf } from "../../rules/powers/definition/warnings.ts";
import { copyOf, type Edit, insert } from "./edits.ts";
import { nodeId } from "./ids.ts";
import { ancestryOf, type BuilderNode, subtreeOf } from "./nodes.ts";
import { isPower, nodeSchemaOf } from "./schemas.ts";

const LISTS: Readonly<Record<string, string>> = { value: "values", namedBlock: "blocks" };

const keyOf = (node: BuilderNode): string => `${node.sort}:${nodeId(node).toLowerCase()}`;

const definitionsIn = (power: BuilderNode | undefined): BuilderNode[] =>
  Object.values(LISTS).flatMap((list) => power?.lists[list] ?? []);

const powerAround = (root: BuilderNode, key: string): BuilderNode | undefined =>
  ancestryOf(root, key).find(({ sort }) => isPower(sort));

function referencesOf(node: BuilderNode): string[] {
  const { owner, fields } = nodeSchemaOf(node);
  const names = formulasOf(node.values, fields).flatMap(([, formula]) => variablesIn(formula));
  const block = owner === "block" ? [`namedBlock:${String(node.values.name).toLowerCase()}`] : [];
  return [...block, ...names.map((name) => `value:${name}`)];
}

/** The named values and blocks of its power that a node needs, and those that they need in turn. */
export function dependenciesOf(root: BuilderNode, node: BuilderNode): BuilderNode[] {
  const definitions = isPower(node.sort) ? [] : definitionsIn(powerAround(root, node.key));
  const found = new Set([node]);
  for (const reader of found) {
    const references = subtreeOf(reader).flatMap(referencesOf);
    for (const one of definitions) if (references.includes(keyOf(one))) found.add(one);
  }
  return [...found].slice(1);
}

/** Pastes a node with those of its dependencies that the power it goes into has no namesake for. */
export const insertWithDependencies =
  (key: string, list: string, node: BuilderNode, dependencies: readonly BuilderNode[]): Edit =>
  (root) => {
    insert(key, list, node)(root);
    const power = powerAround(root, key);
    const held = definitionsIn(power).map(keyOf);
    for (const one of dependencies)
      if (power && !held.includes(keyOf(one))) insert(power.key, LISTS[one.sort] ?? "", copyOf(one))(root);
  };
