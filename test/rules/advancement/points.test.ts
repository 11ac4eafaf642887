import { describe, expect, test } from "@jest/globals";
import { levels, refusal, World } from "../world.ts";

describe("Wealth for a new level", () => {
  const earner = (level: number) =>
    new World({ hero: { classes: [levels("fast", level)], wealth: 8, skills: { profession: 2 } } });
  const earn = (world: World, d20: number) => world.play({ type: "earn", actor: "hero" }, { d20 });

  test.each([
    [5, 8],
    [6, 9],
    [10, 9],
    [11, 10],
    [16, 11],
  ])("Profession +2 against +8 with a die of %i leaves +%i", (d20, wealth) => {
    const world = earner(2);
    earn(world, d20);
    expect(world.get("hero").counters.wealth).toBe(wealth);
    expect(refusal(() => earn(world, 20))).toBe("earnedAlready");
  });

  test("the first level brings none", () => expect(refusal(() => earn(earner(1), 20))).toBe("earnedAlready"));
});

describe("awards", () => {
  const award = (world: World, points: number, counter = "heroPoints", targets = ["a", "b"]) =>
    world.play({ type: "award", targets, counter: counter as "heroPoints", points });
  const points = (world: World) => ["a", "b"].map((who) => world.get(who).counters.heroPoints);

  test("give and take, stop at 0, and undo what was really taken", () => {
    const world = new World({ a: { heroPoints: 0 }, b: { heroPoints: 3 } });
    award(world, 1);
    expect(points(world)).toEqual([1, 4]);
    const taken = award(world, -2);
    expect(points(world)).toEqual([0, 2]);
    world.command(taken, { do: "undo" });
    expect(points(world)).toEqual([1, 4]);
  });

  test("a hit point wakes one who has none", () => {
    const world = new World({ a: { health: 1 } }, { harmModel: "points" });
    world.harm("a", 11, { lethal: true });
    expect(world.has("a", "unconscious")).toBe(true);
    award(world, 1, "hitPoints", ["a"]);
    expect(world.has("a", "unconscious")).toBe(false);
  });

  test("bad input is refused by its cause", () => {
    const world = new World({ a: {}, b: {} });
    const tries = [
      () => award(world, 0),
      () => award(world, 1.5),
      () => award(world, 1, "luck"),
      () => award(world, 1, "wealth", []),
    ];
    expect(tries.map(refusal)).toEqual(["noPoints", "notWhole", "unknownValue", "nobody"]);
  });
});

describe("passing time", () => {
  const wait = (world: World, count: number) =>
    world.play({ type: "wait", targets: ["a", "b"], count, span: "minute" });

  test("ends what runs out, heals nobody, and is undone with the clock", () => {
    const world = new World({ a: {}, b: {} });
    world.harm("b", 5);
    world.impose("a", "dazed", { rounds: 15 });
    const [start] = world.get("a").now;
    wait(world, 1);
    expect(world.conditions("a")).toEqual(["dazed"]);
    const second = wait(world, 1);
    expect([world.conditions("a"), world.get("a").now[0], world.get("b").counters.health]).toEqual([
      [],
      start + 120,
      95,
    ]);
    world.command(second, { do: "undo" });
    expect([world.conditions("a"), world.get("a").now[0]]).toEqual([["dazed"], start + 60]);
  });

  test("cannot go backwards", () =>
    expect(refusal(() => wait(new World({ a: {}, b: {} }), -1))).toBe("notWhole"));
});
