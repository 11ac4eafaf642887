import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { feat } from "../builds.ts";
import type { Effort } from "../../../module/rules/mechanics/effort/effort.ts";
import { conditionsOfEffort } from "../../../module/rules/mechanics/effort/fatigue.ts";
import { loadParts, speedOf } from "../../../module/rules/model/characters/movement.ts";
import { saveParts } from "../../../module/rules/model/characters/stats.ts";
import type { FeatOfEffort } from "../../../module/rules/procedures/effort/extra-effort.ts";
import { power, refusal, World, type Sketch } from "../world.ts";

const heroic = (hero: Sketch = {}) =>
  new World({
    hero: { heroPoints: 3, powers: [power("bolt", 2)], ...hero },
    foe: { powers: [power("armor", 3)] },
  });
const strain = (world: World, effort: Effort) => world.check("hero", "str", { effort }).roll().modifier;
const exert = (world: World, benefit: FeatOfEffort, effort: Effort = { fatigue: 1 }, faces = {}) =>
  world.play({ type: "effort", actor: "hero", benefit, effort }, faces);

describe("hero points", () => {
  test.each([
    [5, 3, 13],
    [5, 10, 20],
    [5, 11, 11],
    [15, 2, 15],
    [15, 12, 15],
  ])("a %i rerolled as %i counts %i", (first, again, counts) => {
    const world = heroic();
    const card = world.check("hero", "str", {}, { d20: first }).reroll("check", again);
    expect(card.roll().total).toBe(counts);
    expect(world.counters("hero").heroPoints).toBe(2);
    expect(card.options).toEqual([]);
  });

  test("a 10 lifted to 20 threatens no critical", () => {
    const card = heroic().attack("hero", "foe", {}, { attack: 2 }).reroll("attack", 10);
    expect(card.row("foe").result).toBe("hit");
  });

  test("each benefit is bought once a round, and not with no points", () => {
    const world = heroic({ heroPoints: 2 }).fight("hero");
    world.spend("hero", "inspiration");
    expect(refusal(() => world.spend("hero", "inspiration"))).toBe("heroPointOnce");
    world.rounds(1);
    world.spend("hero", "inspiration");
    expect(refusal(() => world.spend("hero", "feat"))).toBe("noHeroPoints");
  });

  test.each(["inspiration", "control"] as const)("%s is paid for, and left to the GM", (use) => {
    const world = heroic();
    expect(world.spend("hero", use).note("heroPoint")).toEqual({ use: `heroUse.${use}` });
    expect(world.counters("hero").heroPoints).toBe(2);
  });

  test("Dodge doubles the dodge bonus for a round, or keeps one that would be lost", () => {
    const world = heroic({ dex: 16 }).fight("hero");
    world.spend("hero", "dodge");
    expect(world.defense("hero")).toBe(16);
    world.impose("hero", "flatfooted");
    expect(world.defense("hero")).toBe(13);
    world.rounds(1);
    expect(world.defense("hero")).toBe(10);
  });

  test("Dodge from the card turns a hit into a miss", () => {
    const world = heroic({ dex: 16 });
    world.attack("foe", "hero", {}, { attack: 15 }).choose("t0-dodge", true);
    expect(world.counters("hero")).toMatchObject({ health: 100, heroPoints: 2 });
  });

  test("a stun is shaken off, and only a stun", () => {
    const world = heroic();
    world.impose("hero", "unconscious");
    expect(refusal(() => world.spend("hero", "shakeOff"))).toBe("nothingToBuy");
    world.impose("hero", "stunned");
    world.spend("hero", "shakeOff");
    expect(world.conditions("hero")).toEqual(["unconscious"]);
  });

  test("one step of fatigue is cancelled", () => {
    const world = heroic();
    strain(world, { fatigue: 1 });
    strain(world, { fatigue: 1 });
    world.spend("hero", "cancelFatigue");
    expect(world.conditions("hero")).toEqual(["fatigued"]);
  });

  test("a Recovery check is made at once", () => {
    const world = heroic();
    world.impose("hero", "paralyzed");
    world.spend("hero", "recover", {}, { d20: 15 });
    expect(world.conditions("hero")).toEqual([]);
  });

  test("the Dying are stabilised, though Unconscious; the Dead buy nothing", () => {
    const world = heroic();
    for (const condition of ["dying", "unconscious"]) world.impose("hero", condition);
    world.spend("hero", "stabilise");
    expect(world.conditions("hero")).toEqual(["injured", "unconscious"]);
    world.impose("hero", "dead");
    expect(refusal(() => world.spend("hero", "inspiration"))).toBe("nothingToBuy");
  });

  test("a heroic Iron Will is +2 on Will saves until it ends", () => {
    const world = heroic().fight("hero");
    const will = () => total(saveParts(world.get("hero"), "will"));
    const before = will();
    world.spend("hero", "feat", { feat: feat("iron-will") });
    expect(will()).toBe(before + 2);
    world.rounds(1);
    expect(will()).toBe(before);
  });

  test("a heroic feat lasts a round", () => {
    const world = heroic().fight("hero");
    world.spend("hero", "feat", { text: "Evasion" });
    expect(world.running("hero")).toMatchObject([{ cause: "=Evasion" }]);
    world.rounds(1);
    expect(world.running("hero")).toEqual([]);
  });

  test.each([
    [13, 0],
    [11, 1],
  ])("a counter of %i + 3 against 10 + 5 leaves %i powers running", (counter, left) => {
    const world = heroic();
    world.use("foe", "armor");
    const mark = world.running("foe")[0].id;
    world.spend("hero", "counter", { item: "bolt", targets: ["foe"], mark }, { counter });
    expect(world.running("foe")).toHaveLength(left);
  });
});

