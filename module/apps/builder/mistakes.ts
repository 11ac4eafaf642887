import { readFields } from "../../rules/core/fields.ts";
import { amountOf, valueOf, type Scope } from "../../rules/core/formula.ts";
import { whole } from "../../rules/core/input.ts";
import { named } from "../../rules/core/parts.ts";
import { reasonAgainst, refuse, type Reason } from "../../rules/core/refusal.ts";
import { kindOf } from "../../rules/effects/kinds.ts";
import { checkSlots } from "../../rules/effects/tell.ts";
import { blueprintOf, isPower, type Spec } from "./blueprints.ts";
import { idOf } from "./ids.ts";
import { slotOf, valuesOf, type Piece } from "./pieces.ts";
import { scopesFor, scopesOf, type Scopes } from "./scopes.ts";

/** The ways in which a power's effects can quote its choices. */
export const quotesIn = (trail: readonly Piece[]): Piece[] =>
  trail[0]?.sort === "effect"
    ? trail.flatMap(({ lists }) => lists.choices ?? []).filter((choice) => idOf(choice))
    : [];

/** Refuses a `$id` that no choice answers. Returns whether the whole value is one, and so stands for a word. */
function isQuote(text: string, spec: Spec, trail: readonly Piece[]): boolean {
  if (trail[0]?.sort !== "effect") return false;
  const isWhole = /^\$[a-z]\w*$/i.test(text);
  const quotes = isWhole || spec.type === "formula" ? (text.match(/\$\w+/g) ?? []) : [];
  for (const quote of quotes)
    if (!quotesIn(trail).some((choice) => `$${idOf(choice)}`.toLowerCase() === quote.toLowerCase()))
      refuse("noSuchChoice", { id: named(quote.slice(1)) });
  return isWhole;
}

function check(trail: readonly [Piece, ...Piece[]], name: string, spec: Spec, scopes: Scope[]): void {
  const [piece] = trail;
  const values = valuesOf(piece);
  const text = String(values[name]).trim();
  if (spec.type === "count") return void whole(text, `field.${name}`, 0, spec.max);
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
