import { describe, expect, test } from "@jest/globals";
import { device, refused } from "../gear/kit.ts";
import { homebrew, power, refusal, spot, weapon, World, type Sketch } from "../world.ts";

const thing = (material: string, sketch: Sketch = {}, thickness = 1): Sketch =>
  ({ object: { material, thickness }, ...sketch }) as Sketch;
const lost = (world: World, who: string) => 100 - world.counters(who).health;
const flat = (amount: number, damageType = "bludgeoning") =>
  homebrew("ray", { attack: "normal", effects: [{ kind: "damage", amount: String(amount), damageType }] });
const act = (world: World, action: string, targets: string[], faces = {}) =>
  world.play({ type: "combatAction", actor: "a", action, targets }, faces);

describe("objects", () => {
  test.each([
    ["wood", "medium", 2, 5, 20],
    ["steel", "small", 1, 6, 30],
    ["manufactured", "huge", 1, 3, 10],
    ["manufactured", "fine", 1, 13, 1],
  ] as const)(
    "%s, %s and %i inches thick, has Defense %i and %i hit points",
    (material, size, inches, defense, points) => {
      const world = new World({ it: thing(material, { size }, inches) });
      expect([world.defense("it"), world.counters("it").health]).toEqual([defense, points]);
    },
  );

  test.each([
    ["acid", 19],
    ["fire", 7],
    ["cold", 1],
    ["poison", 0],
  ])("24 points of %s take %i off wood, whose hardness is 5", (type, taken) => {
    const world = new World({ a: { powers: [flat(24, type)] }, it: thing("wood", {}, 10) });
    world.use("a", "ray", { targets: ["it"] });
    expect(lost(world, "it")).toBe(taken);
  });

  test("a fist does nothing to one", () => {
    const world = new World({ a: { str: 18 }, it: thing("paper", {}, 50) });
    world.attack("a", "it");
    expect(lost(world, "it")).toBe(0);
  });

  test("one is thrown to its target's feet, if it is light enough", () => {
    const cast = (weight: number): Record<string, Sketch> => ({
      a: { at: [0, 0] },
      it: thing("manufactured", { at: [0, 1], size: "small", weight }),
      b: { at: [3, 0] },
    });
    const world = new World(cast(30));
    act(world, "throwObject", ["it", "b"], { attack: 18, damage: 5 });
    expect([lost(world, "b"), world.square("it")]).toEqual([5, [2, 0]]);
    expect(refusal(() => act(new World(cast(40)), "throwObject", ["it", "b"]))).toBe("tooHeavyToThrow");
  });

  test("Lift: an object is levitated 20 feet, with no save", () => {
    const world = new World({
      a: { at: [0, 0], powers: [power("lift", 1)] },
      it: thing("wood", { at: [1, 0] }),
    });
    world.use("a", "lift", { targets: ["it"], picks: { handling: "levitate" } }, { d20: 20 });
    expect(world.pieces.get("it")?.elevation).toBe(20);
  });
});

