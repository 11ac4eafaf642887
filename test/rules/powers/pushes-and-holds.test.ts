import { describe, expect, test } from "@jest/globals";
import { power, refusal, spot, World, type Setup, type Sketch } from "../world.ts";
import { figures } from "./arena.ts";

const atFoe = { targets: ["foe"] };
const duel = (powers: Sketch["powers"], foe: Sketch = {}, setup: Setup = {}) =>
  new World({ hero: { powers, at: [0, 5] }, foe: { at: [2, 5], ...foe } }, setup);
const wallAt = (x: number): Setup => ({ walls: [[x, 0, x, 20]] });
const height = (world: World) => world.pieces.get("foe")?.elevation;
const health = (world: World, who = "foe") => world.counters(who).health;

test.each([
  ["entanglement", 1, { energy: 2, dc: 16, rangeFt: 55, radiusFt: 10 }],
  ["entanglement", 10, { energy: 8, dc: 22, rangeFt: 70, radiusFt: 25 }],
  ["knockback", 1, { energy: 4, dc: 10, rangeFt: null }],
  ["knockback", 6, { energy: 12, dc: 17 }],
  ["lift", 1, { energy: 4, dc: 10, durationRounds: 1 }],
  ["lift", 10, { energy: 16, dc: 22, durationRounds: 1 }],
  ["push-pull", 1, { energy: 4, rangeFt: 40, durationRounds: 1 }],
  ["push-pull", 6, { energy: 12, rangeFt: 60, durationRounds: 3 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Entanglement", () => {
  const webbed = (foe: Sketch = {}, known = power("entanglement", 1), picks = {}) => {
    const world = duel([known], { at: [6, 5], ...foe });
    world.use("hero", "entanglement", { area: spot(6, 5), picks });
    return world;
  };

  test("each square has its own points, and the better of two saves keeps a target free", () => {
    const world = webbed({ fortitude: 6 });
    expect(world.constructs.map((id) => health(world, id))).toEqual(Array(13).fill(25));
    expect(world.conditions("foe")).toEqual([]);
  });

  test("a victim is rooted and attacks at -2 until it breaks out of its square", () => {
    const world = webbed({ str: 14 });
    expect(world.conditions("foe")).toEqual(["immobile"]);
    expect(world.running("foe").flatMap(({ boosts = [] }) => boosts)).toEqual([
      { stat: "attack", value: -2 },
    ]);
    world.direct("foe", "Escape");
    expect([world.conditions("foe"), world.constructs.length]).toEqual([[], 12]);
  });

  test.each([
    [10, 13],
    [12, 12],
  ])("walking in with Strength %i leaves %i squares", (str, left) => {
    const world = webbed({ at: [9, 5], str });
    world.walk("foe", 8, 5);
    expect(world.constructs).toHaveLength(left);
  });

  test("it can be drawn square by square", () => {
    const world = duel([power("entanglement", 1)]);
    const area = { ...spot(2, 5), squares: [spot(2, 5), spot(3, 5), spot(3, 6)] };
    world.use("hero", "entanglement", { area, picks: { layout: "drawn" } });
    expect([world.constructs.length, world.conditions("foe")]).toEqual([3, ["immobile"]]);
  });

  test("Regenerating fills a cleared square again", () => {
    const world = webbed({ str: 30 }, power("entanglement", 10, { taken: { regenerating: 1 } }), {
      narrower: 4,
    });
    world.direct("foe", "Escape");
    expect(world.constructs).toHaveLength(4);
    world.skip(6);
    expect(world.constructs).toHaveLength(5);
  });
});

describe("Knockback", () => {
  test("it pushes 5 feet, and 5 more for each 5 points of margin", () => {
    const world = duel([power("knockback", 10)]);
    world.use("hero", "knockback", atFoe);
    expect([world.square("foe"), health(world)]).toEqual([[4, 5], 100]);
  });

  test("a wall deals 3d6 and leaves the target prone", () => {
    const world = duel([power("knockback", 10)], {}, wallAt(4));
    world.use("hero", "knockback", atFoe);
    expect([health(world), world.conditions("foe")]).toEqual([91, ["prone"]]);
  });

  test("a lifted target flies 30 feet, or is knocked upward and falls", () => {
    const [aside, up] = ["sideways", "upward"].map((angle) => {
      const world = duel([power("knockback", 10), power("lift", 10)]);
      world.use("hero", "lift", atFoe);
      world.use("hero", "knockback", { ...atFoe, picks: { angle } });
      return world;
    });
    expect(aside.square("foe")).toEqual([8, 5]);
    expect([height(up), health(up), up.conditions("foe")]).toEqual([0, 85, ["prone"]]);
  });
});

describe("Lift", () => {
  test("the target hangs 20 feet up for a round, and then falls", () => {
    const world = duel([power("lift", 3)]).fight("hero", "foe");
    world.use("hero", "lift", atFoe);
    expect([height(world), world.conditions("foe")]).toEqual([20, ["flatfooted", "immobile"]]);
    expect(world.running("foe")[0].boosts).toEqual([{ stat: "attack", value: -6 }]);
    world.rounds(1);
    expect([height(world), health(world), world.conditions("foe")]).toEqual([0, 94, ["prone"]]);
  });

  test("concentrating raises it to the limit at 4 energy a round", () => {
    const world = duel([power("lift", 1)]).fight("hero", "foe");
    world.use("hero", "lift", { ...atFoe, picks: { held: 1 } }, { reflex: 2 });
    world.rounds(2);
    expect([height(world), health(world, "hero")]).toEqual([30, 88]);
  });

  test("a low ceiling pins it", () => {
    const world = duel([power("lift", 3)]);
    world.use("hero", "lift", { ...atFoe, picks: { ceiling: 10 } });
    expect([height(world), world.has("foe", "restrained")]).toEqual([10, true]);
  });

  test.each([
    [260, "usual", 20, 96],
    [261, "usual", 0, 96],
    [520, "twice", 20, 92],
  ])("%i lb at the %s limit rises %i feet", (weight, burden, feet, left) => {
    const world = duel([power("lift", 1)], { weight });
    world.use("hero", "lift", { ...atFoe, picks: { burden } }, { reflex: 2 });
    expect([height(world), health(world, "hero")]).toEqual([feet, left]);
  });

  test("a well-timed Slam and Pinball both land, and Pinball is doubled", () => {
    const world = duel([
      power("lift", 10, { taken: { slam: 1 } }),
      power("push-pull", 10, { taken: { pinball: 1 } }),
    ]);
    world.use("hero", "lift", { ...atFoe, picks: { handling: "slamDown", teamed: 1 } }, { reflex: 12 });
    expect([health(world), world.conditions("foe")]).toEqual([88, ["prone", "stunned"]]);
    world.use("hero", "push-pull", { ...atFoe, picks: { smash: 1 } }, { reflex: 12 });
    expect([health(world), world.square("foe")]).toEqual([64, [8, 5]]);
  });
});

describe("Push/Pull", () => {
  test("it moves 5 feet for each point of margin, and pins until the target escapes", () => {
    const world = duel([power("push-pull", 1)], { skills: { escapeArtist: 3 } });
    world.use("hero", "push-pull", atFoe);
    expect([world.square("foe"), world.conditions("foe")]).toEqual([
      [5, 5],
      ["immobile", "restrained"],
    ]);
    world.direct("foe", "Escape", undefined, { d20: 20, "open-check": 1 });
    expect(world.conditions("foe")).toEqual([]);
  });

  test("a pull brings the target in, and a wall deals a die for each 5 feet moved", () => {
    const pulled = duel([power("push-pull", 1)], { at: [6, 5] });
    pulled.use("hero", "push-pull", { ...atFoe, picks: { way: "pull" } });
    expect(pulled.square("foe")).toEqual([3, 5]);
    const walled = duel([power("push-pull", 1)], {}, wallAt(5));
    walled.use("hero", "push-pull", atFoe);
    expect(health(walled)).toBe(94);
  });

  test("it tears a target out of a Lift", () => {
    const world = duel([power("push-pull", 10), power("lift", 10)]);
    world.use("hero", "lift", atFoe);
    world.use("hero", "push-pull", atFoe);
    expect([world.square("foe"), height(world), health(world)]).toEqual([[8, 5], 0, 94]);
    expect(world.has("foe", "flatfooted")).toBe(false);
  });

  test("a higher level counters it outright, and is only pinned", () => {
    const world = duel([power("push-pull", 1)], { powers: [power("push-pull", 3)] });
    world.use("hero", "push-pull", atFoe).answer(0);
    expect([world.square("foe"), world.conditions("foe")]).toEqual([
      [2, 5],
      ["immobile", "restrained"],
    ]);
  });

  test.each([
    ["a lower level", 6, {}],
    ["Pinball", 10, { smash: 1 }],
  ])("no counter is offered with %s", (_, ranks, picks) => {
    const known = power("push-pull", 10, { taken: { pinball: 1 } });
    const card = duel([known], { powers: [power("push-pull", ranks)] }).use("hero", "push-pull", {
      ...atFoe,
      picks,
    });
    expect(card.row("foe").question).toBeUndefined();
  });

  test("it reaches 40 feet at level I", () => {
    const at = (x: number) =>
      refusal(() => duel([power("push-pull", 1)], { at: [x, 5] }).use("hero", "push-pull", atFoe));
    expect([8, 9].map(at)).toEqual([undefined, "outOfRange"]);
  });
});
