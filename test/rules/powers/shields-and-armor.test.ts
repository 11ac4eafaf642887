import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, spot, World, type Sketch } from "../world.ts";
import { figures } from "./arena.ts";

const ray = (id: string, amount: string, damageType: string) =>
  homebrew(id, { energy: "2", attack: "touch", effects: [{ kind: "damage", amount, damageType }] });

const ARSENAL = [
  ray("flame", "12", "fire"),
  ray("frost", "12", "cold"),
  ray("slug", "12", "piercing"),
  homebrew("scare", { save: "will", effects: [{ kind: "condition", rounds: "1" }] }),
  homebrew("ward", { reach: "self", energy: "3", effects: [{ kind: "modifier", amount: "5" }] }),
];

const scene = (slug: string, ranks: number, changes = {}, hero: Sketch = {}) =>
  new World({
    hero: { at: [5, 5], ...hero, powers: [power(slug, ranks, changes), ...(hero.powers ?? [])] },
    ally: { at: [5, 4] },
    foe: { at: [6, 5], powerLevel: 5, powers: ARSENAL },
  });
const shoot = (world: World, item: string, target = "hero", attack = 15) =>
  world.use("foe", item, { targets: [target] }, { attack });
const health = (world: World, who = "hero") => world.counters(who).health;
const points = (world: World, who = "hero") => world.running(who).find(({ pool }) => pool)?.points;

