import { nodeSchemaOf } from "./schemas.ts";
import { fieldKey, ancestryOf, subtreeOf, type BuilderNode } from "./nodes.ts";

/** A group of fields folds by itself, like a node. */
export const groupKey = (node: BuilderNode, group: string): string => fieldKey(node, `group-${group}`);

/** What the user has opened. None of it is stored. */
export class FoldState {
  readonly open = new Set<string>();
  /** The slots of fields and lists that are in view although nothing is set in them. */
  readonly added = new Set<string>();
  /** The one menu of things to add that is open. */
  menu: string | undefined;
  /** Whether the table of levels is folded, and whether it counts every evolution as taken. */
  tableFolded = false;
  evolved = false;

  toggle(key: string): void {
    if (!this.open.delete(key)) this.open.add(key);
  }

  unfoldAll(root: BuilderNode): void {
    for (const node of subtreeOf(root)) {
      this.open.add(node.key);
      for (const group of Object.keys(nodeSchemaOf(node).groups)) this.open.add(groupKey(node, group));
    }
  }

  /** Opens all that hides a node, or one of its fields. */
  reveal(root: BuilderNode, key: string, name = ""): void {
    const ancestry = ancestryOf(root, key);
    for (const node of ancestry) this.open.add(node.key);
    const [node] = ancestry;
    for (const [group, names] of Object.entries(node ? nodeSchemaOf(node).groups : {}))
      if (node && names.includes(name)) this.open.add(groupKey(node, group));
  }
}
