import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { apsOfData, atAps } from "../../../module/rules/core/ap-benchmarks.ts";
import { chartCost } from "../../../module/rules/model/ap/purchase-chart.ts";
import { chancesOfThrows } from "../../../module/rules/model/ap/dice.ts";
import { apPriceOf } from "../../../module/rules/powers/ap/price.ts";
import { readTables } from "../../../module/rules/core/ap-tables.ts";
import { multiAttackShifts } from "../../../module/rules/model/ap/tactics.ts";
import { buildOf, power } from "../world.ts";
import { taking } from "./cast.ts";

const TOPS = [0, 2, 4, 6, 8, 10, 12, 15, 18, 21, 24, 27, 30, 35, 40, 45, 50, 55, 60];
const read = (av: number, ov: number, ev: number, rv: number, roll: number) =>
  readTables({ av, ov, ev, rv }, roll);

describe("the Action Table", () => {
  test.each([
    [1, "6 11 13 15 18 21 24 28 32 36 40 45 50 55 60 65 70 75 80"],
    [7, "4 5 7 9 11 13 15 18 21 24 28 32 36 40 45 50 55 60 65"],
    [20, "3 3 3 3 3 4 5 7 9 11 13 15 18 21 24 28 32 36 40"],
    [58, "3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 7 9 11"],
  ])("has its row for AV %i", (av, row) => {
    expect(TOPS.map((ov) => read(av, ov, 1, 1, 3).needed).join(" ")).toBe(row);
  });

  test.each([
    ["19 against 11", 5, 5, 19, 3],
    ["a tie with a later column", 5, 5, 13, 1],
    ["the 11 itself, from an easier number", 7, 3, 11, 1],
    ["nothing under 11", 7, 1, 10, 0],
  ])("counts the shifts of %s", (_, av, ov, roll, shifts) => {
    expect(read(av, ov, 5, 5, roll)).toMatchObject({ success: true, shifts });
  });

  test("goes on past 60, where extra columns cancel and numbers rise by 5", () => {
    expect(
      [read(70, 70, 1, 1, 3), read(65, 70, 1, 1, 3), read(2, 65, 1, 1, 3)].map(({ needed }) => needed),
    ).toEqual([11, 13, 85]);
  });
});

