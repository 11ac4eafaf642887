import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { valueOf } from "../../../module/rules/core/formula.ts";
import { isSigned, parseNumber, readInteger, readNumber } from "../../../module/rules/core/input.ts";
import { literalLabel } from "../../../module/rules/core/parts.ts";
import { reasonAgainst } from "../../../module/rules/core/refusal.ts";

const WHOLE = [
  ["4", 4],
  [" +4 ", 4],
  ["−4", -4],
  ["– 4", -4],
  ["\ufeff\u200e12\u00a0", 12],
  ["－１２", -12],
  ["007", 7],
  ["-0", 0],
  ["4.0", 4],
  ["1,500", 1500],
  ["12\u202f000", 12_000],
  ["1,000,000", 1_000_000],
];

test.each([...WHOLE, ["1,5", 1.5], ["1.5", 1.5], [",5", 0.5], ["0,125", 0.125]])(
  "%j is %d",
  (text, number) => {
    expect(parseNumber(text)).toBe(number);
  },
);

test.each(WHOLE)("a formula reads %j as a number field does", (text, number) => {
  expect(valueOf(text, {})).toBe(number);
});

test.each(
  [
    "",
    " ",
    "-",
    ".",
    "1D6",
    "1e3",
    "0x10",
    "1 2",
    "--4",
    "4-",
    "1,2,3",
    "1,000 000",
    "2²",
    "1½",
    "Infinity",
    "9".repeat(400),
    NaN,
    null,
    true,
    [4],
  ].map((value) => [value]),
)("%j is no number", (value) => {
  expect(parseNumber(value)).toBeUndefined();
});

test("any whole number is read back, bare or with English grouping", () => {
  const readsBack = (number) => {
    expect([String(number), number.toLocaleString("en")].map(parseNumber)).toEqual([number, number]);
  };
  fc.assert(fc.property(fc.integer(), readsBack), { seed: 1 });
});

test.each([
  ["1D6", {}, "notANumber"],
  ["1,5", {}, "notANumber"],
  ["1.000", {}, "ambiguousNumber"],
  ["2.3", { halves: true, min: 0, max: 9 }, "notHalves"],
  ["−1", { min: 0 }, "tooLow"],
  ["9.5", { halves: true, min: 0, max: 9 }, "tooHigh"],
  ["10", { min: 0, max: 9 }, "notWhole"],
])("%j within %j is refused as %s, with the field and the text", (text, limits, key) => {
  expect(reasonAgainst(() => readNumber(text, "field.dc", limits))).toMatchObject({
    key,
    slots: { what: "field.dc", value: literalLabel(text) },
  });
});

test("limits include their ends", () => {
  expect([
    readInteger("−4", "field.dc", -4, 4),
    readNumber("2,5", "field.dc", { halves: true, max: 2.5 }),
  ]).toEqual([-4, 2.5]);
});

test("a sign of any kind marks a difference", () => {
  expect([" +20", "−3", "3"].map(isSigned)).toEqual([true, true, false]);
});
