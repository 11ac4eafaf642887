import { describe, expect, test } from "@jest/globals";
import { scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { ABILITIES } from "../../../module/rules/model/characters/traits.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { homebrew, power, refusal, weapon, World, type Sketch } from "../world.ts";

function raised(slug: string, ranks: number, hero: Sketch = {}) {
  const sting = weapon("club", { effects: [{ kind: "condition", condition: "mute" }] });
  const world = new World({ hero: { powers: [power(slug, ranks)], ...hero }, foe: { weapons: [sting] } });
  world.fight("hero", "foe").use("hero", slug);
  return world;
}
const points = (world: World) => world.running("hero")[0]?.points;

describe("Armor", () => {
  test.each([
    [2, 2, 20, 1],
    [4, 4, 30, 2],
    [7, 6, 50, 3],
    [10, 8, 80, 5],
  ])(
    "%i ranks give +%i Defense, %i hit points and DR %i, at 2 Health for each DR",
    (ranks, bonus, pool, dr) => {
      const world = raised("armor", ranks);
      expect([world.defense("hero"), points(world)]).toEqual([10 + bonus, pool]);
      world.harm("hero", 20);
      expect(world.counters("hero").health).toBe(100 - 2 * dr - (20 - dr));
      expect(points(world)).toBe(pool - dr);
    },
  );

  test("each tenth lost is -1 Defense, down to +0, and at nothing it is destroyed", () => {
    const world = raised("armor", 4);
    const defenses = Array.from({ length: 15 }, () => world.harm("hero", 2) && world.defense("hero"));
    expect(defenses.slice(0, 8)).toEqual([14, 13, 12, 12, 11, 10, 10, 10]);
    expect(world.running("hero")).toEqual([]);
  });

  test("only the better Defense bonus and the better DR count", () => {
    const world = raised("armor", 4, { armor: 3, dr: 5 });
    expect(world.defense("hero")).toBe(14);
    expect(world.harm("hero", 10).hits[0].steps).toEqual([
      ["part.dr", -5],
      ["counter.health", -5],
    ]);
  });

  test.each([
    [12, 6],
    [11, 4],
  ])(
    "against a critical hit, the better save of %i at DC 10 - level + damage leaves %i hit points",
    (armor, left) => {
      const world = raised("armor", 4, { reflex: 2 });
      expect(world.harm("hero", 6, { critical: true }, { armor, toughness: 20 }).roll("armor").dc).toBe(14);
      expect(world.counters("hero").hitPoints).toBe(left);
    },
  );

  test("crafted armor is free, and takes 8 hours to make again", () => {
    const world = new World({
      hero: { powers: [power("armor", 4, { picked: { form: "crafted" } })] },
    });
    world.use("hero", "armor");
    expect(world.counters("hero").health).toBe(100);
    world.skip(8 * 3600 - 6);
    expect(refusal(() => world.use("hero", "armor"))).toBe("recovering");
    world.skip(6);
    world.use("hero", "armor");
    expect(world.running("hero")).toHaveLength(1);
  });
});

describe("Force Field", () => {
  test.each([
    [1, 10],
    [4, 10],
    [5, 20],
    [10, 30],
  ])("%i ranks hold %i points", (ranks, pool) => {
    expect(points(raised("force-field", ranks))).toBe(pool);
  });

  test("it costs 5, then 1 at the start of each turn, and ends unpaid", () => {
    const world = raised("force-field", 1, { health: 7 });
    const healths = [1, 2, 3, 4, 5].map(() => (world.turn(), world.counters("hero").health));
    expect(healths).toEqual([2, 1, 1, 0, 0]);
    expect(points(world)).toBe(10);
    world.turn();
    expect(world.running("hero")).toEqual([]);
  });

  test("it takes the hit before DR, passes on the surplus, and cools for a round", () => {
    const world = raised("force-field", 1, { dr: 3 });
    world.harm("hero", 4);
    expect(points(world)).toBe(6);
    world.turn();
    world.harm("hero", 11);
    expect(world.counters("hero").health).toBe(93);
    world.turn();
    expect(refusal(() => world.use("hero", "force-field"))).toBe("recovering");
    world.rounds(1);
    world.use("hero", "force-field");
    expect(points(world)).toBe(10);
  });

  test("a critical hit goes by it and drops it", () => {
    const world = raised("force-field", 5);
    world.harm("hero", 4, { critical: true }, { toughness: 20 });
    expect(world.counters("hero").hitPoints).toBe(6);
    expect(refusal(() => world.use("hero", "force-field"))).toBe("recovering");
  });

  test("equipment adds nothing to Defense while it is up", () => {
    expect(raised("force-field", 1, { armor: 5, dex: 14 }).defense("hero")).toBe(12);
  });

  test("it blocks a secondary effect unless a point gets by, even into DR", () => {
    const world = raised("force-field", 1, { dr: 10 });
    world.attack("foe", "hero", { item: "club" }, { d6: 6 });
    expect(world.conditions("hero")).toEqual([]);
    world.attack("foe", "hero", { item: "club" }, { d6: 5 });
    expect(world.conditions("hero")).toEqual(["mute"]);
  });

  test.each(["stunned", "disabled", "asleep"])(
    "it ends when its user is %s, though Armor stays",
    (condition) => {
      const [field, armor] = [raised("force-field", 1), raised("armor", 2)];
      for (const world of [field, armor]) world.impose("hero", condition);
      expect([points(field), points(armor)]).toEqual([undefined, 20]);
    },
  );
});

describe("Ability Boost", () => {
  const heal = homebrew("heal", { effects: [{ kind: "resource", resource: "hitPoints", amount: 5 }] });
  const pair = (ranks: number) =>
    new World({
      hero: { powers: [power("ability-boost", ranks), heal], at: [0, 0] },
      ally: { at: [1, 0] },
      far: { at: [2, 0] },
    });
  const boost = (world: World, picks = {}, faces = {}) =>
    world.use("hero", "ability-boost", { targets: ["ally"], picks }, faces);
  const scores = (world: World) =>
    ABILITIES.slice(0, 3).map((id) => total(scoreParts(world.get("ally"), id)));

  test("it divides 2 points a level, by touch", () => {
    const world = pair(6);
    expect(refusal(() => world.use("hero", "ability-boost", { targets: ["far"] }))).toBe("outOfReach");
    expect(refusal(() => boost(world, { toStr: 4, toDex: 4 }))).toBe("overdivided");
    boost(world, { toStr: 0, toDex: 2, toCon: 4 });
    expect(scores(world)).toEqual([10, 12, 14]);
    expect(world.counters("hero").health).toBe(88);
  });

  test("more Con is more Fortitude, but no more hit points", () => {
    const world = pair(1);
    boost(world, { toCon: 2 });
    world.use("hero", "heal", { targets: ["ally"] });
    expect(world.counters("ally").hitPoints).toBe(10);
    expect(world.check("ally", "fortitude").roll().modifier).toBe(1);
  });

  test.each([
    [1, 4, 11],
    [3, 5, 12],
  ])("at %i ranks it lasts %i rounds, and then DC %i or Fatigued for 1d4", (ranks, rounds, dc) => {
    const world = pair(ranks).fight("hero", "ally");
    boost(world);
    expect(world.rounds(rounds - 1)).toEqual([]);
    expect(world.rounds(1, { d4: 2 })[0].roll("fortitude").dc).toBe(dc);
    expect(scores(world)).toEqual([10, 10, 10]);
    world.rounds(1);
    expect(world.conditions("ally")).toEqual(["fatigued"]);
    world.rounds(1);
    expect(world.conditions("ally")).toEqual([]);
  });

  test("used too soon it does not stack, and DC 15 + earlier uses or Exhausted until a night's sleep", () => {
    const world = pair(1);
    boost(world);
    expect(boost(world, {}, { fortitude: 16 }).roll("fortitude").dc).toBe(16);
    expect(boost(world, {}, { fortitude: 16 }).roll("fortitude").dc).toBe(17);
    expect(scores(world)).toEqual([12, 10, 10]);
    world.rest("ally", "hour", {}, { d20: 20 });
    expect(world.conditions("ally")).toEqual(["exhausted"]);
    world.rest("ally", "night");
    expect(world.conditions("ally")).toEqual([]);
  });

  test.each([
    [8, 1],
    [9, 0],
  ])("level I recovers in 9 rounds: after %i there are %i saves", (rounds, saves) => {
    const world = pair(1);
    boost(world);
    world.skip(6 * rounds, { d20: 20 });
    expect(boost(world).rolls).toHaveLength(saves);
  });
});