describe("the Result Table", () => {
  const raps = (ev: number, rv: number, roll = 11) => read(5, 5, ev, rv, roll).raps;

  test.each([
    [9, "9 8 6 4 3 2 0"],
    [23, "23 21 20 19 17 15 13 11 9 7 5 0"],
    [60, "60 55 53 51 49 47 45 43 41 39 36 33 30 27 24 21 18 15 13"],
  ])("has its row for EV %i", (ev, row) => {
    expect(
      TOPS.slice(0, row.split(" ").length)
        .map((rv) => raps(ev, rv))
        .join(" "),
    ).toBe(row);
  });

  test("gives the whole EV at column 0, and one more for each shift past it", () => {
    expect([13, 15, 18].map((roll) => raps(7, 2, roll))).toEqual([7, 8, 9]);
  });

  test("adds 5 RAPs for each 5 APs of EV above 60", () => {
    expect(raps(70, 60)).toBe(23);
  });

  test("never gives less for a better roll, a higher AV or a lower RV", () => {
    const aps = fc.integer({ min: 1, max: 120 });
    fc.assert(
      fc.property(aps, aps, aps, aps, fc.integer({ min: 3, max: 90 }), (av, ov, ev, rv, roll) => {
        const better = [
          read(av, ov, ev, rv, roll + 1),
          read(av + 5, ov, ev, rv, roll),
          read(av, ov, ev, rv - 1, roll),
        ];
        expect(Math.min(...better.map((one) => one.raps))).toBeGreaterThanOrEqual(
          read(av, ov, ev, rv, roll).raps,
        );
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

test("2d10 fail outright on double 1s, a little more often when doubles are thrown again", () => {
  expect(chancesOfThrows(true).get(2)).toBeCloseTo(0.01, 10);
  expect(chancesOfThrows(false).get(2)).toBeCloseTo(0.01 / 0.91, 10);
  expect([...chancesOfThrows(false).values()].reduce((a, b) => a + b)).toBeCloseTo(1, 10);
});

test("a multi-attack shifts more columns as its targets double", () => {
  expect([1, 2, 3, 4, 5, 8, 9, 15, 16, 30, 31, 61, 125].map(multiAttackShifts)).toEqual([
    0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 7,
  ]);
});

test("APs are time, distance, weight, volume and data", () => {
  expect([
    atAps("time", 10),
    atAps("time", 15),
    atAps("distance", 10),
    atAps("weight", 7),
    atAps("volume", 9),
  ]).toEqual([3600, 86400, 5280, 6000, 512]);
  expect([1, 2.9, 4.7, 3 * 1024, 1000 * 1024].map(apsOfData)).toEqual([20, 22, 23, 32, 40]);
});

describe("prices", () => {
  const priced = (slug: string, aps: number, changes = {}) => apPriceOf(undefined, power(slug, aps, changes));

  test("follow the purchase chart", () => {
    expect([1, 2, 3, 4, 5].map((aps) => [1, 3, 10].map((factor) => chartCost(aps, factor)))).toEqual([
      [1, 2, 5],
      [2, 3, 10],
      [3, 6, 20],
      [4, 9, 30],
      [5, 12, 40],
    ]);
    expect([chartCost(10, 3), chartCost(6, 2), chartCost(22, 1), chartCost(40, 2), chartCost(42, 2)]).toEqual(
      [48, 12, 80, 1400, 1600],
    );
  });

  test.each([
    ["acuity", 350, 10],
    ["air-control", 20, 9],
    ["aura-of-pain", 30, 5],
    ["bestow", 1000, 10],
    ["blunting", 10, 3],
    ["broadcast-empath", 20, 5],
    ["claws", 25, 1],
    ["claws-being", 20, 4],
    ["crystal-production", 20, 8],
    ["damage-absorption", 75, 8],
    ["damage-capacity", 25, 6],
    ["darkness", 5, 7],
    ["data-storage", 20, 1],
    ["digging", 5, 1],
  ])("%s is BC %i and FC %i", (slug, baseCost, factorCost) => {
    expect(priced(slug, 10)).toMatchObject({ baseCost, factorCost, total: baseCost + 16 * factorCost });
  });

  test.each([
    ["blunting", ["solidOnly"], 10, 2],
    ["claws-being", ["unavoidable"], 20, 6],
    ["data-storage", ["increased", "increased"], 20, 3],
    ["data-storage", ["lowTech", "noTransfer"], 1, 1],
    ["bestow", ["bequeath", "onlyPowers"], 750, 7],
    ["bestow", ["bequeathLore"], 500, 10],
    ["bestow", ["bequeathLuck"], 250, 10],
    ["damage-absorption", ["extra", "extra"], 85, 8],
    ["damage-capacity", ["rebooting"], 25, 9],
    ["crystal-production", ["selectivelyOpaque", "sliding", "enduring"], 25, 12],
    ["crystal-production", ["porous", "selectivelyPorous"], 20, 7],
    ["acuity", ["supernatural"], 350, 10],
    ["acuity", ["mysticLink", "supernatural"], 360, 11],
  ])("%s with %j is BC %i and FC %i", (slug, ids, baseCost, factorCost) => {
    expect(priced(slug, 5, taking(...ids))).toMatchObject({ baseCost, factorCost });
  });

  test("a linked power has its attribute's APs, at 2 less FC", () => {
    const user = { build: buildOf({ attributes: { body: 7 } }), marks: [] };
    expect(apPriceOf(user, power("blunting", 2, { linked: true }))).toMatchObject({
      aps: 7,
      factorCost: 1,
      total: 18,
    });
  });
});
