import { describe, expect, test } from "@jest/globals";
import { DEFAULT_GEAR, findGear, type Gear } from "../../../module/rules/model/gear/gear.ts";
import { holdingsOf } from "../../../module/rules/model/gear/holdings.ts";
import { box, device, engine, refused } from "../gear/kit.ts";
import { levels, power, refusal, weapon, World, type Sketch } from "../world.ts";

const item = (id: string, changes: Partial<Gear> = {}): Gear => ({
  ...DEFAULT_GEAR,
  id,
  name: id,
  img: "",
  type: "weapon",
  ...changes,
});
const armed = (...ids: string[]): Sketch => ({
  weapons: ids.map((id) => weapon(id)),
  gear: ids.map((id) => item(id)),
});
const gear = (world: World, who: string, id: string) => findGear(world.get(who), id);
const names = (world: World, who: string) => world.get(who).gear?.map(({ name }) => name);
const evolved = (slug: string, id: string) => power(slug, 10, { taken: { [id]: 1 } });
const act = (world: World, action: string, options = {}, faces = {}) =>
  world.play({ type: "combatAction", actor: "a", action, targets: ["b"], options }, faces);
const WINS = { disarm: 19, disarmResisted: 2, attack: 19 };

describe("powers that touch gear", () => {
  test("Armor: Fusion holds an item, recharges it for 10, and drops it in need of repair", () => {
    const world = new World({
      a: { skills: { craft: 5 }, powers: [evolved("armor", "fusion")], gear: [device(), box({ count: 1 })] },
    });
    world.use("a", "armor");
    world.direct("a", "Fuse an item");
    expect(holdingsOf(world.get("a"))).toEqual([]);
    const { health } = world.counters("a");
    world.direct("a", "Recharge a fused weapon");
    expect([gear(world, "a", "box")?.count, world.counters("a").health]).toEqual([6, health - 10]);
    world.play({ type: "set", targets: ["a"], setting: { op: "end", mark: world.running("a")[0].id } });
    expect(gear(world, "a", "gun")).toMatchObject({ dropped: true, jammed: true });
  });

  test("Assimilate: a machine runs on its host, gains a charge for 2, and needs repair once out", () => {
    const machine = device({ specialEffect: "mechanical", size: "small", joined: "" });
    const world = new World({ a: { powers: [power("assimilate", 6)], gear: [machine, box({ count: 0 })] } });
    refused(world, "noSuitableItem", () => world.use("a", "assimilate", { level: 2 }));
    world.use("a", "assimilate");
    world.use("a", "gunzap", { source: { kind: "health" } });
    world.direct("a", "Charge a weapon");
    expect([world.counters("a").health, gear(world, "a", "box")?.count]).toEqual([100 - 12 - 4 - 2, 1]);
    world.use("a", "assimilate", { picks: { step: "sheds" } });
    expect(gear(world, "a", "gun")).toMatchObject({ grafted: false, jammed: true });
  });

  test.each([
    [10, [], -2],
    [14, [], 0],
    [10, [evolved("assimilate", "roomy")], -1],
  ])("Grafts: three of them with Con %i", (con, powers, penalty) => {
    const world = new World({
      a: { con, powers, gear: ["x", "y", "z"].map((id) => device({ id, grafted: true })) },
    });
    expect(world.check("a", "str").roll().modifier).toBe(penalty);
  });

  test("Energize: each point is a charge, a round or a minute, in the item that is picked", () => {
    const world = new World({
      a: {
        powers: [power("energize", 1)],
        gear: [
          box({ count: 0, joined: "" }),
          engine({ size: "tiny", fuel: 0, since: null }),
          engine({ id: "big" }),
        ],
      },
    });
    const asked = world.use("a", "energize");
    expect(asked.row("a").question?.offers).toEqual(["=box", "=motor"]);
    asked.answer(0);
    const fuelled = world.use("a", "energize").answer(1);
    expect([gear(world, "a", "box")?.count, gear(world, "a", "motor")?.fuel]).toEqual([4, 240]);
    fuelled.undo();
    expect(gear(world, "a", "motor")?.fuel).toBe(0);
  });

  test("Energize: Liquid Power Gel runs an engine for a minute a litre", () => {
    const world = new World({
      a: { powers: [evolved("energize", "gel")], gear: [engine({ size: "huge", fuel: 0, since: null })] },
    });
    world.use("a", "energize", { picks: { safe: "fuel", poured: 5 } });
    expect(gear(world, "a", "motor")?.fuel).toBe(300);
  });

  test("Enhancement: Enhanced Ammo adds 1d4 to another's loaded rounds alone", () => {
    const world = new World({
      a: { powers: [evolved("enhancement", "enhancedAmmo")] },
      b: { weapons: [weapon("revolver"), weapon("club")], gear: [item("revolver", { spent: 5 })] },
      c: {},
    });
    world.use("a", "enhancement", { targets: ["b"], picks: { vessel: "ammo" } }, { d4: 3 });
    world.skip(7000);
    expect(world.counters("a").health).toBe(100 - 6);
    const hit = (id: string) => world.attack("b", "c", { item: id }, { attack: 15, d6: 2 }).hits[0].amount;
    expect([hit("club"), hit("revolver"), world.running("b")]).toEqual([2, 4 + 3, []]);
  });

  test("Metamorphose Self: Affects Belongings leaves nothing to disarm", () => {
    const forms = [{ name: "Wolf", traits: [] }];
    const shift = power("metamorphose-self", 10, { taken: { belongings: 1 }, forms });
    const world = new World({
      a: {},
      b: {
        ...armed("club"),
        skills: { disguise: 10, knowledge: 10, treatInjury: 10 },
        powers: [shift, power("alter-object", 1), power("alter-self", 10)],
      },
    });
    world.use("b", "metamorphose-self", {}, { d20: 20 });
    expect(refusal(() => act(world, "disarm"))).toBe("holdsNoWeapon");
  });

  test.each([
    [10, false],
    [9, true],
  ])(
    "Propel: Snatch/Fetch brings the item, and a Reflex save of %i has it dropped: %s",
    (reflex, dropped) => {
      const world = new World({ a: { powers: [evolved("propel", "snatch")] }, b: armed("knife") });
      world.use("a", "propel", { targets: ["b"], picks: { method: "fetch" } }, { reflex });
      expect([names(world, "b"), world.get("a").gear]).toMatchObject([[], [{ name: "knife", dropped }]]);
    },
  );
});