describe("extra effort", () => {
  test("it is +2 on a check, and runs Fatigued, Exhausted, Unconscious", () => {
    const world = heroic();
    for (const condition of ["fatigued", "exhausted", "unconscious"] as const) {
      expect(world.has("hero", condition)).toBe(false);
      expect(strain(world, { fatigue: 1 })).toBe(2);
      expect(world.has("hero", condition)).toBe(true);
    }
  });

  test("its fatigue gets no Recovery check, and goes a step for each hour of rest", () => {
    const world = heroic();
    strain(world, { fatigue: 3 });
    expect(world.skip(86_400)?.rolls ?? []).toEqual([]);
    const steps = [1, 2, 3].map(() => world.rest("hero", "hour") && world.conditions("hero"));
    expect(steps).toEqual([["exhausted", "fatigued"], ["fatigued"], []]);
  });

  test("it is made once a round, and never on a save", () => {
    const world = heroic().fight("hero");
    expect(refusal(() => world.check("hero", "will", { effort: { fatigue: 1 } }))).toBe("plainSave");
    strain(world, { fatigue: 1 });
    expect(refusal(() => strain(world, { heroPoints: 1 }))).toBe("effortOnce");
  });

  test("on a power it is +2 ranks, which may raise its level", () => {
    const card = heroic().use("hero", "bolt", { targets: ["foe"], effort: { fatigue: 1 } });
    expect([card.roll("attack").modifier, card.roll("reflex").dc, card.hits[0].amount]).toEqual([4, 14, 9]);
  });

  test("speed doubles for a round, and the fatigue follows", () => {
    const world = heroic().fight("hero");
    exert(world, "speed");
    expect([speedOf(world.get("hero")), world.conditions("hero")]).toEqual([60, []]);
    world.rounds(1);
    expect([speedOf(world.get("hero")), world.conditions("hero")]).toEqual([15, ["fatigued"]]);
  });

  test("carrying is as for 5 more Strength", () => {
    const world = heroic();
    exert(world, "carrying");
    expect(total(loadParts(world.get("hero")))).toBe(200);
  });

  test("an extra action fits in a Dazed turn", () => {
    const world = heroic().fight("hero");
    world.impose("hero", "dazed");
    exert(world, "action");
    const attacks = [1, 2, 3].map(() => refusal(() => world.attack("hero", "foe")));
    expect(attacks).toEqual([undefined, undefined, "dazed"]);
  });

  test("a new save throws off a lasting effect", () => {
    const world = heroic();
    world.impose("hero", "commanded", { save: "will", dc: 18 });
    expect(exert(world, "save", { heroPoints: 1 }, { will: 18 }).roll("will").dc).toBe(18);
    expect(world.conditions("hero")).toEqual([]);
  });

  test("a power feat outlasts the round", () => {
    const world = heroic().fight("hero");
    exert(world, "powerFeat");
    world.rounds(10);
    expect(world.running("hero")).toHaveLength(1);
  });
});

describe("extraordinary effort", () => {
  test("three hero points and two fatigue results are five levels", () => {
    const world = heroic();
    expect(strain(world, { heroPoints: 3, fatigue: 2 })).toBe(10);
    expect(world.counters("hero").heroPoints).toBe(0);
    expect(world.conditions("hero")).toEqual(["exhausted", "fatigued"]);
  });

  test("its fatigue cannot be bought off", () => {
    const world = heroic();
    strain(world, { fatigue: 2 });
    expect(refusal(() => world.spend("hero", "cancelFatigue"))).toBe("firmFatigue");
  });

  test("it cannot spend what is not there", () => {
    const world = heroic();
    world.impose("hero", "fatigued");
    expect(refusal(() => strain(world, { heroPoints: 4 }))).toBe("tooFewHeroPoints");
    expect(refusal(() => strain(world, { fatigue: 3 }))).toBe("tooTired");
  });

  test("it is made once an adventure, and a new one starts with one hero point", () => {
    const world = heroic({ heroPoints: 9 });
    strain(world, { heroPoints: 2 });
    expect(refusal(() => strain(world, { heroPoints: 2 }))).toBe("extraordinaryOnce");
    world.play({ type: "adventure", targets: ["hero"] });
    expect(world.counters("hero").heroPoints).toBe(1);
    expect(strain(world, { heroPoints: 1, fatigue: 1 })).toBe(4);
  });
});

test.each([
  [1, 1, ["staggered"]],
  [2, 2, ["staggered", "disabled"]],
  [3, 3, ["staggered", "disabled", "dying"]],
  [4, 5, ["dead"]],
])("last-ditch step %i gives %i levels, and afterward costs %j as foretold", (lastDitch, levels, cost) => {
  const world = heroic();
  expect(conditionsOfEffort(world.get("hero"), { fatigue: 0, lastDitch })).toEqual(cost);
  expect(strain(world, { lastDitch })).toBe(2 * levels);
  expect(world.conditions("hero")).toEqual(cost.toSorted());
});
