import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, World } from "../world.ts";
import { figures } from "./arena.ts";

const ray = (id: string, damageType: string) =>
  homebrew(id, {
    ranks: 6,
    energy: "2 * level",
    attack: "touch",
    effects: [{ kind: "damage", amount: "(level)d6", damageType }],
  });

const ARSENAL = [
  ray("flame", "fire"),
  ray("frost", "cold"),
  homebrew("ward", { group: "defense", reach: "self", effects: [{ kind: "modifier", amount: "5" }] }),
];

const scene = (slug: string, ranks: number, changes = {}, others = [ray("spark", "electricity")]) =>
  new World({
    hero: { at: [5, 5], powers: [power(slug, ranks, changes), ...others] },
    ally: { at: [5, 3] },
    foe: { at: [6, 5], powerLevel: 5, powers: ARSENAL },
  });
const [atHero, atFoe] = [{ targets: ["hero"] }, { targets: ["foe"] }];
const health = (world: World, who = "hero") => world.counters(who).health;
const bonus = (world: World, trait: string, who = "hero") => world.check(who, trait).roll().modifier;

test.each([
  ["ability-boost", 3, { energy: 8, dc: 12, durationRounds: 5 }],
  ["ability-boost", 10, { energy: 16, dc: 14, durationRounds: 7 }],
  ["adrenaline", 1, { energy: 4, durationRounds: 4 }],
  ["adrenaline", 6, { energy: 12, durationRounds: 6 }],
  ["soak", 1, { energy: 4, durationRounds: 4 }],
  ["soak", 10, { energy: 16, durationRounds: 7 }],
  ["desolid", 1, { energy: 1, upkeep: 1 }],
  ["desolid", 6, { energy: 3, upkeep: 3 }],
  ["enhancement", 1, { energy: 3, upkeep: 3, dc: 10, durationRounds: 1 }],
  ["enhancement", 6, { energy: 9, upkeep: 9, dc: 17, durationRounds: 3 }],
  ["inhibit", 1, { energy: 2, upkeep: 2, dc: 10 }],
  ["inhibit", 10, { energy: 8, upkeep: 8, dc: 22 }],
  ["mimic", 1, { energy: 4 }],
  ["mimic", 10, { energy: 4 }],
])("the figures of %s at %i ranks", (slug, ranks, expected) => {
  expect(figures(slug, ranks)).toMatchObject(expected);
});

describe("Ability Boost", () => {
  const evolved = () => scene("ability-boost", 10, { taken: { quickened: 1, extended: 1, areaBoost: 1 } });

  test("Quickened is a free action for 4 points instead of 8", () => {
    const world = evolved();
    const card = world.use("hero", "ability-boost", { picks: { manner: "quick" } });
    expect([card.note("used")?.action, bonus(world, "str")]).toEqual(["action.free", 2]);
  });

  test("Area Boost gives 4 points to each friend within 10 feet", () => {
    const world = evolved();
    world.use("hero", "ability-boost", { picks: { manner: "wide" } });
    expect(["hero", "ally", "foe"].map((who) => bonus(world, "str", who))).toEqual([2, 2, 0]);
  });

  test("Extended Boost lasts 14 rounds, then fatigues with no save", () => {
    const world = evolved();
    world.use("hero", "ability-boost", { picks: { span: "doubled" } });
    world.skip(13 * 6);
    expect(bonus(world, "str")).toBe(4);
    world.skip(6, { d20: 20 });
    expect(world.conditions("hero")).toEqual(["fatigued"]);
  });
});

describe("Adrenaline", () => {
  test.each([
    [3, {}, 12, 1],
    [6, {}, 13, 2],
    [10, { extraAction: 1 }, 14, 3],
  ])("at %i ranks with %j it gives Defense %i and %i attacks", (ranks, taken, defense, attacks) => {
    const world = scene("adrenaline", ranks, { taken });
    world.use("hero", "adrenaline");
    expect([world.defense("hero"), bonus(world, "notice")]).toEqual([defense, -2]);
    world.fight("hero", "foe");
    const overspent = [1, 2, 3, 4].map(() => world.attack("hero", "foe").notes.includes("overspent"));
    expect(overspent.indexOf(true)).toBe(attacks);
  });

  test("a second use too soon is Fortitude DC 16 or Impaired", () => {
    const world = scene("adrenaline", 1);
    world.use("hero", "adrenaline");
    expect(world.use("hero", "adrenaline").roll("fortitude").dc).toBe(16);
    expect(world.conditions("hero")).toEqual(["impaired"]);
  });
});

describe("Soak", () => {
  test("level II takes the first 25 points", () => {
    const world = scene("soak", 3);
    world.use("hero", "soak");
    world.harm("hero", 30);
    expect(health(world)).toBe(100 - 8 - 5);
  });

  test("Trigger starts it below half Health, once", () => {
    const world = scene("soak", 10, { taken: { reflexive: 1 } });
    const after = (amount: number) => world.harm("hero", amount) && health(world);
    expect([50, 1, 51, 1].map(after)).toEqual([50, 33, 32, 31]);
  });
});

