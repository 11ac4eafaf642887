import { deepEqual, recordOf } from "../../rules/core/records.ts";
import { nodeSchemaOf, type NodeType, type StoredData } from "./schemas.ts";

/**
 * An item, or an effect, choice, option, evolution or power inside one. Stored lists have no ids, so each node gets
 * a key, which keeps typing and folds with it however its list is changed.
 */
export interface BuilderNode {
  readonly key: string;
  readonly sort: NodeType;
  /** All that is stored but its lists, whether or not the builder knows the field. */
  readonly values: Record<string, unknown>;
  readonly lists: Record<string, BuilderNode[]>;
}

/** Names one field or list of one node. */
export const fieldKey = ({ key }: Pick<BuilderNode, "key">, name: string): string => `${key}-${name}`;

export function nodeOf(sort: NodeType, stored: unknown): BuilderNode {
  const all = Object.entries(typeof stored === "object" ? (stored ?? {}) : {}) as [string, unknown][];
  const sorts = nodeSchemaOf({ sort, values: Object.fromEntries(all) }).lists;
  const node: BuilderNode = { key: foundry.utils.randomID(), sort, values: {}, lists: {} };
  for (const [name, value] of all) {
    const inner = sorts[name];
    if (inner && Array.isArray(value)) node.lists[name] = value.map((one) => nodeOf(inner, one));
    else node.values[name] = value;
  }
  return node;
}

export const storedOf = ({ values, lists }: BuilderNode): StoredData => ({
  ...values,
  ...Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, list.map(storedOf)])),
});

/** A field, or its default if it is not stored. */
export const valueIn = (node: BuilderNode, name: string, { fields } = nodeSchemaOf(node)): unknown =>
  node.values[name] ?? fields[name]?.initial;

export function valuesOf(node: BuilderNode): StoredData {
  const schema = nodeSchemaOf(node);
  return recordOf(Object.keys(schema.fields), (name) => valueIn(node, name, schema));
}

/** A node and all that is inside it. */
export const subtreeOf = (node: BuilderNode): BuilderNode[] => [
  node,
  ...Object.values(node.lists).flat().flatMap(subtreeOf),
];

/** The nodes from the one with a key out to the root; none if it is gone. */
export function ancestryOf(root: BuilderNode, key: string): BuilderNode[] {
  if (root.key === key) return [root];
  for (const inner of Object.values(root.lists).flat()) {
    const ancestry = ancestryOf(inner, key);
    if (ancestry.length) return [...ancestry, root];
  }
  return [];
}

/** Pairs each fresh node with the earlier one that it is most like, taking the surest pairs first. */
function matchNodes(
  earlier: readonly BuilderNode[],
  fresh: readonly BuilderNode[],
): Map<BuilderNode, BuilderNode> {
  const stored = new Map([...earlier, ...fresh].map((node) => [node, storedOf(node)]));
  const isUnchanged = (a: BuilderNode, b: BuilderNode): boolean => deepEqual(stored.get(a), stored.get(b));
  const isInPlace = (a: BuilderNode, b: BuilderNode): boolean =>
    earlier.length === fresh.length && earlier.indexOf(a) === fresh.indexOf(b);
  const isKin = (a: BuilderNode, b: BuilderNode): boolean => nodeSchemaOf(a).owner === nodeSchemaOf(b).owner;
  const likenesses: ((a: BuilderNode, b: BuilderNode) => boolean)[] = [
    (a, b) => isInPlace(a, b) && isUnchanged(a, b),
    isUnchanged,
    (a, b) => deepEqual(valuesOf(a), valuesOf(b)) && isKin(a, b),
    isKin,
  ];
  const [pairs, free] = [new Map<BuilderNode, BuilderNode>(), new Set(earlier)];
  for (const isLike of likenesses)
    for (const node of fresh.filter((one) => !pairs.has(one))) {
      const twin = [...free].find((one) => isLike(one, node));
      if (twin && free.delete(twin)) pairs.set(node, twin);
    }
  return pairs;
}

/** `fresh`, with the keys that its nodes had in `earlier`. */
export function withKeysFrom(earlier: BuilderNode, fresh: BuilderNode): BuilderNode {
  const lists = Object.entries(fresh.lists).map(([name, list]) => {
    const pairs = matchNodes(earlier.lists[name] ?? [], list);
    const keyed = list.map((node) => {
      const twin = pairs.get(node);
      return twin ? withKeysFrom(twin, node) : node;
    });
    return [name, keyed] as const;
  });
  return { ...fresh, key: earlier.key, lists: Object.fromEntries(lists) };
}
