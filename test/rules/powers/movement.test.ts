import { describe, expect, test } from "@jest/globals";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import type { Picks } from "../../../module/rules/model/powers/choices.ts";
import { power, refusal, spot, World, type Setup, type Sketch } from "../world.ts";
import { figures } from "./arena.ts";

const knowing = (slug: string, ranks: number, taken = {}, foe: Sketch = {}, setup: Setup = {}) =>
  new World(
    {
      hero: { powers: [power(slug, ranks, { taken })], at: [0, 5] },
      foe: { at: [5, 5], powerLevel: 5, ...foe },
    },
    setup,
  );
const health = (world: World) => world.counters("hero").health;
const speed = (world: World) => speedOf(world.get("hero"));

test.each([
  ["flight", 1, { energy: 2, upkeep: 2 }],
  ["flight", 10, { energy: 2, upkeep: 2 }],
  ["jump", 1, { energy: 3 }],
  ["jump", 10, { energy: 6 }],
  ["sprint", 1, { energy: 3 }],
  ["sprint", 6, { energy: 5 }],
  ["blink", 1, { energy: 6, rangeFt: 30 }],
  ["blink", 10, { energy: 12, rangeFt: 75 }],
  ["teleport", 1, { energy: 4, dc: 10, rangeFt: null }],
  ["teleport", 10, { energy: 4, dc: 10 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Flight", () => {
  function flying(ranks: number, taken = {}, picks: Picks = {}, elevation = 50) {
    const world = knowing("flight", ranks, taken).fight("hero");
    world.pieces.set("hero", { ...world.pieces.get("hero")!, elevation });
    world.use("hero", "flight", { picks });
    return world;
  }
  const height = (world: World) => world.pieces.get("hero")?.elevation;

  test.each<[number, object, Picks, number, number]>([
    [1, {}, {}, 30, 2],
    [10, { faster: 2 }, {}, 65, 2],
    [1, {}, { pace: "pace4" }, 120, 5],
    [1, {}, { load: "mediumLoad" }, 15, 2],
    [1, {}, { load: "mediumLoad", labour: 1 }, 30, 4],
    [1, {}, { load: "heavyLoad", labour: 1 }, 15, 6],
    [1, {}, { load: "fullLoad", labour: 1 }, 5, 8],
    [1, {}, { load: "overloaded" }, 0, 12],
    [2, { thrusters: 1 }, { handling: "overdrive" }, 40, 8],
    [2, { speedBoost: 1 }, { handling: "boosted" }, 32, 4],
    [1, { wings: 1 }, { handling: "gliding" }, 30, 0],
    [1, { skimming: 1 }, { pace: "pace5" }, 200, 4],
    [1, { jumpFlight: 1 }, { pace: "pace4" }, 120, 3],
  ])("at %i ranks with %j and %j it covers %i feet for %i energy", (ranks, taken, picks, feet, energy) => {
    const world = flying(ranks, taken, picks);
    expect([speed(world), 100 - health(world)]).toEqual([feet, energy]);
  });

  test("Reflex saves use the ranks in Flight", () => {
    expect(flying(6).check("hero", "reflex").rolls[0].modifier).toBe(6);
  });

  test("a dazed flier falls", () => {
    const world = flying(1);
    world.impose("hero", "dazed");
    world.turn({ d20: 2 });
    expect([height(world), health(world), world.has("hero", "prone")]).toEqual([0, 81, true]);
  });

  test("a failed stunt can be recovered from in the air", () => {
    const world = flying(1);
    expect(world.direct("hero", "Stunt").rolls[0].modifier).toBe(-3);
    world.turn({ d20: 14 });
    expect([height(world), health(world)]).toEqual([50, 96]);
  });

  test("a maximum load sinks, and makes for a hard landing", () => {
    const world = flying(1, {}, { load: "fullLoad" });
    world.turn();
    expect(height(world)).toBe(40);
    world.direct("hero", "Land");
    expect([height(world), health(world), world.conditions("hero")]).toEqual([0, 93, ["prone"]]);
  });

  test("Overboost tires a flier who fails its check", () => {
    const world = flying(1, { thrusters: 1 }, { handling: "overdrive" });
    expect(world.turn()?.rolls[0].dc).toBe(13);
    expect(world.has("hero", "fatigued")).toBe(true);
  });

  test("a glide takes the place of powered flight", () => {
    const world = flying(1, { glide: 1 });
    world.use("hero", "flight", { picks: { handling: "gliding" } });
    world.turn();
    expect([health(world), height(world)]).toEqual([98, 40]);
  });

  test("a Power Dive buys speed that later fades", () => {
    const world = flying(1, { powerDive: 1 }, { plunge: 40 }, 200);
    expect([height(world), speed(world)]).toEqual([160, 50]);
    world.rounds(3);
    expect(speed(world)).toBe(40);
  });
});

describe("Jump and Sprint", () => {
  test("Jump adds 5 to the skill for each level", () => {
    const world = knowing("jump", 3);
    world.use("hero", "jump");
    expect(world.check("hero", "jump").roll().modifier).toBe(10);
  });

  test("a Long Jump doubles the move, and leaves the jumper flat-footed", () => {
    const world = knowing("jump", 10, { longJump: 1 });
    world.use("hero", "jump", { picks: { soaring: 1 } });
    expect([speed(world), world.conditions("hero")]).toEqual([60, ["flatfooted"]]);
  });

  test("Pinball grows harder with each surface, and stops at the first slip", () => {
    const world = knowing("jump", 10, { pinball: 1 });
    const card = world.use("hero", "jump", { picks: { surfaces: 5 } }, { d20: 7 });
    expect([card.rolls.map(({ dc }) => dc), world.conditions("hero")]).toEqual([[16, 17, 18], ["prone"]]);
  });

  test("Sprint adds speed and Jump for one round", () => {
    const world = knowing("sprint", 6);
    expect(world.use("hero", "sprint", { picks: { obstacle: 15 } }).rolls[0]).toMatchObject({
      dc: 15,
      modifier: 6,
    });
    expect([speed(world), world.check("hero", "jump").roll().modifier]).toEqual([45, 6 + 4]);
    world.skip(6);
    expect(speed(world)).toBe(30);
  });
});

describe("Blink", () => {
  const walled = () => knowing("blink", 1, {}, {}, { walls: [[3, 0, 3, 20]] });

  test("a spot in sight needs no check", () => {
    const world = knowing("blink", 1).fight("hero", "foe");
    const card = world.use("hero", "blink", { area: spot(4, 4) });
    expect([world.square("hero"), card.rolls.map(({ dc }) => dc)]).toEqual([[4, 4], []]);
    expect(refusal(() => world.use("hero", "blink", { area: spot(11, 4) }))).toBe("outOfRange");
  });

  test.each([
    [13, 4, 94, 10, []],
    [9, 0, 94, 10, []],
    [8, 0, 76, 10, ["stunned"]],
    [3, 0, 74, 5, ["stunned"]],
    [1, 0, 0, 10, ["fatigued", "unconscious"]],
  ])("a blind jump to a memorized spot on a %i", (check, x, left, hitPoints, conditions) => {
    const world = walled();
    world.use("hero", "blink", { area: spot(4, 5), picks: { familiarity: "memorized" } }, { check });
    expect([world.square("hero")[0], world.conditions("hero")]).toEqual([x, conditions]);
    expect(world.counters("hero")).toMatchObject({ health: left, hitPoints });
  });

  test("an occupied spot costs double and may stun", () => {
    const world = walled();
    world.use("hero", "blink", { area: spot(5, 5), picks: { familiarity: "memorized" } }, { check: 20 });
    expect([world.square("hero"), health(world), world.conditions("hero")]).toEqual([
      [0, 5],
      88,
      ["stunned"],
    ]);
  });

  test("Blink Defense dodges a blow", () => {
    const world = knowing("blink", 10, { blinkDefense: 1 }, { at: [1, 5] });
    world.attack("foe", "hero", {}, { attack: 15 }).answer(0);
    expect(health(world)).toBe(88);
    expect(world.square("hero")).not.toEqual([0, 5]);
  });

  test("Blink Attack catches a target flat-footed for one blow", () => {
    const world = knowing("blink", 10, { blinkAttack: 1 });
    world.use("hero", "blink", { targets: ["foe"], picks: { ambush: 1 } });
    expect([world.square("hero")[0], world.conditions("foe")]).toEqual([6, ["flatfooted"]]);
    world.attack("hero", "foe", {}, { attack: 15 });
    expect(world.conditions("foe")).toEqual([]);
  });
});

describe("Teleport", () => {
  test("distance, familiarity, clutter and combat set the DC, and help adds to the roll", () => {
    const world = knowing("teleport", 3).fight("hero");
    const picks = { span: "km50", familiarity: "visited", site: "largeCluttered" };
    const help = { focused: 1, forced: 1, quiet: 1, aided: 1, doublings: 1 };
    const card = world.use(
      "hero",
      "teleport",
      { area: spot(90, 5), picks: { ...picks, ...help } },
      { d20: 12 },
    );
    expect(card.rolls[1]).toMatchObject({ dc: 35, modifier: 24 });
    expect([world.square("hero"), health(world)]).toEqual([[90, 5], 84]);
  });

  test("a memorized place needs no check, and a bad miss elsewhere costs four times the energy", () => {
    const world = knowing("teleport", 1);
    expect(
      world.use("hero", "teleport", { area: spot(9, 9), picks: { familiarity: "memorized" } }).rolls,
    ).toEqual([]);
    world.use("hero", "teleport", { area: spot(20, 9) }, { check: 3 });
    expect([world.square("hero"), health(world)]).toEqual([[9, 9], 80]);
  });

  test("memorizing takes half an hour and a Concentration check", () => {
    const card = knowing("teleport", 1).use("hero", "teleport", { picks: { purpose: "memorize" } });
    expect([card.note("usedSlowly")?.seconds, card.rolls[0].dc]).toEqual([1800, 12]);
  });
});

test("Flight raises the token by the feet climbed", () => {
  const world = new World({ hero: { powers: [power("flight", 1)], at: [0, 0] } });
  world.use("hero", "flight", { picks: { ascent: 20 } });
  expect(world.pieces.get("hero")?.elevation).toBe(20);
});
