import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, spot, World, type Played, type Sketch } from "../world.ts";
import { adept } from "./arena.ts";

const flame = homebrew("flame", { effects: [{ kind: "damage", amount: "10", damageType: "fire" }] });
const stage = (slug: string, ranks: number, taken: string[] = [], hero: Sketch = {}) => {
  const known = power(slug, ranks, { taken: Object.fromEntries(taken.map((id) => [id, 1])) });
  return new World({
    hero: adept(known, { at: [0, 0], health: 100, skills: {}, ...hero }),
    foe: { at: [1, 0], powerLevel: 5, powers: [flame] },
    far: { at: [6, 0] },
  });
};
const healths = (world: World) => ["hero", "foe", "far"].map((who) => world.counters(who).health);
const told = (card: Played) => JSON.stringify(card.lines.filter((line) => line.t === "note"));

describe("Alter Environment", () => {
  test.each([
    [3, [], -2, 20],
    [10, ["stronger"], -5, 50],
  ])("haze at %i ranks with %j is %i to Notice and a %i%% miss chance", (ranks, taken, penalty, chance) => {
    const world = stage("alter-environment", ranks, taken);
    world.use("hero", "alter-environment", { area: spot(1, 0), picks: { change: "haze" } });
    expect(world.check("foe", "notice").roll().modifier).toBe(penalty);
    expect(world.attack("foe", "hero", {}, { d20: 18, d100: 1 }).note("concealed")).toEqual({ chance });
  });

  test("Defensive Alteration takes its level off every hit of the chosen kind", () => {
    const world = stage("alter-environment", 10, ["defensive"]);
    world.use("hero", "alter-environment", { area: spot(1, 0), picks: { element: "fire" } });
    world.use("foe", "flame", { targets: ["hero"] }, { d20: 20 });
    world.use("foe", "flame", { targets: ["hero"] }, { d20: 20 });
    world.harm("hero", 10, {}, { d20: 20 });
    expect(world.counters("hero").health).toBe(100 - 4 - 6 - 6 - 10);
  });
});

describe("Control Environment", () => {
  const storm = (world: World, picks = {}) =>
    world.use("hero", "control-environment", { area: spot(1, 0), picks }, { d20: 2, d4: 1 });

  test("it hurts again each round, and a save negates it", () => {
    const world = stage("control-environment", 1).fight("hero", "foe");
    world.use("hero", "control-environment", { area: spot(3, 0) }, { d20: 2, d4: 1 });
    world.turn({ d20: 2, d4: 4 });
    world.rounds(1, { d20: 19 });
    expect(healths(world)).toEqual([92, 91, 100]);
  });

  test("hindering in combat falls on enemies alone", () => {
    const world = stage("control-environment", 10);
    storm(world, { weather: "hinders" });
    expect(["hero", "foe", "far"].map((who) => world.defense(who))).toEqual([10, 9, 10]);
  });

  test("it can take sight, or hamper skills", () => {
    const [dark, loud] = [stage("control-environment", 3), stage("control-environment", 3)];
    storm(dark, { weather: "blinds" });
    storm(loud, { weather: "distracts" });
    expect(dark.conditions("foe")).toEqual(["unaware"]);
    expect(loud.check("foe", "climb").roll().modifier).toBe(-4);
  });

  test.each([
    ["immune", {}, [84, 91, 91]],
    ["hollowed", { eye: 1 }, [84, 100, 91]],
  ])("with %s it spares those that it should", (evolution, picks, expected) => {
    const world = stage("control-environment", 10, [evolution]);
    storm(world, picks);
    expect(healths(world)).toEqual(expected);
  });
});

describe.each([
  ["alter-object", 2],
  ["metamorphose", 8],
])("%s", (slug, cost) => {
  const held = { targets: ["foe"], picks: { attended: 1, difficulty: 12 } };

  test("a loose object needs only Craft, and each round of work is paid for", () => {
    const world = stage(slug, 3);
    const card = world.use("hero", slug, { picks: { difficulty: 12, overtime: 2 } });
    expect(card.rolls).toMatchObject([{ dc: 12, success: false }]);
    expect(world.counters("hero").health).toBe(100 - 3 * cost);
  });

  test("a holder saves with Will, but only if the Craft check is made", () => {
    expect(stage(slug, 3).use("hero", slug, held, { check: 12 }).roll("will").dc).toBe(10);
    expect(stage(slug, 3).use("hero", slug, held, { check: 11 }).rollsOf("will")).toEqual([]);
  });
});

test("Alter Object reaches Large objects only by its evolution", () => {
  const attempt = (taken: string[]) =>
    refusal(() => stage("alter-object", 10, taken).use("hero", "alter-object", { picks: { bulk: "large" } }));
  expect(attempt([])).toBeDefined();
  expect(attempt(["larger"])).toBeUndefined();
});

describe("Energize", () => {
  const bomb = (poured: number, faces = {}) => {
    const world = stage("energize", 10, ["explosive"]);
    world.use("hero", "energize", { picks: { safe: "common", poured } }, faces);
    return world;
  };

  test("each point is a charge, at 4 a level each minute", () => {
    const card = stage("energize", 3).use("hero", "energize", { picks: { poured: 20 } });
    expect(card.note("usedSlowly")).toMatchObject({ seconds: 180 });
    expect(told(card)).toContain("running time: 20.");
  });

  test("an energy crystal gives back a quarter", () => {
    const world = stage("energize", 10, ["personal"]);
    world.use("hero", "energize", { picks: { safe: "reserve", poured: 40 } });
    world.direct("hero", "Draw on the crystal");
    expect([world.counters("hero").health, world.running("hero")]).toEqual([70, []]);
  });

  test("a hit of 3 points sets a crystal off, for 1d6 per 4 energy", () => {
    const world = bomb(12);
    const [crystal] = world.constructs;
    world.harm(crystal, 2);
    expect(healths(world)).toEqual([88, 100, 100]);
    world.harm(crystal, 3, {}, { d6: 4, d20: 13 });
    expect([healths(world), world.constructs]).toEqual([[76, 88, 100], []]);
  });

  test("an overcharged one goes off in 1d6 - 1d4 rounds", () => {
    const world = bomb(20, { d6: 3, d4: 1 });
    world.skip(6, { d6: 2 });
    expect(world.constructs).toHaveLength(1);
    world.skip(12, { d6: 2 });
    expect([world.counters("foe").health, world.constructs]).toEqual([90, []]);
  });

  test("with no time on the fuse it goes off at once", () => {
    const world = bomb(20, { d6: 2, d4: 2, d20: 14 });
    expect([healths(world), world.constructs]).toEqual([[75, 95, 100], []]);
  });
});
