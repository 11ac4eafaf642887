import { describe, expect, test } from "@jest/globals";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import { equipment } from "../gear/kit.ts";
import { power, spot, World } from "../world.ts";

const bearing = (id: string, weight: number, ranks = 1, changes = {}, more = {}) =>
  new World({
    hero: { at: [1, 1], powers: [power(id, ranks, changes)], gear: [equipment({ weight })] },
    ...more,
  });

describe("Flight", () => {
  // Strength 10 carries 100 pounds. Level I flies at 30 feet.
  test.each([
    [33, 30],
    [34, 15],
    [99, 15],
    [100, 0],
  ])("Flight: %i pounds of gear leave a speed of %i", (weight, speed) => {
    const world = bearing("flight", weight);
    world.use("hero", "flight");
    expect(speedOf(world.get("hero"))).toBe(speed);
  });

  test("Flight: Heavy Lift doubles each band, and no more when the flight is renewed", () => {
    const speeds = (heavyLift: number, cargo: number) => {
      const world = bearing("flight", 60, 12, { taken: { heavyLift } });
      return [0, 1].map(
        () => (world.use("hero", "flight", { picks: { cargo } }), speedOf(world.get("hero"))),
      );
    };
    expect([speeds(0, 0), speeds(1, 6), speeds(1, 7)]).toEqual([
      [22, 22],
      [45, 45],
      [22, 22],
    ]);
  });
});

describe("Teleport", () => {
  const cost = (world: World, picks = {}) => {
    world.use("hero", "teleport", { area: spot(9, 9), picks }, { d20: 19 });
    return 100 - world.counters("hero").health;
  };

  test("Teleport: the maximum load goes for 4 energy, and each doubling of it for 4 more", () => {
    expect([100, 101, 200, 201].map((weight) => cost(bearing("teleport", weight)))).toEqual([4, 8, 8, 12]);
  });

  test("Teleport: allies next to the user come along, and their weight is paid for", () => {
    const world = bearing("teleport", 0, 1, {}, { pal: { at: [2, 1] }, far: { at: [4, 1] } });
    const before = world.state;
    expect(cost(world, { passengers: 1 })).toBe(8);
    const [x, y] = world.square("pal");
    expect([Math.max(Math.abs(x - 9), Math.abs(y - 9)), world.square("far")]).toEqual([1, [4, 1]]);
    world.log[0].undo();
    expect(world.state).toEqual(before);
  });

  test("Teleport: a spot out of sight is DC 15, and one in sight DC 10", () => {
    const hero = { at: [1, 1], powers: [power("teleport", 1)] } as const;
    const dc = (walls: [number, number, number, number][]) =>
      new World({ hero }, { walls }).use("hero", "teleport", { area: spot(9, 1) }).rolls[0].dc;
    expect([dc([]), dc([[5, 0, 5, 9]])]).toEqual([10, 15]);
  });

  test("Teleport: a memorized place needs no check, and 1 + Intelligence + level of them are kept", () => {
    const world = bearing("teleport", 0);
    for (const x of [1, 21, 41]) {
      world.walk("hero", x, 1);
      world.use("hero", "teleport", { picks: { purpose: "memorize" } }, { d20: 12 });
    }
    const checks = [1, 21, 31].map(
      (x) =>
        world.rehearse({ type: "power", actor: "hero", item: "teleport", area: spot(x, 1) }, { d20: 19 })
          .rolls.length,
    );
    expect(checks).toEqual([1, 0, 1]);
  });
});
