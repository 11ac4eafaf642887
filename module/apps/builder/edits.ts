import { MOST_POWERS } from "../../data/gear.ts";
import { parseNumber } from "../../rules/core/input.ts";
import { LIMITS } from "../../rules/core/limits.ts";
import { type Reason, refuse } from "../../rules/core/refusal.ts";
import { idError, idFor, isOwnId, nodeId, nodesWithIds, rename } from "./ids.ts";
import { ancestryOf, type BuilderNode, nodeOf, storedOf, subtreeOf, valuesOf } from "./nodes.ts";
import { isEvolution, isPower, nodeSchemaOf, type NodeType, type StoredData } from "./schemas.ts";

/** A change to the nodes, made in place on a copy of them. */
export type Edit = (root: BuilderNode) => void;

function requireAncestry(root: BuilderNode, key: string): [BuilderNode, ...BuilderNode[]] {
  const [node, ...outer] = ancestryOf(root, key);
  return [node ?? refuse("pieceGone"), ...outer];
}

const powerOf = (ancestry: readonly BuilderNode[]): BuilderNode | undefined =>
  ancestry.find(({ sort }) => isPower(sort));

/** Whether a field already says what was typed. */
export const hasValue = (node: BuilderNode, name: string, typed: string | boolean): boolean =>
  String(typed).trim() === String(valuesOf(node)[name]).trim();

/** Puts what was typed into a field. An id that cannot be used is left out, and the reason is returned. */
export function setField(
  root: BuilderNode,
  key: string,
  name: string,
  typed: string | boolean,
): Reason | undefined {
  const ancestry = requireAncestry(root, key);
  const [[node], power] = [ancestry, powerOf(ancestry)];
  const spec = nodeSchemaOf(node).fields[name];
  const text = String(typed).trim();
  if (!spec || hasValue(node, name, typed)) return undefined;
  if (name === "id" && power) {
    const error = idError(power, node, text);
    // What reads an id that another also has may mean the other.
    if (!error) rename(node, text, isOwnId(power, node, nodeId(node)) ? subtreeOf(power) : []);
    return error;
  }
  const value = spec.type === "flag" ? typed : spec.type === "count" ? (parseNumber(text) ?? text) : text;
  if (node.sort === "effect" && value === spec.initial) Reflect.deleteProperty(node.values, name);
  else node.values[name] = value;
  // An id follows the first name that is given. After that, words picked by `$id` and macros may rely on it.
  if (name === "name" && power && nodesWithIds(power).includes(node) && isUnnamed(node))
    rename(node, idFor(power, node, text), subtreeOf(power));
  return undefined;
}

const isUnnamed = (node: BuilderNode): boolean => new RegExp(`^${node.sort}\\d*$`).test(nodeId(node));

/** A new effect stores only its kind. Anything else is stored whole, as its data model would fill it in. */
export function blankData(sort: NodeType, values: StoredData): StoredData {
  const node = nodeOf(sort, values);
  if (sort === "effect") return values;
  const lists = Object.keys(nodeSchemaOf(node).lists).map((name) => [name, []] as const);
  return { ...valuesOf(node), ...Object.fromEntries(lists), ...values };
}

const depthOf = (node: BuilderNode): number =>
  Number(node.sort === "effect") + Math.max(0, ...Object.values(node.lists).flat().map(depthOf));

/** Puts a node into a list, under ids that nothing else has. */
export const insert =
  (key: string, list: string, node: BuilderNode, index = Infinity): Edit =>
  (root) => {
    const ancestry = requireAncestry(root, key);
    const entries = (ancestry[0].lists[list] ??= []);
    Reflect.deleteProperty(ancestry[0].values, list);
    entries.splice(index, 0, node);
    if (depthOf(root) > LIMITS.effectNesting) refuse("effectNesting", { max: LIMITS.effectNesting });
    if (entries.length > LIMITS.effects) refuse("listFull", { max: LIMITS.effects });
    if (node.sort === "carried") {
      if (entries.length > MOST_POWERS) refuse("listFull", { max: MOST_POWERS });
      node.values.id = foundry.utils.randomID();
    }
    const power = powerOf(ancestry);
    if (!power) return;
    for (const namer of nodesWithIds(node))
      if (!isOwnId(power, namer, nodeId(namer)))
        rename(namer, idFor(power, namer, spaced(nodeId(namer))), subtreeOf(node));
  };

const spaced = (id: string): string => id.replace(/\d+$/, "").replace(/[A-Z]/g, " $&");

/** Where a node is: its list, and its place there. */
function positionOf(
  root: BuilderNode,
  key: string,
): { holder: BuilderNode; name: string; list: BuilderNode[]; index: number } {
  const [node, holder] = requireAncestry(root, key);
  const [name, list] = Object.entries(holder?.lists ?? {}).find(([, one]) => one.includes(node)) ?? [];
  return holder && name && list ? { holder, name, list, index: list.indexOf(node) } : refuse("pieceGone");
}

/** A copy with keys of its own. A copy of an evolution has not been bought. */
export function copyOf(node: BuilderNode): BuilderNode {
  return nodeOf(node.sort, { ...storedOf(node), ...(isEvolution(node.sort) && { taken: 0 }) });
}

export const insertAfter =
  (key: string, node: BuilderNode): Edit =>
  (root) => {
    const { holder, name, index } = positionOf(root, key);
    insert(holder.key, name, node, index + 1)(root);
  };

export const remove =
  (key: string): Edit =>
  (root) => {
    const { list, index } = positionOf(root, key);
    list.splice(index, 1);
  };

export const move =
  (key: string, by: number): Edit =>
  (root) => {
    const { list, index } = positionOf(root, key);
    list.splice(Math.max(0, index + by), 0, ...list.splice(index, 1));
  };