describe("doors", () => {
  const hall = (a: Sketch, material: "woodenDoor" | "steelDoor" = "woodenDoor") =>
    new World(
      { a: { at: [4, 5], ...a }, b: { at: [6, 5] } },
      {
        doors: { door: [5, 5, 5, 6, material] },
        walls: [
          [5, 0, 5, 5],
          [5, 6, 5, 20],
        ],
      },
    );

  test("15 points break a wooden door, and undo puts it back", () => {
    const world = hall({ powers: [flat(15)] });
    const shoot = () => world.use("a", "ray", { targets: ["b"] });
    expect(refusal(shoot)).toBe("behindWall");
    const broke = world.use("a", "ray", { targets: ["door"] });
    expect([broke.roll("attack").dc, world.counters("door").health]).toEqual([4, 0]);
    expect(refusal(shoot)).toBeUndefined();
    broke.undo();
    expect([world.counters("door").health, refusal(shoot)]).toEqual([10, "behindWall"]);
  });

  test("it is burst at DC 13, or 11 once half broken", () => {
    const world = hall({ powers: [flat(10)] });
    expect(act(world, "breakObject", ["door"], { d20: 11 }).roll().success).toBe(false);
    world.use("a", "ray", { targets: ["door"] });
    act(world, "breakObject", ["door"], { d20: 11 });
    expect(world.counters("door").health).toBe(0);
  });

  test.each([
    ["woodenDoor", 24],
    ["steelDoor", 0],
  ] as const)("Blast: 24 points on a %s deal %i beyond it", (material, dealt) => {
    const world = hall({ at: [0, 5], powers: [power("blast", 3)] }, material);
    const blast = world.use("a", "blast", { level: 2, area: spot(4, 5) }, { d6: [6, 6, 6, 3, 3], d20: 1 });
    expect(lost(world, "b")).toBe(dealt);
    expect(blast.card.rows.some(({ who }) => who === "b")).toBe(dealt > 0);
  });

  test("a grenade goes on past a door that it destroys", () => {
    const world = hall({ at: [2, 5], weapons: [weapon("fragmentation-grenade")] });
    world.attack(
      "a",
      "b",
      { item: "fragmentation-grenade", targets: [], area: spot(4, 5) },
      { d6: 6, d20: 1, scatter: 3 },
    );
    expect([world.counters("door").health, lost(world, "b")]).toEqual([0, 24]);
  });

  test("Digging: it does not pass a door, which is built", () => {
    const world = hall({ powers: [power("digging", 6)] });
    world.use("a", "digging", { area: spot(5, 5) });
    expect(world.square("a")).toEqual([4, 5]);
    world.use("a", "digging", { area: spot(5, 2) });
    expect(world.square("a")).toEqual([5, 2]);
  });

  test("Point: it burns through by dealing the barrier's hit points", () => {
    const world = hall({ at: [1, 5], powers: [power("point", 10)] });
    world.use("a", "point", { area: spot(4, 5) });
    world.direct(world.constructs[0], "Burn through", undefined, { d4: 3 });
    expect(world.counters("door").health).toBe(0);
  });

  test("Missile: a crash deals its damage to what it strikes", () => {
    const world = hall({ powers: [power("missile", 3), power("bolt", 3)] });
    world.use("a", "missile", { targets: ["b"], picks: { corners: 1 } }, { d100: 10, d6: 4 });
    expect([world.counters("door").health, lost(world, "b")]).toEqual([10 - (8 - 5), 0]);
  });
});

test("Missile: a target round a corner counts as invisible", () => {
  const world = new World(
    { a: { at: [0, 0], powers: [power("missile", 3), power("bolt", 3)] }, b: { at: [4, 0] } },
    { walls: [[2, 0, 2, 3]] },
  );
  const shot = world.use("a", "missile", { targets: ["b"], picks: { corners: 1 } }, { d100: 90 });
  expect(shot.roll("attack").missChance).toBe(50);
});