test.each([
  ["armor", 2, { energy: 2, rangeFt: null }],
  ["armor", 10, { energy: 10 }],
  ["barrier", 1, { energy: 5, durationRounds: 3, rangeFt: 10 }],
  ["barrier", 6, { energy: 5, durationRounds: 7, rangeFt: 10 }],
  ["deflection", 1, { energy: 4 }],
  ["deflection", 10, { energy: 4 }],
  ["dispel", 1, { energy: 4, rangeFt: 35 }],
  ["dispel", 10, { energy: 4, rangeFt: 50 }],
  ["energy-absorption", 1, { energy: 4 }],
  ["energy-absorption", 6, { energy: 4 }],
  ["force-field", 1, { energy: 5, upkeep: 1 }],
  ["force-field", 10, { energy: 5, upkeep: 1 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Armor", () => {
  test("a Medium weak point adds 4 DR at no cost", () => {
    const world = scene("armor", 4);
    world.use("hero", "armor", { picks: { weakPoint: "medium" } });
    shoot(world, "slug");
    expect(health(world)).toBe(100 - 4 - 6);
  });

  test("Adaptive Armor adds 1 for each save made against that foe", () => {
    const world = scene("armor", 10, { taken: { adaptive: 1 } });
    world.use("hero", "armor");
    const bonus = () => world.use("foe", "scare", { targets: ["hero"] }, { will: 18 }).roll("will").modifier;
    expect([bonus(), bonus(), bonus()]).toEqual([0, 1, 2]);
  });

  test("a seal holds for Con score + modifier minutes", () => {
    const world = scene("armor", 10, { taken: { sealed: 1 } }, { con: 14 });
    world.use("hero", "armor");
    world.direct("hero", "Seal");
    world.skip(15 * 60);
    expect(world.running("hero")).toHaveLength(2);
    world.skip(60);
    expect(world.running("hero")).toHaveLength(1);
  });

  test("seductive high fashion is Craft DC 30 for +2 Diplomacy and +1 Bluff", () => {
    const world = scene("armor", 2, { taken: { fashion: 1 } }, { skills: { craft: 12, knowledge: 2 } });
    const card = world.use("hero", "armor", { picks: { outfit: "couture", seductive: 1 } }, { d20: 18 });
    expect(card.rolls.map(({ dc }) => dc)).toEqual([30, 20]);
    expect(["diplomacy", "bluff"].map((skill) => world.check("hero", skill).roll().modifier)).toEqual([2, 1]);
  });
});

describe("Barrier", () => {
  test("extensions cost 2 each, and paying 5 again doubles the duration", () => {
    const picks = { prolonged: 1, wider: 1, doublings: 2 };
    expect(figures("barrier", 1, {}, {}, picks)).toMatchObject({ energy: 19, durationRounds: 20 });
  });

  test("at level II it has 20 points and DR 2, and is gone after 5 rounds", () => {
    const world = scene("barrier", 3);
    world.use("hero", "barrier", { area: spot(7, 5) });
    const [wall] = world.constructs;
    shoot(world, "slug", wall);
    expect(health(world, wall)).toBe(10);
    world.skip(30);
    expect(world.constructs).toEqual([]);
  });

  test.each([
    ["slug", 36],
    ["flame", 28],
  ])("optimized against physical damage, a %s leaves it %i points", (item, left) => {
    const world = scene("barrier", 10, { taken: { optimized: 1 } });
    world.use("hero", "barrier", { area: spot(7, 7), picks: { hardened: "vsPhysical" } });
    shoot(world, item, world.constructs[0]);
    expect(health(world, world.constructs[0])).toBe(left);
  });

  test("a personal shield is half cover, or three quarters when crouching", () => {
    const world = scene("barrier", 10, { taken: { personalShield: 1 } });
    world.use("hero", "barrier", { picks: { build: "shield" } });
    expect(shoot(world, "slug").roll("attack").dc).toBe(14);
    world.direct("hero", "Crouch");
    expect(shoot(world, "slug").roll("attack").dc).toBe(17);
  });

  test("an interceptor takes a hit that it outrolls, less its DR", () => {
    const seeker = homebrew("seeker", {});
    const world = scene("barrier", 10, { taken: { interceptors: 1 } }, { powers: [seeker] });
    world.use("hero", "barrier", { picks: { build: "interceptor" } });
    shoot(world, "slug").answer(0, { check: 7 });
    expect([health(world), world.running("hero")[0].counts[0].value]).toEqual([95, 32]);
    shoot(world, "slug").answer(0, { check: 6 });
    expect([health(world), world.running("hero")[0].counts[0].value]).toEqual([83, 32]);
  });

  test("a bubble breaks after 40 points past DR 4", () => {
    const world = scene("barrier", 10, { taken: { bubble: 1 } });
    world.use("hero", "barrier", { picks: { build: "sphere" } });
    world.harm("hero", 24);
    world.harm("hero", 27);
    expect([health(world), points(world)]).toEqual([92, undefined]);
  });

  test("an expanded bubble covers an ally until it is broken", () => {
    const world = scene("barrier", 10, { taken: { bubble: 1, expandedBubble: 1 } });
    world.use("hero", "barrier", { picks: { build: "dome" } });
    expect(shoot(world, "slug", "ally").roll("attack").dc).toBe(20);
    world.harm(world.constructs[0], 44);
    expect(shoot(world, "slug", "ally").roll("attack").dc).toBe(10);
  });
});

describe("Deflection", () => {
  test.each([
    [12, 84],
    [13, 96],
  ])("against a 16, 4 ranks and a roll of %i leave %i Health", (check, left) => {
    const world = scene("deflection", 4);
    shoot(world, "slug").answer(0, { check });
    expect(health(world)).toBe(left);
  });
});

describe("Dispel", () => {
  test.each([
    ["tech", 11, 93, 10],
    ["tech", 10, 93, 15],
    ["psi", 20, 96, 15],
  ])("knowing %s and rolling %i leaves %i Health and the foe at Defense %i", (types, dispel, ...left) => {
    const world = scene("dispel", 1, { picked: { types } });
    world.use("foe", "ward");
    world.use("hero", "dispel", { targets: ["foe"] }, { dispel });
    expect([health(world), world.defense("foe")]).toEqual(left);
  });

  test("a quicker Reflex counters an instant power, for 4 + its cost", () => {
    const world = scene("dispel", 1, {}, { reflex: 1 });
    shoot(world, "flame").answer(0);
    expect(health(world)).toBe(94);
  });
});

describe("Energy Absorption", () => {
  test("level II takes 8 a round of its own type only", () => {
    const world = scene("energy-absorption", 3).fight("hero", "foe");
    world.use("hero", "energy-absorption");
    for (const item of ["frost", "flame", "flame"]) shoot(world, item);
    expect([health(world), points(world)]).toEqual([96 - 12 - 4 - 12, 32]);
  });

  test("it ends when it is full", () => {
    const world = scene("energy-absorption", 1).fight("hero", "foe");
    world.use("hero", "energy-absorption");
    for (let round = 0; round < 5; round += 1) {
      shoot(world, "flame");
      world.rounds();
    }
    expect([health(world), world.running("hero")]).toEqual([96 - 5 * 8, []]);
  });

  test("Healing gives 1 Health for every 5 absorbed, of a second type too", () => {
    const changes = { taken: { healing: 1, moreTypes: 1 }, picked: { types: "fire,cold" } };
    const world = scene("energy-absorption", 10, changes).fight("hero", "foe");
    world.use("hero", "energy-absorption");
    shoot(world, "flame");
    world.rounds();
    shoot(world, "frost");
    expect(health(world)).toBe(96 + 4);
  });

  test("Redirection pays toward the next power", () => {
    const world = scene("energy-absorption", 10, { taken: { redirection: 1 } }, { powers: ARSENAL });
    world.use("hero", "energy-absorption");
    shoot(world, "flame");
    world.use("hero", "ward");
    expect(health(world)).toBe(96 - 1);
  });
});

describe("Force Field", () => {
  test.each([
    ["optimized", "flame", 95, 2],
    ["optimized", "slug", 88, undefined],
    ["specialized", "flame", 95, 8],
    ["specialized", "slug", 83, 20],
  ])("%s against energy, a %s leaves %i Health and %s points", (tuning, item, ...left) => {
    const world = scene("force-field", 1, { picked: { tuning } });
    world.use("hero", "force-field");
    shoot(world, item);
    expect([health(world), points(world)]).toEqual(left);
  });

  test("after a fall it cools for a round, and comes up 6 - level counts late", () => {
    const world = scene("force-field", 1).fight("hero", "foe");
    world.use("hero", "force-field");
    world.harm("hero", 10);
    expect(refusal(() => world.use("hero", "force-field"))).toBe("recovering");
    world.rounds();
    expect(world.use("hero", "force-field").note("comesUpAt")).toMatchObject({ initiative: -5 });
  });

  test("an expanded field gives two creatures half the points", () => {
    const world = scene("force-field", 10, { taken: { expanding: 1 } });
    world.use("hero", "force-field", { targets: ["hero", "ally"], picks: { mode: "stretched" } });
    expect([points(world), points(world, "ally")]).toEqual([15, 15]);
  });

  test("a regenerating field mends 1d4 + Con up to its maximum, and returns free after a fall", () => {
    const world = scene("force-field", 10, { taken: { regenerating: 1 } }, { con: 14 }).fight("hero", "foe");
    world.use("hero", "force-field");
    world.harm("hero", 6);
    world.rounds();
    expect(points(world)).toBe(28);
    world.rounds();
    expect(points(world)).toBe(30);
    world.harm("hero", 30);
    world.rounds();
    expect([points(world), health(world)]).toEqual([30, 93]);
  });

  test("a linked attack hits whoever strikes the field, at its own cost", () => {
    const world = scene("force-field", 10, { taken: { linked: 1 } }, { powers: ARSENAL });
    world.use("hero", "force-field", { picks: { link: "frost" } });
    world.attack("foe", "hero", {}, { attack: 15 });
    expect([health(world), health(world, "foe")]).toEqual([93, 88]);
  });
});
