import { describe, expect, test } from "@jest/globals";
import { hasUrge, isCorrupted, storedIn } from "../../../module/rules/mechanics/energy/converters.ts";
import type { EnergySource } from "../../../module/rules/model/gear/energy-source.ts";
import { Bench, box, converter, DAY, device, zap } from "../gear/kit.ts";
import { spot, type Sketch } from "../world.ts";

const altar = (energy: number, b: Sketch = {}, gear = [converter()]) =>
  new Bench(gear, { wealth: 25, powers: [zap({ energy: `${energy}`, specialEffect: "arcane" })] }, b);
const stored = (world: Bench) => storedIn(world.item("dagger"), world.time);
const from = (kind: EnergySource["kind"], forced = false): EnergySource => ({ kind, donor: "b", forced });

describe("a willing donor", () => {
  test("gives 2 Health a point, and only after agreeing", () => {
    const world = altar(3);
    const card = world.fire("zap", from("donorHealth"));
    expect(world.counters("b").health).toBe(100);
    card.answer("give");
    expect([world.counters("a").health, world.counters("b").health]).toEqual([100, 94]);
    expect(world.fire("zap", from("donorHealth")).answer("refuse").notes).toContain("fizzles");
    expect(world.counters("b").health).toBe(94);
  });

  test.each([
    [4, 1, 0],
    [5, 2, 3],
    [1, 1, 3],
  ])("%i energy takes %i hit points and leaves %i stored", (energy, points, left) => {
    const world = altar(energy);
    world.fire("zap", from("donorLife")).answer("give");
    expect([world.counters("b").hitPoints, stored(world)]).toEqual([10 - points, left]);
  });

  test("must be another, within reach, with enough to give", () => {
    const world = altar(4).set("b", { health: 7, hitPoints: 1 });
    world.refuses("noDonor", () => world.fire("zap", "donorHealth"));
    world.refuses("ownDonor", () => world.fire("zap", { kind: "donorLife", donor: "a" }));
    world.refuses("outOfReach", () => world.fire("zap", { kind: "donorLife", donor: "far" }));
    world.refuses("donorSpent", () => world.fire("zap", from("donorHealth")));
    world.refuses("donorSpent", () => world.fire("zap", from("donorLife")));
  });
});

describe("a converter", () => {
  const fill = (world: Bench, amount: string) => world.handle("draw", "dagger", { targets: ["b"], amount });

  test("holds up to its capacity, and loses 4 a day whether or not it is used", () => {
    const world = altar(1);
    fill(world, "10").answer("give");
    expect(world.counters("b").health).toBe(80);
    world.refuses("noRoom", () => fill(world, "1"));
    world.skip(DAY - 1);
    world.fire("zap", "stored");
    const after = (seconds: number) => (world.skip(seconds), stored(world));
    expect([after(0), after(1), after(DAY), after(DAY)]).toEqual([9, 5, 1, 0]);
    world.refuses("tooLittleStored", () => world.fire("zap", "stored"));
  });

  test("an undo never leaves it holding more than its capacity", () => {
    const world = altar(4, {}, [converter({ stored: 10, since: 0 })]);
    const used = world.fire("zap", "stored");
    fill(world, "4").answer("give");
    used.undo();
    expect(stored(world)).toBe(10);
  });

  test("a gift that has been spent cannot be taken back", () => {
    const world = altar(4);
    const gift = fill(world, "4").answer("give");
    world.fire("zap", "stored");
    world.refuses("spentSince", () => gift.undo());
  });

  test.each(["detonate", "damage"] as const)(
    "bursts for 1d4 d4s within 5 feet, with Fortitude DC 12 for half: %s",
    (op) => {
      const world = altar(1, { fortitude: 1 }, [converter({ stored: 5, since: 0 })]);
      world.handle(op, "dagger", { amount: "11" }, { burstDice: 3, burst: 4, d20: 11 });
      expect(["a", "b", "far"].map((who) => world.counters(who).health)).toEqual([88, 94, 100]);
      world.refuses("broken", () => world.fire("zap", from("donorHealth")));
    },
  );

  test("with DR 6 and 5 hit points, it outlasts a hit of 10", () => {
    const world = altar(1, {}, [converter({ stored: 5, since: 0 })]);
    world.handle("damage", "dagger", { amount: "10" });
    expect([world.item("dagger").damage, stored(world)]).toEqual([4, 5]);
  });
});

