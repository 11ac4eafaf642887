import { expect, test } from "@jest/globals";
import { deepEqual } from "../../../module/rules/core/records.ts";

test.each([
  [{ a: 1, b: [2, { c: null }] }, { b: [2, { c: null }], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: 1 }, { a: 1, b: null }, true],
  [{ a: 1 }, { a: 1, b: 0 }, false],
  [{ a: [1, 2] }, { a: [2, 1] }, false],
  [[1], [1, undefined], false],
  [[], {}, false],
  [{ a: "1" }, { a: 1 }, false],
  [null, {}, false],
])("%j and %j are equal: %s", (a, b, equal) => {
  expect([deepEqual(a, b), deepEqual(b, a)]).toEqual([equal, equal]);
});
