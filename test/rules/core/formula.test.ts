import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { amountOf, notation, valueOf } from "../../../module/rules/core/formula.ts";
import { atRank, damageRank, rankOf } from "../../../module/rules/core/measures.ts";
import { orRefusal, reasonAgainst, Refusal } from "../../../module/rules/core/refusal.ts";

const scope = { level: 3, ranks: 7 };

test.each([
  ["2d6", "2d6"],
  ["2D6 + LEVEL", "2d6+3"],
  ["  2 d 6\t+\n1 ", "2d6+1"],
  ["\uFEFF2d6", "2d6"],
  ["2d6\u00A0+\u00A01", "2d6+1"],
  ["2d6 \u2212 1", "2d6-1"],
  ["d20", "1d20"],
  ["(level + 3)d6", "6d6"],
  ["floor(ranks / 2)d(2 * level)", "3d6"],
  ["(level - 3)d6", "0"],
  ["1d6 + 2d6 - 2", "3d6-2"],
  ["-1d4", "-1d4"],
  ["5 - 1d4", "-1d4+5"],
  ["5 + -1d4", "-1d4+5"],
  ["2 * 1d6", "1d6×2"],
  ["+3", "3"],
  ["2 - -3", "5"],
  ["6 / -2", "-3"],
  ["ranks / 2", "3"],
  ["-ranks / 2", "-4"],
  ["2 + 3 * 4", "14"],
  ["max(1, level - 5) + min(2, ranks) + abs(-1) + ceil(0.1)", "5"],
  ["level >= 3 && ranks < 7 ? 1d8 : 1d4", "1d4"],
  ["!level || ranks == 7", "1"],
  ["byLevel(1, 2, 1d4, 9)", "1d4"],
  ["byLevel(1, 2)", "2"],
  ["", "0"],
  ["999d1000", "999d1000"],
])("%j reads as %s", (formula, expected) => {
  expect(notation(amountOf(formula, scope))).toBe(expected);
});

test.each([
  ["2d6 +", "formulaSyntax"],
  ["(1", "formulaSyntax"],
  ["1 2", "formulaSyntax"],
  ["'six'", "formulaSyntax"],
  ["level.x", "formulaSyntax"],
  ["5 % 2", "formulaSyntax"],
  ["max()", "formulaSyntax"],
  ["levle", "formulaName"],
  ["constructor", "formulaName"],
  ["sqrt(4)", "formulaName"],
  ["1d6 * 1d6", "formulaDice"],
  ["1 / 0", "formulaSize"],
  ["0 / 0", "formulaSize"],
  ["1000001", "formulaSize"],
  ["1000d6", "formulaDiceLimit"],
  ["500d6 + 500d6", "formulaDiceLimit"],
  ["1d0", "formulaDiceLimit"],
  ["1d1001", "formulaDiceLimit"],
  ["1+".repeat(500) + "1", "formulaLength"],
  ["abs(".repeat(21) + "1" + ")".repeat(21), "formulaNesting"],
])("%j is refused as %s, by name", (formula, key) => {
  const reason = reasonAgainst(() => amountOf(formula, scope));
  expect(reason?.key).toBe(key);
  expect(reason?.slots?.formula).toContain(formula.slice(0, 20));
});

test("a long sum is not deep nesting", () => {
  expect(valueOf("1+".repeat(99) + "1", scope)).toBe(100);
});

test("dice are refused where a plain number is needed", () => {
  expect(reasonAgainst(() => valueOf("1d4", scope))?.key).toBe("formulaDice");
});

test("any text gives a rollable amount or a refusal", () => {
  const tokens = "0 1 6 999 .5 1e9 d D level byLevel max ( ) ( ) , + - * / ? : < == ! # . [ ] ' \uFEFF".split(
    " ",
  );
  const soup = fc.array(fc.constantFrom(...tokens, " "), { maxLength: 9 }).map((parts) => parts.join(""));
  let read = 0;
  const holds = (formula: string) => {
    const amount = orRefusal(() => amountOf(formula, scope));
    if (amount instanceof Refusal) return true;
    read += 1;
    const wholes = amount.dice.flatMap(({ count, faces }) => [count, faces]);
    return Number.isInteger(amount.flat) && wholes.every((n) => Number.isInteger(n) && n >= 1 && n <= 1000);
  };
  fc.assert(fc.property(fc.oneof(soup, soup, fc.string({ unit: "binary" })), holds), {
    seed: 1,
    numRuns: 5000,
  });
  expect(read).toBeGreaterThan(300);
});

test.each([
  [-2, 1, 6, 12],
  [0, 6, 30, 50],
  [3, 60, 250, 400],
  [9, 3600, 2 * 5280, 24_000],
  [17, 7 * 86_400, 500 * 5280, 6_400_000],
])("rank %i is %i seconds, %i feet and %i pounds", (rank, ...values) => {
  const measures = ["time", "distance", "mass"] as const;
  expect(measures.map((measure) => atRank(measure, rank))).toEqual(values);
  expect(measures.map((measure, index) => rankOf(measure, values[index]))).toEqual([rank, rank, rank]);
});

test("five points are a damage rank, rounding up", () => {
  expect([1, 5, 6, 10, 11].map(damageRank)).toEqual([1, 1, 2, 2, 3]);
});
