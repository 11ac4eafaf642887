import { expect, test } from "@jest/globals";
import { power } from "../world.ts";
import { figures } from "./arena.ts";
import { evolved } from "./attack-fixtures.ts";

test.each([
  ["arc", 1, { energy: 2, dc: 10, damage: "1d4", rangeFt: 35 }],
  ["arc", 6, { energy: 6, dc: 17, damage: "3d4", rangeFt: 45 }],
  ["blind", 1, { energy: 1, dc: null, damage: null, rangeFt: 35 }],
  ["blind", 10, { energy: 4, rangeFt: 50, radiusFt: null }],
  ["beam", 3, { energy: 4, dc: null, damage: "2d4", rangeFt: 40 }],
  ["beam", 10, { energy: 8, damage: "4d4", rangeFt: 50 }],
  ["hinder", 1, { energy: 2, dc: 10, rangeFt: 35, durationRounds: 2 }],
  ["hinder", 6, { energy: 6, dc: 17, rangeFt: 45, durationRounds: 4 }],
  ["blade", 1, { energy: null, damage: "2d6", durationRounds: null }],
  ["blade", 10, { energy: null, damage: "5d6" }],
  ["blast", 1, { energy: 2, dc: 10, damage: "4d6", rangeFt: 55, radiusFt: 5 }],
  ["blast", 10, { energy: 8, dc: 22, damage: "7d6", rangeFt: 70, radiusFt: 15 }],
  ["bolt", 1, { energy: 2, dc: 10, damage: "2d6", rangeFt: 150 }],
  ["bolt", 10, { energy: 8, dc: 22, damage: "5d6", rangeFt: 300 }],
  ["dart", 1, { energy: 1, dc: 10, damage: "1d4", rangeFt: 100 }],
  ["dart", 10, { energy: 4, dc: 22, damage: "4d4", rangeFt: 400 }],
  ["drain", 1, { energy: 2, dc: 7, rangeFt: 65 }],
  ["drain", 10, { energy: 8, dc: 19, rangeFt: 80 }],
  ["encasement", 1, { energy: 2, dc: 10, rangeFt: 35 }],
  ["encasement", 6, { energy: 6, dc: 17, rangeFt: 45 }],
  ["shock", 3, { energy: 6, dc: 13, rangeFt: 70 }],
  ["shock", 10, { energy: 12, dc: 22, rangeFt: 70 }],
  ["sleep", 1, { energy: 2, dc: 10, rangeFt: 70 }],
  ["sleep", 6, { energy: 6, dc: 17, rangeFt: 70 }],
  ["slow", 1, { energy: 2, dc: 10, rangeFt: 30, durationRounds: 2 }],
  ["slow", 10, { energy: 8, dc: 22, rangeFt: 30, durationRounds: 5 }],
  ["spray", 1, { energy: 2, dc: 13, damage: "1d4", rangeFt: 10 }],
  ["spray", 10, { energy: 8, dc: 16, damage: "4d4", rangeFt: 10 }],
  ["missile", 1, { energy: 4, dc: 14, damage: "1d6", rangeFt: 140 }],
  ["missile", 10, { energy: 16, dc: 20, damage: "3d6", rangeFt: 200 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

test.each([
  ["blind", ["wide"], { radiusFt: 10 }],
  ["blast", ["moreDice", "moreDice", "heavy", "potent"], { damage: "9d8", dc: 24 }],
  ["bolt", ["rapid", "rapid"], { damage: "3d6", dc: 22, energy: 8 }],
  ["dart", ["heavy", "potent"], { damage: "4d6", dc: 26 }],
  ["drain", ["wide"], { radiusFt: 5, dc: 15 }],
  ["drain", ["potent"], { dc: 23 }],
  ["shock", ["wide", "lingering"], { radiusFt: 10, dc: 22 }],
  ["sleep", ["wide"], { radiusFt: 5 }],
  ["sleep", ["wide", "wide", "wide"], { radiusFt: 20 }],
  ["missile", ["breaching", "hanging"], { damage: "5d6", energy: 16 }],
])("the figures of %s with %j", (slug, ids, expected) => {
  expect(figures(slug, 10, evolved(...ids))).toMatchObject(expected);
});

test.each(
  Object.entries({
    ...{ arc: 0, blind: 2, beam: 3, hinder: 0, blade: 10, blast: 4, bolt: 3, dart: 6 },
    ...{ drain: 3, encasement: 3, shock: 4, sleep: 3, slow: 0, spray: 3, missile: 5 },
  }),
)("%s has %i evolutions", (slug, count) => {
  expect(power(slug, 1).evolutions).toHaveLength(count);
});