describe("barriers", () => {
  function walled(picks = {}) {
    const world = new World({
      a: { at: [0, 5], powers: [power("blast", 3)] },
      b: { at: [6, 5], powers: [power("barrier", 1)] },
    });
    world.use("b", "barrier", { area: spot(5, 5), picks });
    return world;
  }
  const blast = (world: World, d6: number) => world.use("a", "blast", { area: spot(4, 5) }, { d6, d20: 5 });

  test("Blast: a barrier that holds contains it", () => {
    const world = walled();
    blast(world, 2);
    expect([world.counters(world.constructs[0]).health, world.counters("b").health]).toEqual([1, 100 - 5]);
  });

  test("Barrier: one face gives +2 on the save once it has fallen, and undo restores both", () => {
    const world = walled();
    const before = world.state;
    const played = blast(world, 3);
    expect(played.roll("reflex").parts).toContainEqual(["part.barrier", 2]);
    expect([world.constructs, world.counters("b").health]).toEqual([[], 100 - 5 - 15]);
    played.undo();
    expect(world.state).toEqual(before);
  });

  test("those behind are hit even if the GM confirms the barrier's row later", () => {
    const world = walled();
    world.confirms = true;
    blast(world, 3).apply();
    expect(world.counters("b").health).toBe(100 - 5 - 15);
  });

  test.each([
    [30, 0],
    [87, 7],
  ])("Entanglement: Blocking takes 40 a square off %i, leaving %i", (amount, left) => {
    const web = power("entanglement", 10, { taken: { blocking: 1 } });
    const world = new World({
      a: { at: [0, 0], powers: [flat(amount)] },
      b: { at: [4, 0] },
      c: { at: [2, 3], powers: [web] },
    });
    world.use("c", "entanglement", {
      picks: { layout: "drawn" },
      area: { ...spot(1, 0), squares: [spot(1, 0), spot(2, 0)] },
    });
    world.use("a", "ray", { targets: ["b"], aimAt: "through" }, { attack: 15, d100: 100 });
    expect([lost(world, "b"), world.constructs.length]).toEqual([left, left ? 0 : 2]);
  });

  test("Push/Pull: Pinball deals 4d6 only against something solid", () => {
    const smash = (walls: [number, number, number, number][]) => {
      const world = new World(
        { a: { at: [0, 0], powers: [power("push-pull", 10, { taken: { pinball: 1 } })] }, b: { at: [2, 0] } },
        { walls },
      );
      world.use("a", "push-pull", { targets: ["b"], picks: { smash: 1 } });
      return [lost(world, "b"), world.has("b", "stunned")];
    };
    expect([smash([[4, 0, 4, 5]]), smash([])]).toEqual([
      [12, true],
      [0, false],
    ]);
  });

  test("Missile: Hanging, once lost, flies at whoever is in line", () => {
    const world = new World({
      a: { at: [0, 0], powers: [power("missile", 10, { taken: { hanging: 1 } }), power("bolt", 10)] },
      b: { at: [5, 0] },
    });
    world.use("a", "missile", { picks: { flight: "hangs" } });
    world.direct("a", "Lose hold", undefined, { d8: 1 });
    expect(lost(world, "b")).toBe(4 * 3);
  });

  test.each([
    [15, "glass", 6, 0],
    [1, "wood", 0, 10],
  ])(
    "Propel: on a roll of %i, the %s object flies, deals %i and has %i left",
    (attack, material, dealt, left) => {
      const world = new World({
        a: { at: [0, 0], powers: [power("propel", 6)] },
        it: thing(material, { at: [1, 0] }),
        b: { at: [4, 0] },
      });
      world.use("a", "propel", { targets: ["b"], picks: { heft: "medium" } }, { attack }).answer(0);
      expect([lost(world, "b"), world.square("it"), world.counters("it").health]).toEqual([
        dealt,
        [3, 0],
        left,
      ]);
    },
  );
});

describe("attacks on gear", () => {
  const armed = (attack = flat(4)) =>
    new World({
      a: { powers: [attack] },
      b: { dex: 14, gear: [device({ dr: 1, specialEffect: "mechanical", size: "small" })] },
    });
  const gun = (world: World) => world.get("b").gear?.[0];

  test("Reliability and breakage: a Small item has Defense 6 + 5 + Dex, and saves at DC 12 or jams", () => {
    const world = armed();
    const shot = world.use("a", "ray", { targets: ["b"], aimItem: " GUN" }, { attack: 15, break: 11 });
    expect([shot.roll("attack").dc, shot.roll("break").dc, lost(world, "b")]).toEqual([13, 12, 0]);
    expect(gun(world)).toMatchObject({ damage: 3, jammed: true });
    shot.undo();
    expect(gun(world)).toMatchObject({ damage: 0, jammed: false });
    refused(world, "notInView", () => world.use("a", "ray", { targets: ["b"], aimItem: "hat" }));
  });

  test("Technomancy: an item gets no save against it, and a broken device takes its power away", () => {
    const ray = { ...flat(6), save: "reflex" as const };
    const world = new World({
      a: { gear: [device({ id: "rod", specialEffect: "technomancy", grafted: true, powers: [ray] })] },
      b: { gear: [device()] },
    });
    const shot = world.use("a", "rodray", { targets: ["b"], aimItem: "gun" }, { d20: 19 });
    expect([shot.rollsOf("reflex"), refusal(() => world.use("b", "gunzap"))]).toEqual([[], "broken"]);
  });
});
