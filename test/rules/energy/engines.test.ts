import { describe, expect, test } from "@jest/globals";
import { fuelLeft } from "../../../module/rules/mechanics/gear/engines.ts";
import { Bench, box, device, engine, glow, HOUR, zap } from "../gear/kit.ts";

const fuel = (world: Bench) => fuelLeft(world.item("motor"), world.time);

describe("engines", () => {
  test("a round's output is shared among devices, and what is left is lost", () => {
    const world = new Bench([engine({ rating: 8 }), device(), device({ id: "rod" })]).fight("a", "b");
    world.rounds(2);
    world.fire("gunzap");
    world.fire("rodzap");
    world.refuses("overdrawn", () => world.fire("gunzap"));
    world.turn();
    world.refuses("overdrawn", () => world.fire("rodzap"));
    world.turn();
    expect(world.fire("gunzap").notes).toContain("paid.engine");
    world.rounds(1);
    expect([world.counters("a").health, fuel(world)]).toEqual([100, HOUR - 24]);
  });

  test("a lower level draws less, and an undo frees the output", () => {
    const world = new Bench([engine(), device()]).fight("a");
    const low = () => world.use("a", "gunzap", { level: 1 });
    low();
    const second = low();
    world.refuses("overdrawn", low);
    second.undo();
    expect(low().note("paid.engine")?.energy).toBe(2);
  });

  test("fuel burns only while it runs, and it stalls when that is gone", () => {
    const world = new Bench([engine({ since: null }), device()], { wealth: 10 });
    world.skip(HOUR);
    world.refuses("engineOff", () => world.fire("gunzap", "engine"));
    world.handle("start", "motor");
    world.skip(600);
    world.handle("stop", "motor");
    world.skip(HOUR);
    expect(fuel(world)).toBe(3000);
    world.handle("start", "motor");
    world.skip(HOUR);
    world.refuses("noFuel", () => world.fire("gunzap", "engine"));
    world.handle("refuel", "motor");
    expect(fuel(world)).toBe(HOUR);
  });

  test("a dry one does not start", () => {
    const world = new Bench([engine({ since: null, fuel: 0 })]);
    world.refuses("noFuel", () => world.handle("start", "motor"));
  });

  test("three rounds of fuel give three rounds of energy, in and out of combat", () => {
    const world = new Bench([engine({ fuel: 18 }), device()]);
    world.fire("gunzap");
    world.fire("gunzap");
    world.fight("a").fire("gunzap");
    world.rounds(1);
    world.refuses("noFuel", () => world.fire("gunzap"));
  });

  test("it must be connected, and worn unless it is too big", () => {
    const world = new Bench([
      engine({ location: "" }),
      engine({ id: "big", size: "huge", location: "" }),
      device({ joined: "" }),
    ]);
    const from = (item: string) => () => world.fire("gunzap", { kind: "engine", item });
    world.refuses("notConnected", from("motor"));
    world.handle("connect", "gun", { to: "motor" });
    world.refuses("notWorn", from("motor"));
    world.handle("connect", "gun", { to: "big" });
    expect(world.fire("gunzap", "engine").notes).toContain("paid.engine");
  });

  test("upkeep comes out of each round's output, and lapses when the engine stops", () => {
    const world = new Bench([engine(), device({ powers: [zap(), glow()] })]).fight("a");
    world.fire("gunglow");
    world.rounds(2);
    world.refuses("overdrawn", () => world.fire("gunzap", "engine"));
    world.turn({}, 4);
    expect(world.defense("a")).toBe(12);
    world.handle("stop", "motor");
    world.rounds(1);
    expect([world.defense("a"), world.counters("a").health]).toEqual([10, 100]);
  });

  test("outside combat, upkeep still shares the output and burns no extra fuel", () => {
    const ids = ["one", "two", "three"];
    const world = new Bench([engine(), device({ powers: ids.map((id) => glow(id)) })]);
    for (const id of ids) world.fire(`gun${id}`);
    world.skip(18);
    const before = fuel(world);
    world.skip(30);
    expect([world.running("a").length, before - fuel(world)]).toEqual([2, 30]);
  });
});

describe("charges", () => {
  test("one pays for one use, once loaded, until the box is empty", () => {
    const world = new Bench([device(), box({ joined: "", count: 1 })]);
    world.refuses("notLoaded", () => world.fire("gunzap", "charge"));
    world.handle("load", "box", { to: "gun" });
    world.fire("gunzap");
    expect([world.item("box").count, world.counters("a").health]).toEqual([0, 100]);
    world.refuses("boxEmpty", () => world.fire("gunzap"));
  });

  test.each([
    [1, 2, "level.1", 8],
    [2, 1, "level.2", 6],
    [4, 1, "level.2", 6],
  ])("preset to %i and asked for %i, it gives %s and wastes %i of 10", (preset, level, used, energy) => {
    const world = new Bench([device(), box({ level: preset, energy: 10 })]);
    const card = world.use("a", "gunzap", { level, source: { kind: "charge" } });
    expect([card.note("used")?.level, card.note("wasted")]).toEqual([used, { energy }]);
  });

  test.each([
    ["weakCharge", { energy: 3 }],
    ["wrongCharge", { suits: "defense" }],
  ] as const)("%s is refused", (key, changes) => {
    const world = new Bench([device(), box(changes)]);
    world.refuses(key, () => world.fire("gunzap", "charge"));
  });

  test("effort cannot raise it", () => {
    const world = new Bench([device(), box()]);
    world.refuses("presetCharge", () => world.use("a", "gunzap", { effort: { fatigue: 1 } }));
  });

  test("what is incompatible cannot be loaded or connected", () => {
    const world = new Bench([
      device({ specialEffect: "mechanical", joined: "" }),
      box({ joined: "" }),
      engine(),
    ]);
    world.refuses("incompatible", () => world.handle("load", "box", { to: "gun" }));
    world.refuses("incompatible", () => world.handle("connect", "gun", { to: "motor" }));
  });

  test("a damaged one does 1d4 to the device and its wielder", () => {
    const world = new Bench([device({ hitPoints: 10 }), box()]);
    world.handle("damage", "gun", { amount: "1" }, { d4: 3, d20: 19 });
    expect([world.item("gun").damage, world.item("box").count, world.counters("a").health]).toEqual([
      4, 5, 97,
    ]);
  });

  test.each(["detonate", "damage"] as const)(
    "a box does 1d6 within 5 feet, with Reflex DC 12 for none: %s",
    (op) => {
      const world = new Bench([box()], {}, { reflex: 1 });
      world.handle(op, "box", { amount: "1" }, { d6: 5, d20: 11 });
      expect(["a", "b", "far"].map((who) => world.counters(who).health)).toEqual([95, 100, 100]);
      expect(world.item("box").count).toBe(0);
    },
  );
});
