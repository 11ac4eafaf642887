import { describe, expect, test } from "@jest/globals";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { fullStrength, statsOf } from "../../../module/rules/powers/definition/stats.ts";
import { homebrew, levels, power, refusal, spot, World, type Sketch } from "../world.ts";

const duel = (slug: string, ranks: number, hero: Sketch = {}, foe: Sketch = {}) =>
  new World({ hero: { powers: [power(slug, ranks)], at: [0, 0], ...hero }, foe: { at: [4, 0], ...foe } });
const atFoe = { targets: ["foe"] };

test.each([
  ["blast", 1, { level: 1, energy: 2, dc: 10, damage: "4d6", rangeFt: 55, radiusFt: 5 }],
  ["blast", 3, { level: 2, energy: 4, dc: 13, damage: "5d6", rangeFt: 60, radiusFt: 10 }],
  ["blast", 9, { level: 3, energy: 6, dc: 20, damage: "6d6", rangeFt: 65, radiusFt: 10 }],
  ["blast", 10, { level: 4, energy: 8, dc: 22, damage: "7d6", rangeFt: 70, radiusFt: 15 }],
  ["bolt", 2, { level: 1, energy: 2, dc: 11, damage: "2d6", rangeFt: 150, radiusFt: null }],
  ["bolt", 6, { level: 3, energy: 6, dc: 17, damage: "4d6", rangeFt: 250 }],
  ["shock", 1, { energy: 3, dc: 10, damage: null, rangeFt: 70 }],
  ["shock", 6, { energy: 9, dc: 17 }],
  ["force-field", 1, { energy: 5, upkeep: 1, dc: null, rangeFt: null }],
  ["ability-boost", 1, { energy: 4, dc: 11, durationRounds: 4 }],
  ["ability-boost", 6, { energy: 12, dc: 13, durationRounds: 6 }],
])("the figures of %s at %i ranks", (slug, ranks, figures) => {
  const known = power(slug, ranks);
  expect(statsOf(preparePower(undefined, known, fullStrength(undefined, known)))).toMatchObject(figures);
});

describe("Blast", () => {
  const crowd = (ranks: number) =>
    new World({
      hero: { powers: [power("blast", ranks)], at: [0, 0] },
      slow: { at: [6, 0] },
      quick: { at: [7, 0], reflex: 10 },
      edge: { at: [8, 0] },
    });
  const healths = (world: World) =>
    ["hero", "slow", "quick", "edge"].map((who) => world.counters(who).health);

  test("level I rolls 4d6 once for a 5-foot radius, and Reflex halves it", () => {
    const world = crowd(1);
    world.use("hero", "blast", { area: spot(6, 0) }, { damage: [1, 2, 4, 6], reflex: 9 });
    expect(healths(world)).toEqual([98, 87, 94, 100]);
  });

  test("level II adds a die and 5 feet", () => {
    const world = crowd(3);
    world.use("hero", "blast", { area: spot(6, 0) }, { d6: 2 });
    expect(healths(world)).toEqual([96, 90, 95, 90]);
  });

  test("a lower level sets the cost, dice and DC, but the ranks stay whole", () => {
    const world = crowd(6);
    const card = world.use("hero", "blast", { area: spot(6, 0), level: 1 }, { d6: 1 });
    expect(card.roll("reflex").dc).toBe(15);
    expect(healths(world)).toEqual([98, 96, 98, 100]);
  });

  test("it burns a user who stands in it", () => {
    const world = crowd(1);
    world.use("hero", "blast", { area: spot(1, 0) }, { d6: 1, reflex: 2 });
    expect(healths(world)[0]).toBe(94);
  });
});

describe("Bolt", () => {
  test("it rolls ranks + Dex to hit, with no base attack bonus", () => {
    const world = duel("bolt", 2, { dex: 16, classes: [levels("strong", 5)] });
    expect(world.use("hero", "bolt", atFoe).roll("attack").modifier).toBe(5);
  });

  test.each([
    [1, { attack: 8 }, 100],
    [1, { attack: 9, reflex: 9 }, 94],
    [1, { attack: 9, reflex: 10 }, 97],
    [6, { attack: 4, reflex: 16 }, 88],
    [6, { attack: 4, reflex: 17 }, 94],
  ])("at %i ranks with %j it leaves %i Health", (ranks, faces, health) => {
    const world = duel("bolt", ranks);
    world.use("hero", "bolt", atFoe, faces);
    expect(world.counters("foe").health).toBe(health);
  });

  test("each full 50 feet is -2", () => {
    const modifierAt = (x: number) =>
      duel("bolt", 1, {}, { at: [x, 0] })
        .use("hero", "bolt", atFoe)
        .roll("attack").modifier;
    expect([9, 10, 20].map(modifierAt)).toEqual([1, -1, -3]);
  });

  test.each([
    [3, "action.full"],
    [6, "action.standard"],
  ])("at %i ranks it takes %s", (ranks, action) => {
    const card = duel("bolt", ranks).fight("hero").use("hero", "bolt", atFoe);
    expect(card.note("used")?.action).toBe(action);
  });
});

describe("Shock", () => {
  test.each([
    [1, "dazed", 1],
    [3, "dazed", 3],
    [6, "stunned", 1],
    [10, "stunned", 1],
  ])("at %i ranks a failed save is %s for %i rounds", (ranks, condition, rounds) => {
    const world = duel("shock", ranks).fight("hero", "foe");
    world.use("hero", "shock", atFoe, { fortitude: 2, d4: 3 });
    world.rounds(rounds - 1, { d20: 20 });
    world.turn();
    expect(world.conditions("foe")).toEqual([condition]);
    world.turn();
    expect(world.conditions("foe")).toEqual([]);
    expect(world.counters("foe").health).toBe(100);
  });

  test("it is a touch attack, and the save negates it", () => {
    const world = duel("shock", 1, {}, { armor: 6, dex: 12 });
    expect(world.use("hero", "shock", atFoe).roll("attack")).toMatchObject({ dc: 11, success: true });
    expect(world.conditions("foe")).toEqual([]);
  });

  test("its range grows with character level", () => {
    const shockAt = (x: number) =>
      duel("shock", 1, { classes: [levels("fast", 4)] }, { at: [x, 0] }).use("hero", "shock", atFoe);
    expect([20, 21].map((x) => refusal(() => shockAt(x)))).toEqual([undefined, "outOfRange"]);
  });
});

describe("bad input", () => {
  const broken = homebrew("bolt", { effects: [{ kind: "damage", amount: "2d6 +" }] });
  test.each<[string, Sketch, object]>([
    ["tooLittleHealth", { health: 1 }, atFoe],
    ["noTarget", {}, {}],
    ["outOfRange", { at: [35, 0] }, atFoe],
    ["tooManyTargets", {}, { targets: ["foe", "hero"] }],
    ["notWhole", {}, { ...atFoe, level: 2 }],
    ["itemGone", { powers: [] }, atFoe],
    ["noRanks", { powers: [power("bolt", 0.5)] }, atFoe],
    ["formulaSyntax", { powers: [broken] }, atFoe],
    ["gone", {}, { targets: ["nobody"] }],
  ])("is refused as %s", (key, hero, terms) => {
    expect(refusal(() => duel("bolt", 1, hero).use("hero", "bolt", terms))).toBe(key);
  });

  test("the last point of Health can be spent", () => {
    const world = duel("bolt", 1, { health: 2 });
    world.use("hero", "bolt", atFoe);
    expect(world.counters("hero")).toMatchObject({ health: 0, hitPoints: 10 });
  });
});
