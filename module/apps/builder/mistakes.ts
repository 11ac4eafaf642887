import { readFields } from "../../rules/core/fields.ts";
import { amountOf, type Scope, valueOf } from "../../rules/core/formula.ts";
import { findId, readInteger } from "../../rules/core/input.ts";
import { literalLabel } from "../../rules/core/parts.ts";
import { type Reason, reasonAgainst, refuse } from "../../rules/core/refusal.ts";
import { kindOf } from "../../rules/powers/runtime/run-effects.ts";
import { checkSlots } from "../../rules/powers/effects/tell.ts";
import { blueprintOf, isPower, type Spec } from "./blueprints.ts";
import { idOf } from "./ids.ts";
import { type Piece, slotOf, valuesOf } from "./pieces.ts";
import { type Scopes, scopesFor, scopesOf } from "./scopes.ts";

/** The ways in which a power's effects can quote its choices. */
export const quotesIn = (trail: readonly Piece[]): Piece[] =>
  trail[0]?.sort === "effect"
    ? trail.flatMap(({ lists }) => lists.choices ?? []).filter((choice) => idOf(choice))
    : [];

/** Refuses a `$id` that no choice answers fitly. Returns whether the whole value is one, and so stands for a word. */
function isQuote(text: string, spec: Spec, trail: readonly Piece[]): boolean {
  if (trail[0]?.sort !== "effect") return false;
  const isWhole = /^\$[a-z]\w*$/i.test(text);
  const quotes = isWhole || spec.type === "formula" ? (text.match(/\$\w+/g) ?? []) : [];
  for (const id of quotes.map((quote) => quote.slice(1))) {
    const choice =
      quotesIn(trail).find((one) => idOf(one).toLowerCase() === id.toLowerCase()) ??
      refuse("noSuchChoice", { id: literalLabel(id) });
    const odd =
      spec.type === "option" && choice.lists.options?.find((one) => !findId(idOf(one), spec.options));
    if (odd) refuse("oddOption", { id: literalLabel(idOf(odd)) });
  }
  return isWhole;
}

function check(trail: readonly [Piece, ...Piece[]], name: string, spec: Spec, scopes: Scope[]): void {
  const [piece] = trail;
  const values = valuesOf(piece);
  const text = String(values[name]).trim();
  if (spec.type === "count") return void readInteger(text, `field.${name}`, 0, spec.max);
  if (isQuote(text, spec, trail)) return;
  readFields({ [name]: spec }, values);
  for (const scope of scopes) {
    if (spec.type === "formula") (spec.dice ? amountOf : valueOf)(text, scope);
    else if (name === "picked" && values.style === "number") valueOf(text, scope);
    else if (name === "text" && blueprintOf(piece).owner === "tell") checkSlots(text, scope);
  }
}

/** What is wrong with each field, by its slot. */
export function mistakesIn(root: Piece): Map<string, Reason> {
  const mistakes = new Map<string, Reason>();
  const visit = (trail: readonly [Piece, ...Piece[]], outer?: Scopes): void => {
    const [piece] = trail;
    const scopes = outer && !isPower(piece.sort) ? outer : scopesOf(piece);
    const note = (name: string, attempt: () => unknown): void => {
      const reason = reasonAgainst(attempt);
      if (reason) mistakes.set(slotOf(piece, name), reason);
    };
    if (piece.sort === "effect") note("kind", () => kindOf({ kind: String(piece.values.kind) }));
    for (const [name, spec] of Object.entries(blueprintOf(piece).fields))
      if (name in piece.values || spec.type === "option")
        note(name, () => check(trail, name, spec, scopesFor(scopes, trail, name)));
    for (const inner of Object.values(piece.lists).flat()) visit([inner, ...trail], scopes);
  };
  visit([root]);
  return mistakes;
}
