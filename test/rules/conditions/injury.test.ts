import { expect, test } from "@jest/globals";
import { failuresOf } from "../../../module/rules/mechanics/conditions/marks.ts";
import { World, type Played, type Sketch } from "../world.ts";

/** It has a duration, so that no Recovery check gets in the way. */
function hurt(condition: string, hero: Sketch = {}) {
  const world = new World({ foe: {}, hero }).fight("foe", "hero");
  world.impose("hero", condition, { rounds: 1000 });
  return world;
}
const bruises = (world: World) => world.conditions("hero").filter((id) => id === "bruised").length;
const deathChecks = (cards: Played[]) => cards.flatMap((card) => card.rollsOf("dying"));

test("Injured is a Bruise in any round with a Resistance check, made or failed", () => {
  const world = hurt("injured");
  world.check("hero", "str");
  expect(bruises(world)).toBe(0);
  for (const dc of [1, 30]) world.check("hero", "will", { dc });
  expect(world.rounds(2)).toEqual([]);
  world.check("hero", "will", { dc: 30 });
  expect(bruises(world)).toBe(2);
});

test("Wounded is a Bruise for every one, the Fortitude check included", () => {
  const world = hurt("wounded");
  for (const dc of [1, 30]) world.check("hero", "will", { dc });
  expect(deathChecks(world.rounds(1))).toMatchObject([{ dc: 5, modifier: -2 }]);
  expect(bruises(world)).toBe(3);
});

test("the checks begin at the end of the bearer's next turn", () => {
  const world = new World({ hero: {}, foe: {} }).fight("hero", "foe");
  world.impose("hero", "wounded", { rounds: 9 });
  expect([1, 2, 3].map(() => world.turn()?.rolls.length)).toEqual([undefined, undefined, 1]);
});

test.each([
  [7, 1],
  [8, 2],
  [11, 5],
  [14, 10],
])("a check of %i against DC 5 puts the next %i rounds off", (dying, rounds) => {
  const world = hurt("wounded");
  world.rounds(1, { dying });
  expect(world.rounds(rounds - 1)).toEqual([]);
  expect(deathChecks(world.rounds(1))).toHaveLength(1);
});

test("three degrees of failure in all are death", () => {
  const world = hurt("critical");
  expect(deathChecks(world.rounds(1, { dying: 9 }))).toMatchObject([{ dc: 15, degrees: -2 }]);
  world.rounds(1, { dying: 16 });
  expect(world.has("hero", "dead")).toBe(false);
  world.rounds(1, { dying: 16 });
  expect(world.has("hero", "dead")).toBe(true);
  expect(world.rounds(3)).toEqual([]);
});

test("Critical adds a check for each move or standard action, which delays nothing", () => {
  const world = hurt("critical", { fortitude: 20 });
  world.turn();
  const counts = ["notice", "bluff", "search"].map(
    (skill) => world.check("hero", skill).rollsOf("dying").length,
  );
  expect(counts).toEqual([0, 1, 2]);
  expect(world.turn()?.rollsOf("dying")).toHaveLength(1);
});

test.each([
  [14, "critical", 2],
  [15, "injured", 0],
])("Treat Injury of %i leaves %s, with %i failures", (check, condition, failures) => {
  const world = hurt("critical");
  world.rounds(1, { dying: 9 });
  world.check("foe", "treatInjury", { task: "stabilise", targets: ["hero"] }, { check });
  expect(world.conditions("hero")).toEqual(["bruised", condition]);
  expect(failuresOf(world.get("hero"))).toBe(failures);
});

test("a hero point is offered before the last failure kills", () => {
  const world = hurt("critical", { heroPoints: 1 });
  world.rounds(1, { dying: 2 })[0].answer("spend");
  expect([world.conditions("hero"), world.counters("hero").heroPoints]).toEqual([["bruised", "injured"], 0]);
});