describe("disarming", () => {
  test("Disarmed: the attacker picks what, and a dropped device is useless until picked up", () => {
    const world = new World({
      a: armed("club"),
      b: { weapons: [weapon("knife")], gear: [item("knife"), device({ joined: "" })] },
    });
    act(world, "disarm", { item: "Gun" }, WINS);
    expect([gear(world, "b", "knife")?.dropped, refusal(() => world.use("b", "gunzap"))]).toEqual([
      false,
      "dropped",
    ]);
    world.play({ type: "gear", actor: "b", op: "pickUp", item: "gun" });
    expect(refusal(() => world.use("b", "gunzap"))).toBeUndefined();
  });

  test("Disarmed: a free hand grabs the item, then or later", () => {
    const world = new World({ a: armed("club"), b: armed("knife") });
    act(world, "disarm", { grabs: true }, WINS).undo();
    expect(names(world, "b")).toEqual(["knife"]);
    world.impose("b", "disarmed");
    act(world, "grabDropped");
    expect(world.get("a").gear?.at(-1)).toMatchObject({ name: "knife", dropped: false });
  });

  test("a friend's aid adds 2 to the opposed roll", () => {
    const world = new World({ a: armed("club"), c: {}, b: { ...armed("club"), powerLevel: 1 } });
    world.play(
      { type: "combatAction", actor: "c", action: "aidAnother", targets: ["a", "b"] },
      { attack: 15 },
    );
    expect(act(world, "disarm").roll("disarm").modifier).toBe(2);
  });

  test("Blade: it parries a disarm with its ranks, and dissipates if it loses", () => {
    const world = new World({ a: armed("club"), b: { powers: [power("blade", 3)] } });
    world.use("b", "blade");
    expect(act(world, "disarm", {}, WINS).roll("disarmResisted").parts).toContainEqual(["part.ranks", 3]);
    expect(world.running("b")).toEqual([]);
  });
});

describe("a Blade", () => {
  function strike(terms: object, changes = {}, faces = {}, b: Sketch = { at: [1, 0] }) {
    const world = new World({
      a: { at: [0, 0], classes: [levels("strong", 6)], powers: [power("blade", 10, changes)] },
      b,
    });
    world.use("a", "blade");
    const { mark, index } = world.actions("a").find(({ trigger }) => trigger.name === "Strike")!;
    return {
      world,
      played: world.play({ type: "direct", actor: "a", mark, index, targets: ["b"], ...terms }, faces),
    };
  }

  test("charges at +2, and makes a full attack's second blow at -5", () => {
    const charged = strike({ mode: "charge" }, {}, {}, { at: [4, 0] });
    expect([charged.played.roll("attack").modifier, charged.world.square("a")]).toEqual([12, [3, 0]]);
    expect(
      strike({ mode: "full" })
        .played.rollsOf("attack")
        .map(({ modifier }) => modifier),
    ).toEqual([10, 5]);
  });

  test("Blade: Knockdown follows a called shot at the legs", () => {
    const { world, played } = strike({ aimAt: "legs" }, { taken: { knockdown: 1 } });
    expect([played.roll("attack").dc, world.conditions("b")]).toEqual([14, ["prone"]]);
  });

  test.each([
    ["legs", "hindered"],
    ["arm", "restricted"],
  ])(
    "Blade: Sharpness or Crushing at the %s calls for Fortitude against ranks + level",
    (aimAt, condition) => {
      const { world, played } = strike({ aimAt }, { taken: { keen: 1, sharp: 1 } });
      expect([played.roll("fortitude").dc, world.conditions("b")]).toEqual([14, [condition]]);
    },
  );
});
