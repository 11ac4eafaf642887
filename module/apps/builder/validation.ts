import { readFields } from "../../rules/core/fields.ts";
import { slotsIn } from "../../rules/core/formula-names.ts";
import { amountOf, valueOf } from "../../rules/core/formula.ts";
import { findId, readInteger, readOption } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { type Reason, reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { KIND_IDS } from "../../rules/powers/runtime/run-effects.ts";
import { nodeId } from "./ids.ts";
import { type BuilderNode, fieldKey, valuesOf } from "./nodes.ts";
import { type FieldSpec, isPower, nodeSchemaOf, type StoredData } from "./schemas.ts";
import { type Scopes, scopesFor, scopesOf } from "./scopes.ts";

/** The ways in which a power's effects can quote its choices. */
export const choicesInScope = (ancestry: readonly BuilderNode[]): BuilderNode[] =>
  ancestry[0]?.sort === "effect"
    ? ancestry.flatMap(({ lists }) => lists.choices ?? []).filter((choice) => nodeId(choice))
    : [];

export const blockIds = (ancestry: readonly BuilderNode[]): string[] =>
  ancestry.flatMap(({ lists }) => lists.blocks ?? []).map(nodeId);

/** Refuses a `$id` that matches no suitable choice. Returns whether the whole value is one, and so stands for a word. */
function checkChoiceReferences(text: string, spec: FieldSpec, ancestry: readonly BuilderNode[]): boolean {
  if (ancestry[0]?.sort !== "effect") return false;
  const isWhole = /^\$[a-z]\w*$/i.test(text);
  const quotes = isWhole || spec.type === "formula" ? (text.match(/\$\w+/g) ?? []) : [];
  for (const id of quotes.map((quote) => quote.slice(1))) {
    const choice =
      choicesInScope(ancestry).find((one) => nodeId(one).toLowerCase() === id.toLowerCase()) ??
      refuse("noSuchChoice", { id: literalLabel(id) });
    const odd =
      spec.type === "option" && choice.lists.options?.find((one) => !findId(nodeId(one), spec.options));
    if (odd) refuse("oddOption", { id: literalLabel(nodeId(odd)) });
  }
  return isWhole;
}

function check(
  ancestry: readonly [BuilderNode, ...BuilderNode[]],
  name: string,
  spec: FieldSpec,
  values: StoredData,
  scopes: Scopes,
): void {
  const [node] = ancestry;
  const text = String(values[name]).trim();
  if (spec.type === "count") return void readInteger(text, `field.${name}`, 0, spec.max);
  if (name === "name" && nodeSchemaOf(node).owner === "block" && text && !findId(text, blockIds(ancestry)))
    refuse("noSuchBlock", { id: literalLabel(text) });
  if (checkChoiceReferences(text, spec, ancestry)) return;
  readFields({ [name]: spec }, values);
  const { substitute } = scopes;
  const isFormula = spec.type === "formula" || (name === "picked" && values.style === "number");
  // Reading a named value by its name also finds whether it is worked out from itself.
  const formula = isFormula && substitute(node.sort === "value" && nodeId(node) ? nodeId(node) : text);
  for (const scope of scopesFor(scopes, ancestry, name)) {
    if (formula) (spec.type === "formula" && spec.dice ? amountOf : valueOf)(formula, scope);
    else if (spec.type === "text" && spec.slots)
      for (const slot of slotsIn(text)) amountOf(substitute(slot), scope);
  }
}

/** What is wrong with each field, by its slot. */
export function fieldErrors(root: BuilderNode): Map<string, Reason> {
  const errors = new Map<string, Reason>();
  const visit = (ancestry: readonly [BuilderNode, ...BuilderNode[]], outer?: Scopes): void => {
    const [node] = ancestry;
    const scopes = outer && !isPower(node.sort) ? outer : scopesOf(node);
    const values = valuesOf(node);
    const note = (name: string, attempt: () => unknown): void => {
      const reason = reasonAgainst(attempt);
      if (reason) errors.set(fieldKey(node, name), reason);
    };
    if (node.sort === "effect") note("kind", () => readOption(node.values.kind, "field.kind", KIND_IDS));
    for (const [name, spec] of Object.entries(nodeSchemaOf(node).fields))
      if (name in node.values || spec.type === "option")
        note(name, () => check(ancestry, name, spec, values, scopes));
    for (const inner of Object.values(node.lists).flat()) visit([inner, ...ancestry], scopes);
  };
  visit([root]);
  return errors;
}
