import { describe, expect, test } from "@jest/globals";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import { poolsOf } from "../../../module/rules/mechanics/harm/pools.ts";
import { totalRating, type RatingProfile } from "../../../module/rules/model/ratings/ratings.ts";
import { homebrew, power, refusal, type Sketch, World } from "../world.ts";

const KNOWN = ["ki-flare", "arcane-ascension", "power-down", "mage-barrier", "rated-flight", "ki-blast"];
const wielder = (sketch: Sketch, traits: Partial<RatingProfile> = {}): Sketch => ({
  ...{ health: 1000, powers: KNOWN.map((slug) => power(slug, 1)), wielder: traits as RatingProfile },
  ...sketch,
});
const powerDown = (world: World, item: string, who = "mage") =>
  world.play({
    type: "set",
    targets: [who],
    setting: { op: "end", mark: world.running(who).find(({ power }) => power?.id === item)!.id },
  });

test("ratings add up, and transformations multiply their own, together", () => {
  const world = new World({ mage: wielder({ kiRating: 100, magicRating: 50 }) });
  const totals = ["ki-flare", "power-down"].map(
    (item) => world.use("mage", item) && totalRating(world.get("mage")),
  );
  expect(totals).toEqual([350, 175]);
  expect(refusal(() => world.use("mage", "ki-flare"))).toBe("transformed");
});

describe("a barrier", () => {
  const state = (world: World) =>
    poolsOf(world.get("mage")).map(({ points, pool }) => [points, pool?.capacity])[0];
  const shielded = () => {
    const world = new World({ mage: wielder({ magicRating: 100 }) });
    world.use("mage", "mage-barrier");
    world.harm("mage", 100);
    return world;
  };

  test("at 50% stays at 50% when the rating doubles, and at 25% stays at 25% when that ends", () => {
    const world = shielded();
    expect(state(world)).toEqual([100, 200]);
    world.use("mage", "arcane-ascension");
    expect(state(world)).toEqual([200, 400]);
    world.harm("mage", 100);
    expect(state(world)).toEqual([100, 400]);
    powerDown(world, "arcane-ascension");
    expect(state(world)).toEqual([50, 200]);
  });

  test("keeps its share when the transformation is undone, and gets back just what a hit took", () => {
    const world = shielded();
    const [change, hit] = [world.use("mage", "arcane-ascension"), world.harm("mage", 33)];
    expect(state(world)).toEqual([167, 400]);
    change.undo();
    hit.undo();
    expect(state(world)).toEqual([100, 200]);
  });

  test("raised while transformed shrinks afterwards", () => {
    const world = new World({ mage: wielder({ magicRating: 100 }) });
    world.use("mage", "arcane-ascension");
    world.use("mage", "mage-barrier");
    powerDown(world, "arcane-ascension");
    expect(state(world)).toEqual([200, 200]);
  });
});

describe("speed", () => {
  test.each([[["rated-flight", "arcane-ascension"]], [["arcane-ascension", "rated-flight"]]])(
    "follows the rating both ways after %j",
    (items) => {
      const world = new World({ mage: wielder({ magicRating: 100 }) });
      for (const item of items) world.use("mage", item);
      expect(speedOf(world.get("mage"))).toBe(200);
      powerDown(world, "arcane-ascension");
      expect(speedOf(world.get("mage"))).toBe(100);
    },
  );

  test.each([
    [60, null, 60],
    [60, 80, 80],
    [90, 80, 90],
    [null, null, 500],
  ])("with eyesight %s and psionic sense %s is %i", (eyesight, psionicSense, feet) => {
    const world = new World({ mage: wielder({ psionicRating: 500 }, { eyesight, psionicSense }) });
    world.use("mage", "rated-flight");
    expect(speedOf(world.get("mage"))).toBe(feet);
  });
});