describe("Desolid", () => {
  test("only its weakness hurts the user, who hurts nobody", () => {
    const world = scene("desolid", 1);
    world.use("hero", "desolid");
    for (const item of ["frost", "flame"]) world.use("foe", item, atHero);
    world.use("hero", "spark", atFoe);
    expect([health(world), health(world, "foe")]).toEqual([100 - 1 - 9 - 6, 100 - 12]);
    expect(world.has("hero", "flying")).toBe(true);
  });

  test("ejection takes 2d6 hit points, stuns, and locks the power for 1d4 hours", () => {
    const world = scene("desolid", 1);
    world.use("hero", "desolid");
    world.set("hero", { health: 0 }).skip(6);
    world.set("hero", { health: 50 }).direct("hero", "Ejected", undefined, { fortitude: 14, toughness: 20 });
    expect([world.counters("hero").hitPoints, world.has("hero", "stunned")]).toEqual([4, true]);
    world.skip(7194);
    expect(refusal(() => world.use("hero", "desolid"))).toBe("recovering");
  });

  test("Defensive Desolidify lets a hit through for one round's energy", () => {
    const world = scene("desolid", 10, { taken: { affectSolid: 1, partial: 1, defensive: 1 } });
    world.use("foe", "frost", atHero).answer(0);
    expect(health(world)).toBe(96);
  });
});

describe("Enhancement", () => {
  test.each([
    [1, 9 + 2],
    [3, 9 + 2],
    [6, 12],
    [10, 12],
  ])("at %i ranks, 3d6 becomes %i on middling dice", (ranks, dealt) => {
    const world = scene("enhancement", ranks);
    world.use("hero", "enhancement");
    world.use("hero", "spark", atFoe);
    expect(health(world, "foe")).toBe(100 - dealt);
  });

  test("different benefits run together, and the same one counts once", () => {
    const world = scene("enhancement", 3);
    for (const benefit of ["stunning", "stunning", "exposing"])
      world.use("hero", "enhancement", { picks: { benefit } });
    const saves = world.use("hero", "spark", atFoe).rollsOf("fortitude");
    expect([saves.map(({ dc }) => dc), world.has("foe", "stunned")]).toEqual([[13, 13], true]);
  });
});

describe("Inhibit", () => {
  test("the victim's Will must match d20 + level + half ranks", () => {
    const world = scene("inhibit", 6);
    expect(world.use("hero", "inhibit", atFoe, { check: 12 }).roll("will").dc).toBe(17);
    expect(world.direct("foe", "Strain").roll("will").dc).toBe(18);
  });

  test.each([
    ["flame", 17, 0],
    ["flame", 18, 9],
    ["frost", 2, 9],
  ])("with flame inhibited, %s on a Will roll of %i deals %i", (item, will, dealt) => {
    const world = scene("inhibit", 6, { picked: { inhibited: "flame" } });
    world.use("hero", "inhibit", atFoe, { check: 12 });
    world.use("foe", item, { targets: ["ally"] }, { will });
    expect(health(world, "ally")).toBe(100 - dealt);
  });

  test("an inhibited ability calls for the save on its skills", () => {
    const world = scene("inhibit", 6);
    world.use("hero", "inhibit", atFoe);
    expect(["climb", "bluff"].map((skill) => world.check("foe", skill).rollsOf("will").length)).toEqual([
      1, 0,
    ]);
  });
});

describe("Mimic", () => {
  const burnt = (ranks: number) => {
    const world = scene("mimic", ranks);
    world.use("foe", "flame", atHero);
    return world.set("hero", { health: 100 }).set("foe", { health: 100 });
  };

  test("it copies at no more than its own level, for 4 + the copy's cost", () => {
    const world = burnt(3);
    expect(world.use("hero", "mimic", atFoe).roll().dc).toBe(14);
    expect([health(world), health(world, "foe")]).toEqual([92, 94]);
    world.direct("hero", "Use the copy", "foe");
    expect([health(world), health(world, "foe")]).toEqual([84, 88]);
  });

  test("a failed check copies nothing", () => {
    const world = burnt(3);
    world.use("hero", "mimic", atFoe, { check: 8 });
    expect([health(world), health(world, "foe"), world.actions("hero")]).toEqual([96, 100, []]);
  });

  test("a power of another type is not copied", () => {
    const world = scene("mimic", 3, { picked: { types: "psi" } });
    world.use("foe", "flame", atHero);
    world.use("hero", "mimic", { targets: ["ally"] });
    expect(health(world, "ally")).toBe(100);
  });

  test("Defensive Mimicry copies a defense from someone touched", () => {
    const world = scene("mimic", 10, { taken: { defensive: 1 } });
    world.use("hero", "mimic", { ...atFoe, picks: { method: "studying" } });
    world.use("hero", "mimic", atHero);
    expect(world.defense("hero")).toBe(15);
  });

  test("Power Leech takes a power for 1 round, and 1 more for every 2 points of margin", () => {
    const world = scene("mimic", 10, { taken: { leech: 1 } }, [homebrew("inhibit", {})]);
    world.use("hero", "mimic", { ...atFoe, picks: { method: "stealing", stolen: "frost" } }, { will: 19 });
    world.skip(12);
    expect(refusal(() => world.use("foe", "frost", atHero))).toBe("noRanks");
    world.skip(6);
    expect(refusal(() => world.use("foe", "frost", atHero))).toBeUndefined();
  });
});
