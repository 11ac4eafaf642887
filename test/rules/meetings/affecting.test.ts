import { describe, expect, test } from "@jest/globals";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { homebrew, power, type Sketch, spot, weapon, type World } from "../world.ts";
import { atFoe, doing, faceOff, knowing } from "./fixtures.ts";

const FAILS = { attack: 15, fortitude: 1, reflex: 1, will: 1 };
const desolid = (weakness: string) => power("desolid", 1, { picked: { weakness } });
const stateOf = (world: World, who: string) => [world.get(who).marks, world.counters(who), world.square(who)];

describe("Desolid", () => {
  const isAffected = (hero: Sketch, act: (world: World) => unknown, weakness = "fire") => {
    const world = faceOff(hero, { powers: [desolid(weakness)] });
    world.use("foe", "desolid");
    const before = JSON.stringify(stateOf(world, "foe"));
    act(world);
    return JSON.stringify(stateOf(world, "foe")) !== before;
  };
  const using = (slug: string) => (world: World) => world.use("hero", slug, atFoe, FAILS);

  test.each(["shock", "sleep", "drain", "knockback"])(
    "%s passes through, unless it is magic and that is the weakness",
    (slug) => {
      const arcane = { powers: [power(slug, 10, { specialEffect: "arcane" })] };
      expect([
        isAffected(knowing(slug), using(slug), "magic"),
        isAffected(arcane, using(slug), "fire"),
        isAffected(arcane, using(slug), "magic"),
      ]).toEqual([false, false, true]);
    },
  );

  test.each([
    ["", "silver", false],
    [" Silver", "silver", true],
    ["Cold iron", "iron", true],
    ["Cold iron", "cold", false],
  ])("a weapon of '%s' against a weakness to %s: %s", (material, weakness, hurts) => {
    const hero = { weapons: [weapon("knife", { material })] };
    expect(isAffected(hero, (world) => world.attack("hero", "foe", { item: "knife" }, FAILS), weakness)).toBe(
      hurts,
    );
  });

  test("what rides on the weakness comes with it, and other damage does not", () => {
    const torch = doing(
      "torch",
      { kind: "damage", amount: "3", damageType: "fire" },
      { kind: "damage", amount: "5", damageType: "slashing" },
      { kind: "condition", condition: "impaired" },
    );
    const world = faceOff({ powers: [torch] }, { powers: [desolid("fire")] });
    world.use("foe", "desolid");
    world.use("hero", "torch", atFoe);
    expect([world.counters("foe").health, world.has("foe", "impaired")]).toEqual([100 - 1 - 3, true]);
  });

  test("a burst around someone else passes through too", () => {
    const flash = homebrew("flash", {
      reach: "self",
      effects: [{ kind: "condition", condition: "impaired", radius: "10" }],
    });
    expect(isAffected({ powers: [flash] }, (world) => world.use("hero", "flash"))).toBe(false);
  });

  test.each([
    [[], false],
    [["affectSolid"], true],
  ])("its user, with the evolutions %j, stuns another: %s", (evolutions, stuns) => {
    const world = faceOff({ powers: [...knowing("desolid", 10, ...evolutions).powers, power("shock", 10)] });
    world.use("hero", "desolid");
    using("shock")(world);
    expect(world.has("foe", "stunned")).toBe(stuns);
  });
});

describe("what has no nerves", () => {
  const againstAnimation = (hero: Sketch, terms = {}) => {
    const world = faceOff(hero, knowing("animation", 1));
    world.use("foe", "animation", { area: spot(1, 1) }, { will: 20 });
    const [target] = world.constructs;
    world.use("hero", hero.powers![0].id, { targets: [target], ...terms }, { ...FAILS, d6: 1 });
    return [world.conditions(target), world.running(target).length];
  };

  test("an Animation does not sleep", () => expect(againstAnimation(knowing("sleep"))).toEqual([[], 1]));
  test("Slam trips an Animation, and does not stun it", () =>
    expect(againstAnimation(knowing("lift", 10, "slam"), { picks: { handling: "slamDown" } })[0]).toEqual([
      "prone",
    ]));

  test.each(["shock", "sleep"])("%s does nothing to a machine", (slug) => {
    const world = faceOff(knowing(slug), { mind: "machine" });
    world.use("hero", slug, atFoe, FAILS);
    expect(world.get("foe").marks).toEqual([]);
  });

  test("damage still knocks a machine out", () => {
    const world = faceOff({}, { mind: "machine" });
    world.harm("foe", 110, {}, { toughness: 20 });
    expect(world.has("foe", "unconscious")).toBe(true);
  });
});

describe.each(["flight", "rated-flight", "desolid"])("when %s ends at 60 feet", (slug) => {
  const aloft = () => {
    const world = faceOff({ ...knowing(slug, 1), kiRating: 100 });
    world.use("hero", slug);
    world.pieces.set("hero", { ...world.pieces.get("hero")!, elevation: 60 });
    return world;
  };

  test("its user falls for 6d6 and lands prone, and undo puts them back", () => {
    const world = aloft();
    const card = world.impose("hero", "neutralized");
    expect([world.pieces.get("hero")?.elevation, card.hits[0].amount, world.has("hero", "prone")]).toEqual([
      0,
      18,
      true,
    ]);
    card.undo();
    expect(world.pieces.get("hero")?.elevation).toBe(60);
  });

  test("the dead fall too", () => {
    const world = aloft();
    world.impose("hero", "dead");
    expect(world.pieces.get("hero")?.elevation).toBe(0);
  });
});

describe("immunity to level drain", () => {
  const isAffected = (hero: Sketch, against: string, terms: object) => {
    const resistances = [{ kind: "immune", against, amount: 0 }] as const;
    const world = faceOff(hero, { creature: { ...PLAIN_CREATURE, resistances } });
    world.use("hero", hero.powers![0].id, terms, FAILS);
    return world.conditions("foe").length > 0;
  };

  test.each([
    ["Shock", knowing("shock"), atFoe],
    ["a lingering Shock", knowing("shock", 10, "wide", "lingering"), { area: spot(3, 0) }],
    ["Sleep", knowing("sleep"), atFoe],
  ])("stops %s", (_name, hero, terms) =>
    expect(
      ["fire", "Level drain", "energy drain"].map((against) => isAffected(hero, against, terms)),
    ).toEqual([true, false, false]),
  );
});
