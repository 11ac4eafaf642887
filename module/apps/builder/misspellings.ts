import type { Reason } from "../../rules/core/refusal.ts";
import { powerGrantNames, spellCheck, type WorldNames } from "../../rules/powers/definition/spelling.ts";
import { type BuilderNode, fieldKey, subtreeOf, valuesOf } from "./nodes.ts";
import { isPower, nodeSchemaOf } from "./schemas.ts";
import { powerIn } from "./scopes.ts";

export const NO_NAMES: WorldNames = { items: [], grants: [], skills: [], conditions: [] };

/** The fields that name something unknown, by their keys. They are still saved, since it may be made next. */
export function misspellings(root: BuilderNode, world: WorldNames): Map<string, Reason> {
  const nodes = subtreeOf(root);
  const powers = nodes.filter(({ sort }) => isPower(sort)).map(powerIn);
  const check = spellCheck({
    ...world,
    items: [...world.items, ...powers.map(({ name }) => name)],
    grants: [...world.grants, ...powers.flatMap(powerGrantNames)],
  });
  return new Map(
    nodes.flatMap((node) => {
      const { owner, fields } = nodeSchemaOf(node);
      const values = { ...valuesOf(node), kind: owner };
      return Object.keys(node.values).flatMap((name) => {
        const reason = check(values, fields, name);
        return reason ? [[fieldKey(node, name), reason] as const] : [];
      });
    }),
  );
}
