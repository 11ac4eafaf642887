import { describe, expect, test } from "@jest/globals";
import { power, refusal, spot, World, type Setup, type Sketch } from "../world.ts";
import { figures } from "./arena.ts";

const atFoe = { targets: ["foe"] };
const duel = (powers: Sketch["powers"], foe: Sketch = {}, setup: Setup = {}) =>
  new World({ hero: { powers, at: [0, 5] }, foe: { at: [2, 5], ...foe } }, setup);
const evolved = (slug: string, ...ids: string[]) =>
  power(slug, 10, { taken: Object.fromEntries(ids.map((id) => [id, 1])) });
const health = (world: World, who = "foe") => world.counters(who).health;

test.each([
  ["line", 1, { energy: 4, dc: 10, damage: "1d4", rangeFt: 25 }],
  ["line", 10, { energy: 16, dc: 22, damage: "4d4", rangeFt: 40 }],
  ["propel", 1, { energy: 1, damage: "1d4", rangeFt: 90 }],
  ["propel", 6, { energy: 1, damage: "2d6", rangeFt: 20 }],
  ["propel", 10, { energy: 2, damage: "3d6", rangeFt: 10 }],
  ["point", 1, { energy: 2, upkeep: 2, damage: "2d4", rangeFt: 60 }],
  ["point", 10, { energy: 8, upkeep: 8, damage: "5d4", rangeFt: 75 }],
  ["seeker", 1, { energy: 4, damage: "1d4", rangeFt: 110, durationRounds: 10 }],
  ["seeker", 10, { energy: 16, damage: "3d6", rangeFt: 140, durationRounds: 40 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Line", () => {
  const east = { area: spot(0, 5) };

  test("its DC adds the user's Dexterity", () => {
    expect(figures("line", 1, {}, { dex: 16 }).dc).toBe(13);
  });

  test("it comes back from a wall, through the target again and into its user", () => {
    const world = duel([power("line", 10)], {}, { walls: [[4, 0, 4, 20]] });
    world.use("hero", "line", east);
    expect([health(world), health(world, "hero")]).toEqual([84, 76]);
  });

  test("Bank Shot turns it round a corner", () => {
    const world = duel([evolved("line", "bankShot")], { at: [3, 8] }, { walls: [[2, 4, 5, 7]] });
    world.use("hero", "line", { ...east, picks: { banked: 1 } });
    expect([health(world), health(world, "hero")]).toEqual([92, 84]);
  });

  test("Continuing Damage burns for 1d4 rounds, and Contaminating does not double it", () => {
    const world = duel([evolved("line", "continuing", "contaminating")]).fight("hero", "foe");
    world.use("hero", "line", east);
    world.rounds(4);
    expect(health(world)).toBe(88);
  });

  test("a contaminated path hurts whoever walks in", () => {
    const world = duel([evolved("line", "continuing", "contaminating")], { at: [2, 7] });
    world.use("hero", "line", east);
    world.walk("foe", 2, 5);
    expect(health(world)).toBe(98);
  });

  test.each([
    ["across", [2, 3], 98],
    ["alongside", [6, 7], 100],
  ] as const)("walking %s a contaminated path in one move", (_, [x, y], left) => {
    const world = duel([evolved("line", "continuing", "contaminating")], { at: [2, 7] });
    world.use("hero", "line", east);
    const from = world.pieces.get("foe")!;
    world.walk("foe", x, y);
    const walks = [{ piece: "foe", way: [from, world.pieces.get("foe")!] }];
    world.play({ type: "zones", targets: ["foe"], makers: ["hero"], walks });
    expect([health(world), world.get("foe").marks]).toEqual([left, []]);
  });
});

describe("Propel", () => {
  test("a lighter object goes further, for less damage", () => {
    const world = duel([power("propel", 10)], { at: [3, 5] });
    expect(refusal(() => world.use("hero", "propel", atFoe))).toBe("outOfRange");
    world.use("hero", "propel", { ...atFoe, picks: { heft: "small" } });
    expect(health(world)).toBe(97);
  });

  test("a held object is wrested away, and can be hurled once", () => {
    const world = duel([power("propel", 1)], { reflex: -1 });
    world.use("hero", "propel", { ...atFoe, picks: { method: "wrest" } });
    world.direct("hero", "Hurl it", "foe");
    expect([health(world), world.actions("hero")]).toEqual([98, []]);
  });

  test("DR counts against each hit of Scatter Shot", () => {
    const world = duel([evolved("propel", "scatterShot")], { dr: 1 });
    world.use("hero", "propel", { area: spot(2, 5), picks: { method: "scatter" } }, { d3: 3, d4: 4 });
    expect(health(world)).toBe(91);
  });

  test("an Explosion among sharp things calls for two saves", () => {
    const world = duel([evolved("propel", "explosion")], { at: [6, 5] });
    const card = world.use("hero", "propel", { area: spot(6, 5), picks: { method: "shards" } });
    expect([card.rollsOf("reflex").map(({ dc }) => dc), health(world)]).toEqual([[22, 22], 95]);
  });
});

describe("Point", () => {
  const beside = { area: spot(3, 5) };

  test("it strikes once as it appears, and costs its energy again each round", () => {
    const world = duel([power("point", 1)], { armor: 8 }).fight("hero", "foe");
    world.use("hero", "point", beside);
    const [point] = world.constructs;
    world.direct(point, "First strike", "foe");
    expect(refusal(() => world.direct(point, "First strike", "foe"))).toBe("notNow");
    world.rounds(1);
    world.direct(point, "Strike", "foe");
    expect([health(world), health(world, "hero")]).toEqual([92, 96]);
  });

  test("an Empowered point delivers a power a level lower, and then explodes as a Blast Point", () => {
    const world = duel([evolved("point", "empowered", "blastPoint"), power("bolt", 10)]);
    world.use("hero", "point", { ...beside, picks: { charged: 1, payload: "bolt" } });
    world.direct(world.constructs[0], "First strike", "foe");
    expect([health(world), health(world, "hero"), world.constructs]).toEqual([79, 86, []]);
    expect(world.conditions("foe")).toEqual(["dazed"]);
  });

  test("a Ghost Point cannot strike in the round that it phases", () => {
    const world = duel([evolved("point", "ghost")]);
    world.use("hero", "point", beside);
    world.direct(world.constructs[0], "Phase");
    expect(refusal(() => world.direct(world.constructs[0], "Strike", "foe"))).toBe("notNow");
  });

  test("a Proximity Point needs no concentration, and springs only once by itself", () => {
    const world = duel([evolved("point", "proximity")], { powerLevel: 5 });
    world.use("hero", "point", { area: spot(8, 5), picks: { lurking: 1 } });
    expect(world.running("hero")[0].concentration).toBeUndefined();
    for (const x of [7, 2, 7]) world.walk("foe", x, 5);
    expect(health(world)).toBe(90);
  });
});

describe("Seeker", () => {
  const near = { area: spot(5, 5) };

  test("it chases and strikes, and vanishes when its maker is knocked out", () => {
    const world = duel([power("seeker", 3)]);
    world.use("hero", "seeker", near);
    const [seeker] = world.constructs;
    expect(world.direct(seeker, "Strike", "foe").roll("attack").modifier).toBe(6);
    expect([health(world), world.square(seeker), world.defense(seeker)]).toEqual([96, [3, 5], 18]);
    world.impose("hero", "unconscious");
    expect(world.constructs).toEqual([]);
  });

  test("each seeker past the limit is a 10% chance that they go rogue", () => {
    const world = duel([power("seeker", 1)]);
    const rogue = [1, 11, 20].map((d100) =>
      world.use("hero", "seeker", near, { d100 }).notes.includes("runsWild"),
    );
    expect(rogue).toEqual([false, false, true]);
  });

  test("Empower spends the seeker's own energy", () => {
    const world = duel([evolved("seeker", "empower"), power("bolt", 10)]);
    world.use("hero", "seeker", near);
    const [seeker] = world.constructs;
    world.direct(seeker, "Deliver power", "foe");
    expect([health(world), health(world, "hero"), world.running(seeker)[0].counts[0].value]).toEqual([
      88, 84, 30,
    ]);
  });

  test("Blast leaves it unable to attack for a while", () => {
    const world = duel([evolved("seeker", "blast")], { at: [6, 5] });
    world.use("hero", "seeker", near);
    const [seeker] = world.constructs;
    world.direct(seeker, "Blast");
    expect([health(world), refusal(() => world.direct(seeker, "Strike", "foe"))]).toEqual([91, "notNow"]);
  });
});
