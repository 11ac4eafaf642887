import { describe, expect, test } from "@jest/globals";
import { power, refusal, spot, World, type Faces, type Sketch } from "../world.ts";

function conjure(slug: string, ranks: number, picks = {}, taken: string[] = [], faces: Faces = { d20: 19 }) {
  const known = power(slug, ranks, { taken: Object.fromEntries(taken.map((id) => [id, 1])) });
  const hero: Sketch = { powers: [known, power("bolt", 6)], at: [5, 5], cha: 14, int: 16 };
  const world = new World({ hero, foe: { at: [7, 5], powerLevel: 5 } });
  const card = world.use("hero", slug, { area: spot(6, 5), picks }, faces);
  return { world, card, made: world.constructs[0] };
}
const points = (world: World) => world.constructs.map((who) => world.counters(who).health);

describe("Animation", () => {
  test.each([
    [1, "tiny", 10, 12, 20, 3, 1],
    [6, "medium", 30, 10, 30, 8, 3],
  ])("at %i ranks it is %s", (ranks, size, health, defense, speed, attack, damage) => {
    const { world, made } = conjure("animation", ranks);
    expect(world.get(made).build).toMatchObject({ size, speed });
    expect([points(world), world.defense(made)]).toEqual([[health], defense]);
    const card = world.direct(made, "Strike", "foe", { attack: 15, damage: 1 });
    expect([card.roll("attack").modifier, world.counters("foe").health]).toEqual([attack, 100 - damage]);
  });

  test("a new one replaces the old, and remains have half the points", () => {
    const { world } = conjure("animation", 3);
    world.use("hero", "animation", { area: spot(4, 5), picks: { task: "wrecked" } });
    expect(points(world)).toEqual([10]);
  });

  test("one that runs wild can be mastered, with a try each round", () => {
    const { world, card } = conjure("animation", 3, {}, [], { will: 13 });
    const master = (d20: number) => world.direct("hero", "Master the animation", undefined, { d20 });
    expect(card.roll("will").dc).toBe(14);
    expect(master(6).roll()).toMatchObject({ modifier: 7, success: false });
    expect(refusal(() => master(7))).toBe("notNow");
    world.skip(12);
    expect(master(7).roll().success).toBe(true);
    world.skip(12);
    expect([refusal(() => master(7)), points(world)]).toEqual(["notNow", [20]]);
  });

  test("trying to seize one costs nothing, and leaves one's own standing", () => {
    const { world, made } = conjure("animation", 3);
    world.use("hero", "animation", { targets: [made], picks: { task: "seizes" } });
    expect([world.counters("hero").health, points(world)]).toEqual([92, [20]]);
  });

  test.each([
    ["single", [40]],
    ["threeOne", [30, 10]],
    ["twoTwo", [20, 20]],
    ["twoOnes", [20, 10, 10]],
    ["allOnes", [10, 10, 10, 10]],
  ])("Multiple Animations shares level IV as %s", (spared, expected) => {
    expect(points(conjure("animation", 10, { spared }, ["multiple"]).world)).toEqual(expected);
  });

  test("a swarm loses one body to a blow", () => {
    const { world, made } = conjure("animation", 10, { swarm: 1 }, ["swarming"]);
    world.harm(made, 15);
    expect(points(world)).toEqual([36]);
  });

  test("a delayed one does nothing until it awakens", () => {
    const { world, made } = conjure("animation", 10, { dormant: 1 }, ["delayed"]);
    expect(refusal(() => world.direct(made, "Strike", "foe"))).toBe("notNow");
    world.direct(made, "Awaken");
    expect(refusal(() => world.direct(made, "Strike", "foe"))).toBeUndefined();
  });

  test("an empowered one uses a power at level I, on its maker's energy", () => {
    const { world, made } = conjure("animation", 10, { gift: "bolt" }, ["empower"]);
    world.direct(made, "Use bestowed power", "foe", { attack: 15, reflex: 2, d6: 3 });
    expect([world.counters("hero").health, world.counters("foe").health]).toEqual([82, 94]);
  });
});

describe("Illusion", () => {
  const solid = { substance: 1, mass: 1, movement: 1 };

  test.each([
    [{}, [], 16],
    [{ bulk: "fine" }, [], 22],
    [{ bulk: "large", intricacy: "difficult" }, [], 10],
    [{ bulk: "medium", extras: 1 }, [], 12],
    [{ bulk: "large" }, ["larger"], 14],
    [{ bulk: "tiny" }, ["larger"], 18],
  ])("at level IV with %j and %j its check is +%i", (picks, taken, modifier) => {
    expect(conjure("illusion", 10, picks, taken).card.roll().modifier).toBe(modifier);
  });

  test("a look around sees through it on meeting the one check", () => {
    const { world } = conjure("illusion", 1, {}, [], { d20: 11 });
    const look = (check: number) => world.check("foe", "notice", {}, { check }).notes;
    expect([look(14), look(19)]).toEqual([[], ["seesThrough"]]);
  });

  test("it covers one more sense than its level, and one for each Additional Sense", () => {
    const six = { ...solid, sight: 1, sound: 1, smell: 1 };
    expect(refusal(() => conjure("illusion", 1, solid))).toBe("tooManyPicked");
    expect(refusal(() => conjure("illusion", 10, six))).toBe("tooManyPicked");
    expect(refusal(() => conjure("illusion", 10, six, ["moreSenses"]))).toBeUndefined();
  });

  test("with substance, mass and movement it fights at ranks + Int - 4", () => {
    const { world, made } = conjure("illusion", 3, solid);
    expect([points(world), world.defense(made), world.get(made).build.speed]).toEqual([[8], 14, 23]);
    const card = world.direct(made, "Strike", "foe", { attack: 15, d6: 5 });
    expect([card.roll("attack").modifier, world.counters("foe").health]).toEqual([2, 95]);
  });

  test("without substance, blows pass through it, and it lasts as long as it is paid for", () => {
    const { world, made } = conjure("illusion", 1, { bulk: "medium" });
    world.harm(made, 20);
    world.direct("hero", "Renew");
    world.skip(114);
    expect([world.constructs, world.counters("hero").health]).toEqual([[made], 84]);
    world.skip(12);
    expect(world.constructs).toEqual([]);
  });
});
