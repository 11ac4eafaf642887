import { describe, expect, test } from "@jest/globals";
import { power, refusal, spot, weapon, World, type Setup, type Sketch } from "../world.ts";

function caught(changes: object, area: ReturnType<typeof spot>, cast: Record<string, Sketch>, setup?: Setup) {
  const hero = { powers: [power("blast", 3, { ...changes })], at: [0, 5] } as const;
  return new World({ hero, ...cast }, setup).use("hero", "blast", { area }).card.intent.targets;
}

describe("shapes", () => {
  test("a circle takes the squares whose centres are within its radius", () => {
    const cast = { rim: { at: [8, 5] }, corner: { at: [7, 6] }, out: { at: [8, 6] } } as const;
    expect(caught({}, spot(6, 5), cast)).toEqual(["rim", "corner"]);
  });

  test("one square of a large token is enough", () => {
    expect(caught({}, spot(6, 5), { giant: { at: [8, 3], squares: 3 } })).toEqual(["giant"]);
  });

  test("a cone opens from the user, whom it spares", () => {
    const cast = {
      ahead: { at: [4, 5] },
      edge: { at: [2, 7] },
      wide: { at: [1, 7] },
      far: { at: [5, 5] },
    } as const;
    expect(caught({ shape: "cone", size: 20, range: "" }, spot(9, 9, 0), cast)).toEqual(["ahead", "edge"]);
  });

  test("a line runs the way that it points", () => {
    const cast = { south: { at: [0, 9] }, beside: { at: [1, 7] }, north: { at: [0, 4] } } as const;
    expect(caught({ shape: "line", size: 20, range: "" }, spot(0, 5, 90), cast)).toEqual(["south"]);
  });

  test("an area cannot be put beyond its range", () => {
    expect([12, 13].map((x) => refusal(() => caught({}, spot(x, 5), {})))).toEqual([undefined, "outOfRange"]);
  });
});

describe("walls", () => {
  const setup = { walls: [[7, 0, 7, 10]] } as const;
  const cast = { near: { at: [6, 5] }, behind: { at: [7, 5] } } as const;

  test("a wall contains a blast", () => {
    expect(caught({}, spot(6, 5), cast, setup)).toEqual(["near"]);
  });

  test("a blast put on the wall itself bursts on the user's side", () => {
    expect(caught({}, spot(6.5, 5.5), cast, setup)).toEqual(["near"]);
  });

  test("nothing is aimed through one", () => {
    expect(refusal(() => caught({}, spot(8, 5), cast, setup))).toBe("behindWall");
    const world = new World({ ...cast }, setup);
    expect(refusal(() => world.attack("near", "behind"))).toBe("behindWall");
  });
});

test("a hidden token is hit, in a hidden row whose marks do not name a hidden attacker", () => {
  const world = new World({
    hero: { powers: [power("blast", 1)], at: [0, 0] },
    lurker: { at: [4, 0], hidden: true, powers: [power("shock", 1)] },
  });
  expect(world.use("hero", "blast", { area: spot(4, 0) }, { reflex: 2 }).row("lurker").hidden).toBe(true);
  expect(world.counters("lurker").health).toBe(88);
  world.use("lurker", "shock", { targets: ["hero"] }, { fortitude: 2 });
  expect(world.marks("hero")).toMatchObject([{ condition: "dazed", cause: "cause.unseen=Shock" }]);
});

test.each([
  ["melee", [1, 1], undefined],
  ["melee", [2, 0], "outOfReach"],
  ["thrown", [10, 0], undefined],
  ["thrown", [11, 0], "outOfRange"],
  ["fired", [20, 0], undefined],
  ["fired", [21, 0], "outOfRange"],
] as const)("a %s weapon with a 10-foot increment against %j", (handling, at, key) => {
  const weapons = [weapon("knife", { handling, increment: 10 })];
  const world = new World({ hero: { weapons, at: [0, 0] }, foe: { at } });
  expect(refusal(() => world.attack("hero", "foe", { item: "knife" }))).toBe(key);
});
