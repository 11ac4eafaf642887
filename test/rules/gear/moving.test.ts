import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { checkMayPlay } from "../../../module/rules/cards/rights.ts";
import { sum } from "../../../module/rules/core/parts.ts";
import type { Gear, Loot } from "../../../module/rules/model/gear/gear.ts";
import { lootHolder } from "../../../module/rules/model/gear/loot.ts";
import type { TakeIntent } from "../../../module/rules/procedures/gear/taking.ts";
import { type Faces, refusal } from "../world.ts";
import { armor, Bench, box, device, engine, equipment } from "./kit.ts";

/** `far` becomes a chest or the like, 50 feet from `a`. */
class Hoard extends Bench {
  constructor(gear: Gear[], loot: Partial<Loot> = {}, own: Gear[] = []) {
    super(own, { wealth: 5 });
    const chest = lootHolder(
      { kind: "chest", locked: false, ...loot },
      { id: "far", name: "far", gear, now: [0, 0] },
    );
    this.characters.set("far", chest);
  }

  take(item?: string, terms: Partial<TakeIntent> = {}, faces: Faces = {}) {
    return this.play({ type: "take", actor: "a", targets: ["far"], item, ...terms }, faces);
  }
}

const counts = (world: Bench, who: string) => world.get(who).gear?.map(({ count }) => count);

describe("stacks", () => {
  test("are split, handed over in part and joined to their like, and each step is undone", () => {
    const world = new Bench([equipment({ count: 10 })]);
    const before = world.state;
    const cards = [3, 2].map((count) => world.handle("hand", "rope", { targets: ["b"], count }));
    cards.push(world.handle("split", "rope", { count: 1 }));
    expect([counts(world, "a"), counts(world, "b")]).toEqual([[4, 1], [5]]);
    for (const card of cards.toReversed()) card.undo();
    expect(world.state).toEqual(before);
  });

  test("that read differently stay apart", () => {
    const world = new Hoard([equipment({ description: "Frayed" })], {}, [equipment()]);
    world.take("rope");
    expect(counts(world, "a")).toEqual([1, 1]);
  });

  test.each([
    [11, "notThatMany"],
    [0, "tooLow"],
    [1.5, "notANumber"],
  ])("%d of 10 are refused", (count, cause) => {
    const world = new Hoard([equipment({ count: 10 })]);
    world.refuses(cause, () => world.take("rope", { count }));
  });
});

