import { expect, test } from "@jest/globals";
import { power } from "../world.ts";
import { figures } from "./arena.ts";

test.each([
  ["alter-environment", 1, { energy: 1, upkeep: 1, dc: null, damage: null, rangeFt: 10, radiusFt: 10 }],
  ["alter-environment", 6, { energy: 3, upkeep: 3, rangeFt: 30, radiusFt: 30 }],
  ["control-environment", 1, { energy: 4, upkeep: 4, dc: 7, damage: "1d4+2", rangeFt: 60, radiusFt: 10 }],
  ["control-environment", 10, { energy: 16, upkeep: 16, dc: 19, damage: "1d4+8", rangeFt: 60, radiusFt: 40 }],
  ["alter-object", 1, { energy: 1, upkeep: null, dc: 7, rangeFt: null, durationRounds: null }],
  ["alter-object", 6, { energy: 3, dc: 14 }],
  ["metamorphose", 1, { energy: 4, upkeep: null, dc: 7, rangeFt: null, durationRounds: null }],
  ["metamorphose", 10, { energy: 16, dc: 19 }],
  ["alter-self", 1, { energy: 6, upkeep: null, dc: null, durationRounds: 10 }],
  ["alter-self", 10, { energy: 9, durationRounds: 40 }],
  ["metamorphose-self", 1, { energy: 11, upkeep: null, dc: null, durationRounds: 10 }],
  ["metamorphose-self", 6, { energy: 13, durationRounds: 30 }],
  ["animation", 1, { energy: 4, damage: "1d4", rangeFt: null, durationRounds: null }],
  ["animation", 10, { energy: 16, damage: "1d10+3" }],
  ["contingency", 1, { energy: 4, dc: null, durationRounds: 50 }],
  ["contingency", 6, { energy: 12, durationRounds: 150 }],
  ["assimilate", 1, { energy: 4, upkeep: null, durationRounds: null }],
  ["assimilate", 10, { energy: 16 }],
  ["energize", 1, { energy: 4, damage: null, durationRounds: null }],
  ["energize", 6, { energy: 12 }],
  ["illusion", 1, { energy: 4, rangeFt: 120, durationRounds: 10 }],
  ["illusion", 10, { energy: 16, rangeFt: 180, durationRounds: 40 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

test.each([
  ["alter-environment", "wider", {}, { radiusFt: 50 }],
  ["control-environment", "wider", {}, { radiusFt: 60 }],
  ["control-environment", "hollowed", { eye: 1 }, { radiusFt: 50 }],
  ["alter-self", "lasting", {}, { durationRounds: 200 }],
  ["alter-self", "alterOther", { subject: "another" }, { energy: 7, durationRounds: 20 }],
  ["metamorphose-self", "affectOthers", { unwilling: "byWill" }, { dc: 14, durationRounds: 4 }],
  ["contingency", "lasting", {}, { durationRounds: 400 }],
  ["energize", "explosive", { safe: "common" }, { energy: 12, damage: "3d6" }],
  ["energize", "explosive", { safe: "superior", poured: 40 }, { energy: 40, damage: "10d6" }],
])("the figures of %s IV with %s", (slug, evolution, picks, expected) => {
  expect(figures(slug, 10, { taken: { [evolution]: 1 } }, {}, picks)).toMatchObject(expected);
});

test.each([
  [{ bulk: "fine" }, 8],
  [{ bulk: "medium" }, 16],
  [{ bulk: "huge" }, 32],
  [{ bulk: "medium", extras: 3 }, 32],
  [{ casual: 1 }, null],
])("Illusion II with %j costs %s", (picks, energy) => {
  expect(figures("illusion", 3, {}, {}, picks).energy).toBe(energy);
});

test.each([
  ["alter-environment", 3],
  ["alter-object", 1],
  ["alter-self", 2],
  ["animation", 4],
  ["assimilate", 2],
  ["contingency", 2],
  ["control-environment", 3],
  ["energize", 3],
  ["illusion", 3],
  ["metamorphose", 0],
  ["metamorphose-self", 4],
])("%s has %i evolutions", (slug, count) => {
  expect(power(slug, 1).evolutions).toHaveLength(count);
});