describe("charging", () => {
  const charging = (traits = {}, sketch: Sketch = { kiRating: 200, magicRating: 100 }) => {
    const world = new World({ mage: wielder(sketch, traits), foe: { health: 1000 } });
    return { world, charge: () => world.play({ type: "charge", actor: "mage", item: "ki-blast" }) };
  };
  const blast = (world: World) =>
    world.use("mage", "ki-blast", { targets: ["foe"] }, { d20: 15, damage: 4 }).hits[0].amount;

  test("pays each round, and adds the damage again for each", () => {
    const { world, charge } = charging();
    [1, 2, 3].forEach(charge);
    expect(refusal(charge)).toBe("fullyCharged");
    expect([blast(world), blast(world), world.counters("mage").health]).toEqual([4 * 24, 24, 1000 - 5 * 3]);
  });

  test.each([
    [0, 30, true],
    [0, 31, false],
    [1, 60, true],
    [1, 61, false],
  ])(
    "with %i Enhanced Concentration, survives %i damage at a total of 300: %s",
    (enhancedConcentration, damage, holds) => {
      const { world, charge } = charging({ enhancedConcentration });
      charge();
      expect(world.harm("mage", damage).rolls).toEqual([]);
      expect([blast(world), world.counters("mage").health]).toEqual([holds ? 48 : 24, 1000 - damage - 6]);
    },
  );

  test("is lost to a hit that a barrier stops whole", () => {
    const { world, charge } = charging();
    world.use("mage", "mage-barrier");
    charge();
    expect(world.harm("mage", 31).notes).toContain("chargeLost");
    expect(world.counters("mage").health).toBe(1000 - 5 - 3);
  });

  test("goes by the transformed total", () => {
    const { world, charge } = charging();
    world.use("mage", "ki-flare");
    charge();
    expect(world.harm("mage", 70).notes).not.toContain("chargeLost");
  });

  test("takes a Concentration check for one with no rating", () => {
    const world = new World({ mage: { powers: [power("bolt", 1, { charging: "1" })] } });
    world.play({ type: "charge", actor: "mage", item: "bolt" });
    const card = world.harm("mage", 5, {}, { concentration: 14 });
    expect([card.roll("concentration").dc, world.running("mage")]).toEqual([15, []]);
  });

  test("is not open to them otherwise", () => {
    const world = new World({ mage: { powers: [power("bolt", 1)] } });
    expect(refusal(() => world.play({ type: "charge", actor: "mage", item: "bolt" }))).toBe("cannotCharge");
  });
});

describe("gains from an opponent of 1,500", () => {
  function gains(sketch: Sketch, fight: (world: World) => unknown = () => 0, traits = {}) {
    const world = new World({
      mage: wielder(sketch, traits),
      foe: { powerLevel: 5, kiRating: 1500 },
      friend: {},
    });
    fight(world);
    const card = world.play({ type: "gains", targets: ["mage", "foe", "friend"], from: 0, rounds: 6 });
    expect(card.card.intent.targets).toEqual(["mage", "foe"]);
    const { kiRating, magicRating } = world.counters("mage");
    return [kiRating - (sketch.kiRating ?? 0), magicRating - (sketch.magicRating ?? 0)];
  }
  const flare = (world: World) => world.use("mage", "ki-flare");
  const flareFor = (rounds: number) => (world: World) => {
    flare(world);
    world.skip(6 * rounds);
    powerDown(world, "ki-flare");
  };

  test("are 45, and 15 at three times the rating", () => {
    expect([gains({ kiRating: 1000 }), gains({ kiRating: 1000 }, flare)]).toEqual([
      [45, 0],
      [15, 0],
    ]);
  });

  test("are the same when its token was cleared away, and nothing for a fallen friend", () => {
    const gained = (side: number) => {
      const world = new World({ mage: wielder({ kiRating: 1000 }) });
      const fallen = [{ who: "gone", side, rating: 1500 }];
      world.play({ type: "gains", targets: ["mage"], fallen, from: 0, rounds: 6 });
      return world.counters("mage").kiRating - 1000;
    };
    expect([-1, 1].map(gained)).toEqual([45, 0]);
  });

  test("are divided before they are capped at 6%", () => {
    expect([
      gains({ kiRating: 300 }),
      gains({ kiRating: 300 }, flare),
      gains({ kiRating: 200 }, flare),
    ]).toEqual([
      [18, 0],
      [15, 0],
      [12, 0],
    ]);
  });

  test("are divided only on the multiplied rating", () => {
    expect(gains({ kiRating: 1000, magicRating: 500 }, flare)).toEqual([10, 15]);
    expect(gains({ kiRating: 1000, magicRating: 500 }, flare, { gainsTo: "magic" })).toEqual([0, 45]);
  });

  test("are no greater for powering down", () => {
    expect(gains({ kiRating: 1000 }, (world) => world.use("mage", "power-down"))).toEqual([45, 0]);
  });

  test("count a transformation that was held for a third of the fight, with the round in which it ended", () => {
    expect([gains({ kiRating: 1000 }, flareFor(0)), gains({ kiRating: 1000 }, flareFor(1))]).toEqual([
      [45, 0],
      [15, 0],
    ]);
  });
});