describe("taking", () => {
  test("the second to reach for a thing is refused", () => {
    const world = new Hoard([armor()]);
    world.take("vest");
    world.refuses("noLongerThere", () => world.take("vest", { actor: "b" }));
    world.refuses("nothingLeft", () => world.take(undefined, { actor: "b" }));
  });

  test("everything keeps its links and its state", () => {
    const world = new Hoard([
      device({ damage: 2 }),
      engine({ since: null, fuel: 60 }),
      box({ count: 4 }),
      device({ id: "eye", grafted: true }),
    ]);
    const before = world.state;
    const card = world.take();
    const [gun, motor, cells] = world.get("a").gear!;
    expect([gun.joined, gun.damage, motor.fuel, motor.location, cells.joined, cells.count]).toEqual([
      motor.id,
      2,
      60,
      "",
      gun.id,
      4,
    ]);
    expect(world.get("far").gear).toMatchObject([{ id: "eye", joined: "" }]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test("only the fallen can be searched, by a player who owns just the searcher", () => {
    const world = new Bench([], {}, { gear: [armor({ worn: true })] });
    const intent = { type: "take", actor: "a", targets: ["b"], item: "vest" } as const;
    expect(refusal(() => checkMayPlay(intent, { gm: false, owns: (who) => who === "a" }))).toBeUndefined();
    world.refuses("notFallen", () => world.play(intent));
    world.play({ type: "set", targets: ["b"], setting: { op: "add", condition: "unconscious" } });
    world.play(intent);
    expect(world.get("a").gear).toMatchObject([{ name: "vest", worn: false }]);
  });

  test("distance counts only in combat, and a lock always, unless the GM overrules", () => {
    const world = new Hoard([armor(), equipment()]);
    world.take("vest");
    world.fight("a", "b").refuses("outOfReach", () => world.take("rope"));
    const locked = new Hoard([armor()], { locked: true });
    locked.refuses("lootLocked", () => locked.take("vest"));
    locked.take("vest", { overrule: true });
    expect(locked.get("far").gear).toEqual([]);
  });

  test("undo waits until the item has come back", () => {
    const world = new Hoard([armor()]);
    const before = world.state;
    const taken = world.take("vest");
    const passed = world.handle("hand", world.get("a").gear![0].id, { targets: ["b"] });
    world.refuses("movedOn", () => taken.undo());
    passed.undo();
    taken.undo();
    expect(world.state).toEqual(before);
  });

  test("with no GM, two requests wait, and only one of them can be granted", () => {
    const world = new Hoard([armor()]);
    world.mayWrite = (who) => who !== "far";
    const [first, second] = ["a", "b"].map((actor) => world.take("vest", { actor }));
    expect(world.get("far").gear).toHaveLength(1);
    world.mayWrite = () => true;
    world.command(second, { do: "apply" });
    world.refuses("noLongerThere", () => world.command(first, { do: "apply" }));
    expect(["a", "b", "far"].map((who) => world.get(who).gear?.length)).toEqual([0, 1, 0]);
  });

  test("no run of moves and undos changes how much there is", () => {
    const step = fc.tuple(
      fc.constantFrom("take", "all", "hand", "split", "undo", "undo"),
      fc.nat(50),
      fc.nat(50),
      fc.integer({ min: 1, max: 6 }),
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
        const world = new Hoard([equipment({ count: 12 }), box({ count: 6 }), device()]);
        for (const [op, x, y, count] of steps) {
          const actor = x % 2 ? "a" : "b";
          const held = world.get(op === "take" ? "far" : actor).gear!;
          const item = held[y % held.length]?.id ?? "none";
          refusal(() => {
            if (op === "undo") world.log[y % world.log.length]?.undo();
            else if (op === "take" || op === "all")
              world.take(op === "all" ? undefined : item, { actor, count });
            else world.play({ type: "gear", op, actor, item, count, targets: [["a", "b", "far"][x % 3]] });
          });
          const all = ["a", "b", "far"].flatMap((who) => world.get(who).gear!);
          const amount = (type: string) =>
            sum(all.filter((gear) => gear.type === type).map(({ count }) => (type === "device" ? 1 : count)));
          expect(["equipment", "charge", "device"].map(amount)).toEqual([12, 6, 1]);
        }
      }),
      { seed: 16, numRuns: 150 },
    );
  });
});

describe("shops and selling", () => {
  test("a shop parts with one piece for a Wealth check, and with none for a failed one", () => {
    const world = new Hoard([equipment({ price: 12, count: 3 })], { kind: "shop" });
    world.take("rope", {}, { wealth: 6 });
    expect(counts(world, "a")).toEqual([]);
    world.take("rope", { count: 3 }, { wealth: 7 });
    expect([counts(world, "a"), counts(world, "far"), world.counters("a").wealth]).toEqual([[1], [2], 4]);
    world.refuses("oneAtATime", () => world.take());
  });

  test.each([
    [8, false, 0],
    [9, false, 1],
    [17, false, 1],
    [18, false, 2],
    [18, true, 1],
  ])("at Wealth 5, a thing of DC %i (black market: %s) gains %i", (price, illegal, gain) => {
    const world = new Bench([armor({ price, worn: true })], { wealth: 5 });
    const before = world.state;
    const card = world.handle("sell", "vest", { illegal });
    expect([world.counters("a").wealth, world.get("a").gear]).toEqual([5 + gain, []]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test("a sale value of 15 gains 1 however rich the seller, and one 16 over their Wealth gains 2d6 more", () => {
    const rich = new Bench([armor({ price: 18 })], { wealth: 30 });
    rich.handle("sell", "vest");
    expect(rich.counters("a").wealth).toBe(31);
    const poor = new Bench([armor({ price: 24 })], { wealth: 5 });
    expect(poor.handle("sell", "vest").card.rows[0].lines).toContainEqual(
      expect.objectContaining({ formula: "2d6+1" }),
    );
  });

  test("a shop gets what it buys, but not the charges that were in it", () => {
    const world = new Hoard([], { kind: "shop" }, [device(), box()]);
    world.refuses("sellInstead", () => world.handle("hand", "gun", { targets: ["far"] }));
    world.handle("sell", "gun", { targets: ["far"] });
    expect([world.get("a").gear, world.get("far").gear]).toMatchObject([
      [{ id: "box", joined: "" }],
      [{ name: "gun" }],
    ]);
  });

  test("nothing damaged is sold, nor part of a box", () => {
    const world = new Bench([device({ damage: 1 }), box({ count: 5 })]);
    world.refuses("notSound", () => world.handle("sell", "gun"));
    world.refuses("notAFullLot", () => world.handle("sell", "box"));
  });

  test("a sale cannot be taken back once its gain is spent", () => {
    const world = new Bench([armor({ price: 9 })], { wealth: 0 });
    const card = world.handle("sell", "vest");
    world.set("a", { wealth: 0 }).refuses("movedOn", () => card.undo());
  });
});