describe("an unwilling donor", () => {
  test.each([
    [14, 92],
    [16, 100],
  ])("pits Will, here %i, against a power check of 10 + 3 ranks + level II", (will, health) => {
    const world = altar(4);
    expect(world.fire("zap", from("donorHealth", true), { will }).roll("force").total).toBe(15);
    expect(world.counters("b").health).toBe(health);
  });

  test.each([
    ["familiar", true],
    ["mammal", false],
  ] as const)("with a %s mind corrupts one who persists: %s", (mind, corrupts) => {
    const world = altar(4, { mind });
    const drain = () => (world.fire("zap", from("donorHealth", true)), isCorrupted(world.get("a")));
    expect([drain(), drain(), drain()]).toEqual([false, false, corrupts]);
  });

  test("each killing calls for a Will save, at DC 10 + 1 for each victim", () => {
    const world = altar(40);
    world.walk("far", 1, 2);
    const kill = (donor: string) =>
      world.fire("zap", { kind: "donorLife", donor, forced: true }, { urge: 11 }).roll("urge").dc;
    expect([kill("b"), world.has("b", "dead"), hasUrge(world.get("a"))]).toEqual([11, true, false]);
    expect([kill("far"), hasUrge(world.get("a"))]).toEqual([12, true]);
  });

  test("the urge takes Will DC 15 to use another source, unless no sacrifice could serve", () => {
    const machine = { specialEffect: "mechanical" } as const;
    const world = altar(40, {}, [converter(), device(machine), box(machine)]);
    world.fire("zap", from("donorLife", true), { urge: 2 });
    expect(world.fire("zap", "health", { urge: 14 }).notes).toContain("fizzles");
    world.fire("zap", "health", { urge: 15 });
    expect(world.counters("a").health).toBe(60);
    expect(world.fire("gunzap", "charge", { urge: 2 }).notes).toContain("used");
  });
});

describe("sorcery", () => {
  test("an item gives 1 energy for 4 hit points, for good, until it is destroyed", () => {
    const world = altar(2, {}, [device({ hitPoints: 16 })]);
    expect(world.fire("zap", "item").note("drainsItem")).toMatchObject({ points: 8 });
    world.refuses("notWithThat", () => world.handle("repair", "gun"));
    world.fire("zap", "item");
    world.refuses("tooLittleInItem", () => world.fire("zap", "item"));
    world.refuses("broken", () => world.fire("gunzap"));
  });

  test.each([
    [8, "used", 8, 8],
    [7, "fizzles", 10, 0],
  ])(
    "materials are at Purchase DC 18: with Wealth 10, a %i leaves the power %s",
    (face, note, wealth, drained) => {
      const world = altar(2, {}, [device({ hitPoints: 16 })]).set("a", { wealth: 10 });
      expect(world.fire("zap", "item", { wealth: face }).notes).toContain(note);
      expect([world.counters("a").wealth, world.item("gun").drained]).toEqual([wealth, drained]);
    },
  );

  test("a creature gives 1 for 4 Health, up to half, and then departs", () => {
    const world = altar(2, { health: 32 });
    const drain = () => world.fire("zap", from("creature")).answer("give");
    expect(drain().note("sorcery")).toEqual({ dc: 19 });
    expect(drain().notes).toContain("departs");
    expect(world.counters("b").health).toBe(16);
  });

  test("one's own summoned creature is not asked, and leaves the map when it departs", () => {
    const call = zap({
      id: "call",
      reach: "ranged",
      range: "30",
      shape: "spot",
      effects: [{ kind: "summon", points: "16" }],
    });
    const world = new Bench([], {
      wealth: 25,
      powers: [call, zap({ energy: "2", specialEffect: "arcane" })],
    });
    world.use("a", "call", { area: spot(1, 2) });
    const card = world.fire("zap", { kind: "creature", donor: world.constructs[0] });
    expect([card.notes.includes("used"), world.constructs]).toEqual([true, []]);
  });

  test("asked for more, it breaks free and gives nothing", () => {
    const world = altar(5, { health: 32 });
    expect(world.fire("zap", from("creature")).answer("give").notes).toEqual(
      expect.arrayContaining(["breaksFree", "fizzles"]),
    );
    expect(world.counters("b").health).toBe(32);
  });
});