describe("a pool that reads a rating keeps its share", () => {
  const shielded = (pool: object) =>
    new World({
      mage: wielder({
        magicRating: 20,
        powers: [
          power("arcane-ascension", 1),
          homebrew("ward", {
            reach: "self",
            effects: [{ kind: "pool", points: "2 * magicRating", ...pool }],
          }),
        ],
      }),
      foe: { powers: [homebrew("probe", { group: "telepathy", energy: "20" })] },
    });
  const left = (world: World) => poolsOf(world.get("mage"))[0].points;

  test("when it comes just with a power", () => {
    const world = shielded({ layer: "barrier", passive: true });
    world.harm("mage", 20);
    world.use("mage", "arcane-ascension");
    expect(left(world)).toBe(40);
    world.harm("mage", 20);
    powerDown(world, "arcane-ascension");
    expect(left(world)).toBe(10);
  });

  test("against telepathy", () => {
    const world = shielded({ layer: "mental" });
    for (const item of ["ward", "arcane-ascension"]) world.use("mage", item);
    world.use("foe", "probe", { targets: ["mage"] });
    expect(left(world)).toBe(80 - 20);
  });
});

describe("a charge", () => {
  const blast = { kind: "damage", amount: "10" };
  const charger = (effects: object[], more = {}, foe: Sketch = {}) =>
    new World({
      mage: { kiRating: 50, powers: [homebrew("blast", { energy: "2", effects, ...more })] },
      foe,
    });
  const charge = (world: World) => world.play({ type: "charge", actor: "mage", item: "blast" });

  test("that was lost cannot be undone to win its energy back", () => {
    const world = charger([blast]);
    const card = charge(world);
    world.harm("mage", 6);
    expect(refusal(() => card.undo())).toBe("spentSince");
  });

  test("adds nothing to its user's backlash, and is reflected whole", () => {
    const reflector = { powers: [power("deflection", 12, { taken: { reflect: 1 } })] };
    const backlash = { kind: "group", effects: [{ ...blast, to: "user" }] };
    const hits = [charger([blast, backlash]), charger([blast], { attack: "touch" }, reflector)].map(
      (world) => {
        charge(world);
        const card = world.use("mage", "blast", { targets: ["foe"] }, { d20: 15 });
        if (card.row("foe").question) card.answer(0, { d20: 15 });
        return card.hits.map(({ amount }) => amount);
      },
    );
    expect(hits).toEqual([[20, 10], [20]]);
  });

  test("is not taken by a power whose damage comes only later", () => {
    expect(refusal(() => charge(charger([{ kind: "zone", effects: [{ ...blast, headline: true }] }])))).toBe(
      "cannotCharge",
    );
  });

  test("can be dispelled by its power's descriptor", () => {
    const dispel = homebrew("dispel", {
      effects: [{ kind: "negate", what: "running", name: "psi", bonus: "30" }],
    });
    const world = charger([blast], { descriptor: "psi" }, { powers: [dispel] });
    charge(world);
    world.use("foe", "dispel", { targets: ["mage"] });
    expect(world.running("mage")).toEqual([]);
  });
});

test("a hidden or secret fighter counts, and on the hostile side", () => {
  const world = new World({
    mage: { kiRating: 1000, at: [0, 0] },
    foe: { kiRating: 1000, at: [1, 0], side: -1 },
    lurker: { kiRating: 500, at: [2, 0], side: -2, hidden: true },
  });
  const targets = ["mage", "foe", "lurker"];
  world.play({ type: "gains", targets, from: 0, rounds: 1 });
  expect(targets.map((who) => world.counters(who).kiRating)).toEqual([1045, 1030, 530]);
});

test("a trigger reads the rating as it is when the trigger comes", () => {
  const effects = [{ kind: "trigger", on: "round", effects: [{ kind: "resource", amount: "-kiRating" }] }];
  const powers = [power("power-down", 1), homebrew("burn", { reach: "self", effects })];
  const world = new World({ mage: { kiRating: 20, powers } });
  for (const item of ["burn", "power-down"]) world.use("mage", item);
  world.skip(6);
  expect(world.counters("mage").health).toBe(100 - 10);
});
