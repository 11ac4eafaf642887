import { expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import type { Picks } from "../../../module/rules/model/powers/choices.ts";
import { costParts } from "../../../module/rules/powers/advancement/ranks.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { power, refusal, type Setup, spot, World } from "../world.ts";
import { bar, go, height, raise } from "./moves.ts";

/** In the air, on the turn after taking off. */
function flying(ranks: number, taken = {}, picks: Picks = {}, elevation = 50, setup?: Setup) {
  const world = new World({ hero: { powers: [power("flight", ranks, { taken })], at: [5, 5] } }, setup).fight(
    "hero",
  );
  raise(world, elevation).use("hero", "flight", { picks });
  world.turn();
  return world;
}

test.each([
  [10, 0],
  [15, 50],
])(
  "Flight: a clumsy flier of speed 30 who covers %i feet, and fails to recover, ends at %i",
  (feet, ends) => {
    const world = flying(1);
    go(world, [[5 + feet / 5, 5]]);
    world.turn({ d20: 2 });
    expect(height(world)).toBe(ends);
  },
);

test("Flight: a stall is recovered from at DC 15, and good maneuverability has none", () => {
  const clumsy = flying(1);
  expect([clumsy.turn({ d20: 14 })?.rolls[0].dc, height(clumsy)]).toEqual([15, 50]);
  expect(flying(10).turn()?.rolls).toEqual([]);
});

test("Flight: a turn beyond its class is a stunt, at -1 for each class below perfect", () => {
  expect(
    go(flying(1), [
      [7, 5],
      [9, 7],
    ]).rolls,
  ).toEqual([]);
  expect(
    go(flying(1), [
      [7, 5],
      [7, 7],
    ]).rolls[0],
  ).toMatchObject({ dc: 15, modifier: 1 - 4 });
});

test("Flight: rising costs twice the feet, and the move that starts it is a move", () => {
  const world = flying(1);
  go(world, [[5, 5, 60]], { feet: 10 });
  expect(turnLeftOf(world.get("hero")).feetMoved).toBe(20);
  const fresh = new World({ hero: { powers: [power("flight", 1)], at: [0, 0] } }).fight("hero");
  fresh.use("hero", "flight");
  go(fresh, [[6, 0]]);
  expect(turnLeftOf(fresh.get("hero")).standard).toBe(true);
});

test("Flight: a ceiling stops the climb", () => {
  const world = new World({ hero: { powers: [power("flight", 1)], at: [5, 5] } });
  const { name, system } = readSource("packs/hazards/low-ceiling.yaml");
  world.play({ type: "hazard", hazard: { name, ...system }, at: spot(6, 6), radius: 30, token: "roof" });
  world.use("hero", "flight", { picks: { ascent: 25 } });
  expect([height(world), bar(world, [[6, 5, 15]]), bar(world, [[6, 5, 5]])]).toEqual([
    10,
    "aboveCeiling",
    undefined,
  ]);
});

test("Flight: Overboost holds a straight line, and allows no physical skill", () => {
  const world = flying(1, { thrusters: 1 }, { handling: "overdrive" });
  expect([
    bar(world, [
      [7, 5],
      [9, 5],
    ]),
    bar(world, [
      [7, 5],
      [9, 7],
    ]),
  ]).toEqual([undefined, "turnTooSharp"]);
  expect(
    ["stealth", "notice"].map((skill) => world.check("hero", skill).notes.includes("checkStopped")),
  ).toEqual([true, false]);
});

test("Flight: Improved Maneuverability is one class, which allows sharper turns", () => {
  // At level IV a flier is good, and with this perfect, so that rising costs nothing extra.
  const moved = [{}, { nimble: 1 }].map((taken) => {
    const world = flying(10, taken);
    go(world, [[5, 5, 60]], { feet: 10 });
    return turnLeftOf(world.get("hero")).feetMoved;
  });
  expect(moved).toEqual([20, 10]);
});

test("Flight: Hover hangs in place without a check", () => {
  const world = flying(1, { hover: 1 });
  expect([world.turn({ d20: 2 })?.rolls, height(world)]).toEqual([[], 50]);
});

test("Flight: Glide sinks 5 feet for every 10 forward, or 10 in a round of none, unless DC 14 holds the height", () => {
  const world = flying(1, { glide: 1 }, { handling: "gliding" });
  expect(height(world)).toBe(40);
  go(world, [[8, 5]]);
  go(world, [[11, 5]]);
  expect([height(world), bar(world, [[12, 5, 30]])]).toEqual([25, "cannotRise"]);
  world.turn({ d20: 13 });
  go(world, [[15, 5]]);
  expect(height(world)).toBe(25);
});

test("Flight: Wings or Rotors need 10 feet by 10", () => {
  const world = flying(1, { wings: 1 }, {}, 50, {
    walls: [
      [9, 5, 20, 5],
      [9, 6, 20, 6],
    ],
  });
  go(world, [[7, 5]]);
  expect(go(world, [[8, 5]]).notes).toEqual([]);
  go(world, [[11, 5]]);
  world.turn({ d20: 2 });
  expect(height(world)).toBe(0);
});

test.each([
  ["Restricted", "restricted"],
  ["Immobile", "immobile"],
])("%s: brings down wings at once, and undo puts them back", (_name, condition) => {
  const world = flying(1, { wings: 1 });
  const before = world.state;
  const card = world.impose("hero", condition);
  expect([height(world), world.has("hero", "flying"), card.hits[0].amount]).toEqual([0, false, 15]);
  card.undo();
  expect(world.state).toEqual(before);
  const wingless = flying(1);
  wingless.impose("hero", condition);
  expect(height(wingless)).toBe(50);
});

test("Restricted: wings cannot take off, and a bird falls too", () => {
  const creature = { ...PLAIN_CREATURE, speeds: { ...PLAIN_CREATURE.speeds, fly: 60 } };
  const world = new World({
    hero: { powers: [power("flight", 1, { taken: { wings: 1 } })] },
    bird: { creature, at: [0, 0] },
  });
  raise(world, 20, "bird").impose("bird", "flying");
  for (const who of ["hero", "bird"]) world.impose(who, "restricted");
  expect([refusal(() => world.use("hero", "flight")), height(world, "bird")]).toEqual(["lockedOut", 0]);
});

test("Flight: Increased Stall Speed is 5 feet even for a good flier", () => {
  const world = flying(10, { stallSpeed: 1 });
  go(world, [[6, 5]]);
  expect(world.turn()?.rolls).toEqual([]);
  world.turn({ d20: 2 });
  expect(height(world)).toBe(0);
});

test("Flight: Skimming goes no higher than 10 feet", () => {
  const world = flying(1, { skimming: 1 }, { ascent: 25 }, 0);
  expect([height(world), bar(world, [[7, 5, 15]])]).toEqual([10, "aboveCeiling"]);
});

test("Flight: Jump Flight is straight, and rises at most twice its length", () => {
  const world = flying(1, { jumpFlight: 1 }, {}, 0);
  expect(
    bar(world, [
      [7, 5],
      [9, 7],
    ]),
  ).toBe("turnTooSharp");
  go(world, [[6, 5, 25]]);
  expect(height(world)).toBe(10);
});

test("Flight: removing a limitation costs one rank", () => {
  const cost = (taken: object) => total(costParts(power("flight", 3, { taken })));
  expect([cost({ wings: 1 }), cost({ limitationRemoved: 1 })]).toEqual([3, 4]);
});

test("a flier who falls can tumble 10 feet off it, as in the Fall hazard", () => {
  const world = new World({ hero: { powers: [power("flight", 1)], skills: { acrobatics: 5 }, at: [0, 0] } });
  raise(world, 30).use("hero", "flight");
  const card = world.skip(600)!;
  expect([card.rolls.map(({ dc }) => dc), card.hits[0].amount]).toEqual([[15, 12], 6]);
});
