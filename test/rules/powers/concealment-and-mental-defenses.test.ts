import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, World } from "../world.ts";
import { figures } from "./arena.ts";

const ARSENAL = [
  homebrew("flame", { attack: "touch", effects: [{ kind: "damage", amount: "5", damageType: "fire" }] }),
  homebrew("sap", { attack: "touch", effects: [{ kind: "drain", amount: "7", returns: "10" }] }),
  homebrew("probe", { group: "telepathy", energy: "3", effects: [{ kind: "condition", rounds: "5" }] }),
  homebrew("ward", { group: "defense", reach: "self", energy: "3", effects: [{ kind: "modifier" }] }),
];

function raised(slug: string, ranks: number, picks = {}, taken = {}) {
  const world = new World({
    hero: { at: [5, 5], powers: [power(slug, ranks, { taken }), ...ARSENAL] },
    ally: { at: [5, 3] },
    foe: { at: [6, 5], powerLevel: 5, powers: ARSENAL },
  });
  world.use("hero", slug, { picks });
  return world;
}
const atHero = { targets: ["hero"] };
const bonus = (world: World, trait: string) => world.check("hero", trait).roll().modifier;

test.each([
  ["blur", 1, { energy: 1, upkeep: 1 }],
  ["blur", 6, { energy: 3, upkeep: 3 }],
  ["invisibility", 1, { energy: 5, upkeep: 1 }],
  ["invisibility", 10, { energy: 5, upkeep: 1 }],
  ["mental-defense", 1, { energy: 1, upkeep: 1 }],
  ["mental-defense", 6, { energy: 1, upkeep: 1 }],
  ["power-defense", 1, { energy: 1, upkeep: 1 }],
  ["power-defense", 6, { energy: 1, upkeep: 1 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Blur", () => {
  /** What the foe loses from a shot, against one at a target with no blur. */
  const toShoot = (world: World, who: string) =>
    world
      .use("foe", "flame", { targets: [who] })
      .roll("attack")
      .parts.find(([label]) => label.includes("Blur"))?.[1];

  test("level II is -4 on shots and nothing in melee", () => {
    const world = raised("blur", 3);
    expect([toShoot(world, "hero"), world.attack("foe", "hero").roll("attack").modifier]).toEqual([-4, 0]);
  });

  test("Radius gives half to allies within 10 feet", () => {
    const world = raised("blur", 10, {}, { widened: 1 });
    expect([toShoot(world, "hero"), toShoot(world, "ally")]).toEqual([-8, -4]);
    world.walk("ally", 5, 0);
    expect(toShoot(world, "ally")).toBeUndefined();
  });
});

describe("Invisibility", () => {
  test.each([
    ["clear", 50, 10],
    ["hazy", 20, 5],
  ])("in %s air it is a %i percent miss chance and +%i Stealth", (air, chance, stealth) => {
    const world = raised("invisibility", 1, { air });
    expect(world.use("foe", "flame", atHero, { d100: 1 }).note("concealed")).toEqual({ chance });
    expect(bonus(world, "stealth")).toBe(stealth);
  });

  test("each further spectrum costs 1", () => {
    expect(raised("invisibility", 6, { infrared: 1, ultraviolet: 1 }).counters("hero").health).toBe(93);
  });

  test.each<[string, (world: World) => unknown, boolean]>([
    ["attacking", (world) => world.attack("hero", "foe"), false],
    ["an energy hit", (world) => world.use("foe", "flame", atHero, { d100: 99 }), false],
    ["a punch", (world) => world.attack("foe", "hero", {}, { d100: 99 }), true],
    ["failing DC 10 + cost", (world) => world.use("hero", "ward", {}, { check: 10 }), false],
    ["making DC 10 + cost", (world) => world.use("hero", "ward", {}, { check: 11 }), true],
  ])("after %s", (_, act, invisible) => {
    const world = raised("invisibility", 1);
    act(world);
    expect(world.has("hero", "invisible")).toBe(invisible);
  });

  test("Radius hides allies and not foes", () => {
    const world = raised("invisibility", 10, {}, { widened: 1 });
    expect(["hero", "ally", "foe"].map((who) => world.has(who, "invisible"))).toEqual([true, true, false]);
  });
});

describe("Mental Defense", () => {
  test("5 points stop one power of cost 3 but not two, and take a minute to refill", () => {
    const world = raised("mental-defense", 1);
    expect(bonus(world, "climb")).toBe(-2);
    world.use("foe", "probe", atHero);
    expect(world.has("hero", "dazed")).toBe(false);
    world.use("foe", "probe", atHero);
    expect(world.has("hero", "dazed")).toBe(true);
    world.skip(54);
    expect(refusal(() => world.use("hero", "mental-defense"))).toBe("recovering");
    world.skip(6);
    expect(refusal(() => world.use("hero", "mental-defense"))).toBeUndefined();
  });

  test("using it again does not refill it", () => {
    const world = raised("mental-defense", 1);
    world.use("foe", "probe", atHero);
    expect(refusal(() => world.use("hero", "mental-defense"))).toBe("lockedOut");
    expect(world.running("hero").map(({ points }) => points)).toEqual([2]);
  });

  test.each([
    [16, false, 99],
    [15, true, 100],
  ])("from standby, at -1, a Will roll of %i decides it", (will, dazed, health) => {
    const world = raised("mental-defense", 1, { mode: "standby" });
    world.use("foe", "probe", atHero).answer(0, { will });
    expect([world.has("hero", "dazed"), world.counters("hero").health]).toEqual([dazed, health]);
  });
});

describe("Power Defense", () => {
  const drained = (world: World) => world.running("hero").find(({ drains }) => drains)?.points;

  test("level I stops 5 points of a drain, for 5 Health", () => {
    const world = raised("power-defense", 1);
    world.use("foe", "sap", atHero);
    expect([drained(world), world.counters("hero").health]).toEqual([2, 94]);
  });

  test.each([
    [11, 2],
    [10, 7],
  ])("from standby, a roll of %i against 11 lets %i through, and it is up by next round", (check, lost) => {
    const world = raised("power-defense", 1, { mode: "standby" });
    world.use("foe", "sap", atHero, { check });
    expect(drained(world)).toBe(lost);
    world.skip(6);
    expect(world.running("hero").some(({ pool }) => pool?.layer === "power")).toBe(true);
  });
});
