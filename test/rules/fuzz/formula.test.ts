import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { amountOf, notation } from "../../../module/rules/core/formula.ts";
import { LIMITS } from "../../../module/rules/core/limits.ts";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import { formulas } from "./arbitraries.ts";

const scope = { level: 3, ranks: 7, str: -1, con: 2 };

/** A formula as tokens, with how tightly it binds and what it comes to when every die shows its highest face. */
interface Sum {
  tokens: string[];
  binds: number;
  most: number;
}

const atom = (most: number, ...tokens: string[]): Sum => ({ tokens, binds: 3, most });
const within = (least: number, { tokens, binds }: Sum) => (binds < least ? ["(", ...tokens, ")"] : tokens);

const numbers = fc.oneof(
  fc.nat(12).map((value) => atom(value, String(value))),
  fc.constantFrom(...Object.entries(scope)).map(([name, value]) => atom(value, name)),
);
const dice = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(4, 6, 20))
  .map(([count, faces]) => atom(count * faces, String(count), "d", String(faces)));

const { sums } = fc.letrec<{ sums: Sum }>((tie) => ({
  sums: fc.oneof(
    { maxDepth: 4 },
    numbers,
    dice,
    fc.tuple(tie("sums"), fc.constantFrom("+", "-"), tie("sums")).map(([a, sign, b]) => ({
      tokens: [...a.tokens, sign, ...within(2, b)],
      binds: 1,
      most: sign === "+" ? a.most + b.most : a.most - b.most,
    })),
    fc.tuple(tie("sums"), numbers, fc.boolean()).map(([a, b, swapped]) => ({
      tokens: swapped ? [...b.tokens, "*", ...within(2, a)] : [...within(2, a), "*", ...b.tokens],
      binds: 2,
      most: a.most * b.most,
    })),
    tie("sums").map((a) => ({ tokens: ["-", ...within(3, a)], binds: 2, most: -a.most })),
    fc
      .tuple(numbers, numbers, tie("sums"), tie("sums"))
      .map(([a, b, yes, no]) =>
        atom(
          (a.most < b.most ? yes : no).most,
          "(",
          ...a.tokens,
          "<",
          ...b.tokens,
          "?",
          ...yes.tokens,
          ":",
          ...no.tokens,
          ")",
        ),
      ),
  ),
}));

const gaps = fc.infiniteStream(fc.constantFrom("", "", " ", "\t", "\u00A0", " \n"));

test("a formula means what arithmetic says, however it is spaced and whatever its case", () => {
  const holds = ({ tokens, most }: Sum, gap: Iterator<string>, shouted: boolean) => {
    const text = tokens.map((token) => gap.next().value + token).join("");
    fc.pre(text.length <= LIMITS.formulaLength);
    const { dice, flat } = amountOf(shouted ? text.toUpperCase() : text, scope);
    expect(dice.reduce((sum, { count, faces, times }) => sum + count * faces * times, flat)).toBe(
      most + 0 || 0,
    );
  };
  fc.assert(fc.property(sums, gaps, fc.boolean(), holds), { seed: 1, numRuns: 2000 });
});

test("a formula with extreme values, or with a character changed, is within the limits or is refused by name", () => {
  const slips = fc.tuple(formulas, fc.nat(40), fc.constantFrom("", ..."d(),-/9.e#"));
  const slipped = slips.map(([text, at, typed]) => text.slice(0, at) + typed + text.slice(at + 1));
  const keys = new Set<string>();
  const holds = (formula: string) => {
    const amount = orRefusal(() => amountOf(formula, scope));
    keys.add(amount instanceof Refusal ? amount.reason.key : "read");
    if (amount instanceof Refusal) expect(amount.reason.slots?.formula).toContain(formula.slice(0, 80));
    else {
      expect(notation(amount)).not.toMatch(/NaN|Infinity|\de/);
      expect(Math.abs(amount.flat)).toBeLessThanOrEqual(LIMITS.amount);
    }
  };
  fc.assert(fc.property(fc.oneof(formulas, slipped), holds), { seed: 1, numRuns: 3000 });
  expect([...keys]).toEqual(expect.arrayContaining(["read", "formulaSyntax", "formulaName", "formulaSize"]));
});
