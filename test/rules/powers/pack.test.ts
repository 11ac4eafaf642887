import { expect, test } from "@jest/globals";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { power } from "../world.ts";
import { slugsIn } from "./arena.ts";

const powers = slugsIn("powers").map((slug) => power(slug, 1));
const tally = (words: string[]) =>
  Object.fromEntries(words.map((word) => [word, words.filter((one) => one === word).length]));

test("the pack holds every power of the rules", () => {
  expect(tally(powers.map(({ group }) => group))).toEqual({
    attack: 23,
    defense: 10,
    alteration: 18,
    movement: 5,
    telepathy: 13,
  });
});

test("and every evolution, mutation and limitation", () => {
  const kinds = powers.flatMap(({ evolutions }) => evolutions.map(({ kind }) => kind));
  expect(tally(kinds)).toEqual({ evolution: 184, mutation: 6, limitation: 5 });
});

test("four powers are cross-class", () => {
  const names = powers.filter(({ crossClass }) => crossClass).map(({ name }) => name);
  expect(names).toEqual(["Contingency", "Mental Defense", "Mimic", "Power Defense"]);
});

test.each([{ mostRanks: "level" }, { requires: "dc" }])(
  "%j is a fault, since it is read before any use",
  (data) => {
    expect(powerError(power("bolt", 1, data))?.key).toBe("formulaName");
  },
);
