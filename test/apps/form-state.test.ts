import { expect, test } from "@jest/globals";
import { resolveForm } from "../../module/apps/forms/form-state.ts";
import { literalLabel } from "../../module/rules/core/parts.ts";

const number = (name, value, limits = {}) => ({ type: "number", name, label: name, value, ...limits });
const formOf = (controls) => (values) => [{ id: "all", controls: controls(values) }];
const bonus = formOf(() => [number("bonus", 2, { max: 9 })]);

test.each([
  ["−4", -4],
  [" +4", 4],
  [" ", null],
])("%j is read as %j, and shown as it was typed", (typed, value) => {
  const { values, errors, sections } = resolveForm(bonus, { bonus: typed });
  expect([values, errors.size, sections[0].controls[0].value]).toEqual([{ bonus: value }, 0, typed]);
});

test.each([
  ["1D6", "notANumber"],
  ["1,5", "notANumber"],
  ["10", "tooHigh"],
])("%j is refused as %s, and never reaches the form's own code", (typed, key) => {
  const { values, errors } = resolveForm(bonus, { bonus: typed });
  expect(values).toEqual({ bonus: 2 });
  expect(errors.get("bonus").reason).toMatchObject({ key, slots: { what: literalLabel("bonus") } });
});

test("a default follows the values that it depends on, through other defaults", () => {
  const chain = formOf(({ a = 0, b = 0 }) => [number("a", 1), number("b", a + 1), number("c", b + 1)]);
  expect(resolveForm(chain, {}).values).toEqual({ a: 1, b: 2, c: 3 });
  expect(resolveForm(chain, { a: "−5" }, { a: 1, b: 2, c: 3 }).values).toEqual({ a: -5, b: -4, c: -3 });
});

test("a bad number in a control that has gone stops nothing", () => {
  const form = formOf(({ a }) => [number("a", 1), a === 1 && number("b", 0)]);
  const { values, errors } = resolveForm(form, { a: "2", b: "x" }, { a: 1, b: 0 });
  expect([values, errors.size]).toEqual([{ a: 2 }, 0]);
});
