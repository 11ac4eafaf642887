import { describe, expect, test } from "@jest/globals";
import { PLAIN_CREATURE, type Creature } from "../../../module/rules/model/creatures/creature.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { homebrew, power, refusal, weapon, World, type Sketch } from "../world.ts";

const evolved = (slug: string, ids: string[], changes = {}) =>
  power(slug, 10, { taken: Object.fromEntries(ids.map((id) => [id, 1])), ...changes });
const creature = (changes: Partial<Creature>): Sketch => ({ creature: { ...PLAIN_CREATURE, ...changes } });
const lost = (world: World, who = "b") => 100 - world.counters(who).health;
const ray = homebrew("ray", { attack: "normal", effects: [{ kind: "damage", amount: "12" }] });

describe("Armor", () => {
  function suited(form: string, weakPoint = "small") {
    const world = new World({
      a: { powers: [ray] },
      b: { powers: [power("armor", 4, { picked: { form } })] },
    });
    world.use("b", "armor", { picks: { weakPoint } });
    return world.set("b", { health: 100 });
  }
  const shoot = (world: World, terms = {}, faces = {}) =>
    world.use("a", "ray", { targets: ["b"], ...terms }, { attack: 19, ...faces });

  test.each([
    [14, 12],
    [13, 8],
  ])("Armor: with Notice %i against a Small weak point, a called shot deals %i of 12", (weakPoint, dealt) => {
    const world = suited("crafted");
    shoot(world, { aimAt: "weakPoint" }, { weakPoint });
    expect(lost(world)).toBe(dealt);
  });

  test("Armor: a called shot at the suit takes its full damage off it", () => {
    const world = suited("crafted");
    shoot(world, { aimAt: "armor" });
    expect([lost(world), world.running("b")[0].points]).toEqual([0, 30 - 12]);
  });

  test("Armor: a natural one gives -4 to Treat Injury, and is whole again in a day", () => {
    const world = suited("grown");
    expect(world.check("a", "treatInjury", { targets: ["b"] }).roll().modifier).toBe(-4);
    for (let shots = 0; shots < 3; shots += 1) shoot(world, { aimAt: "armor" });
    expect(world.running("b")[0].points ?? 0).toBe(0);
    world.skip(86_400);
    expect(world.running("b")[0].points).toBe(30);
  });

  test.each([
    [14, 6],
    [13, 5],
  ])("Armor: sleeping in a crafted one takes Fortitude 14, so %i leaves %i hit points", (fortitude, left) => {
    const world = suited("crafted").set("b", { hitPoints: 5 });
    world.rest("b", "night", {}, { fortitude });
    expect(world.counters("b").hitPoints).toBe(left);
  });
});

describe("air", () => {
  function isGassed(world: World, who: string) {
    const { name, system } = readSource("packs/hazards/tear-gas.yaml");
    const played = world.play({ type: "hazard", hazard: { name, ...system }, targets: [who] }, { d20: 1 });
    const gassed = world.has(who, "staggered");
    played.undo();
    return gassed;
  }

  test("Armor: Sealed Armor keeps gas out for Con + its modifier in minutes", () => {
    const world = new World({ a: { con: 12, powers: [evolved("armor", ["sealed"])] } });
    world.use("a", "armor");
    world.direct("a", "Seal");
    world.skip(12 * 60);
    expect(isGassed(world, "a")).toBe(false);
    world.skip(66);
    expect(isGassed(world, "a")).toBe(true);
  });

  test("Force Field: Enviro Field keeps gas out", () => {
    const field = evolved("force-field", ["enviro"]);
    const world = new World({ a: { powers: [field] } });
    expect(isGassed(world, "a")).toBe(true);
    world.use("a", "force-field", { picks: { filter: 1 } });
    expect(isGassed(world, "a")).toBe(false);
  });

  /** The checks to hold one's breath that some rounds bring. */
  const gasps = (world: World, rounds: number) => world.skip(6 * rounds, { d20: 20 })?.rolls.length ?? 0;

  test("Barrier: Sealed Barrier keeps gas out, and holds 3 minutes of air", () => {
    const world = new World({ a: { powers: [evolved("barrier", ["sealed", "bubble"])] } });
    world.use("a", "barrier", { picks: { build: "sphere", doublings: 3 } });
    expect([isGassed(world, "a"), gasps(world, 30 + 10), gasps(world, 1)]).toEqual([false, 0, 1]);
  });

  test.each([
    ["plain", {}, {}, true],
    ["Porous", { porous: 1 }, {}, false],
    ["Selectively Porous", { selectivelyPorous: 1 }, { breathing: 1 }, false],
  ])("Crystal Production: %s", (_, taken, picks, airtight) => {
    const world = new World({
      a: { at: [0, 0], powers: [power("crystal-production", 8, { taken })] },
      b: { at: [2, 0] },
    });
    world.use(
      "a",
      "crystal-production",
      { targets: ["b"], picks: { use: "casing", ...picks } },
      { d10: [9, 8] },
    );
    expect([world.has("b", "immobile"), isGassed(world, "b"), gasps(world, 41)]).toEqual([
      true,
      !airtight,
      Number(airtight),
    ]);
  });
});

describe("types of damage and of creature", () => {
  const ward = (only?: string) =>
    homebrew("ward", {
      reactive: true,
      effects: [{ kind: "modifier", passive: true, stat: "dr", amount: "6", only }],
    });

  test.each([
    ["Beam", undefined, 9],
    ["Beam", "fire", 9],
    ["Beam", "fire, cold", 6],
    ["Line", "cold", 9],
    ["Line", "fire, cold", 6],
  ])("%s: Additional Damage Type against DR 6 for %s deals %i of 12", (name, only, dealt) => {
    const slug = name.toLowerCase();
    const mixed = evolved(slug, ["secondType"], { picked: { element: "fire", secondElement: "cold" } });
    const world = new World({ a: { powers: [mixed] }, b: { powers: [ward(only)] } });
    world.use("a", slug, { targets: ["b"] }, { d4: 3 });
    expect(lost(world)).toBe(dealt);
  });

  test.each([
    ["Shock", "undead", []],
    ["Shock", "plant", []],
    ["Shock", "animal", ["dazed"]],
    ["Sleep", "dragon", []],
    ["Sleep", "animal", ["asleep"]],
  ] as const)("%s: on a creature of type %s", (name, type, conditions) => {
    const slug = name.toLowerCase();
    const world = new World({ a: { powers: [power(slug, 1)] }, b: creature({ type }) });
    world.use("a", slug, { targets: ["b"] }, { attack: 15, fortitude: 2 });
    expect(world.conditions("b")).toEqual(conditions);
  });

  function sprayed(changes: object, resistances: Creature["resistances"]) {
    const world = new World({
      a: { powers: [power("spray", 1, { ...changes })] },
      b: creature({ resistances }),
    });
    world.use("a", "spray", { targets: ["b"] }, { d4: 3 });
    return lost(world);
  }

  test("Damage type on learning: it is the type of the power's damage", () => {
    const fireproof = [{ kind: "immune", against: "fire", amount: 0 }] as const;
    expect([sprayed({}, fireproof), sprayed({ damageType: " Fire" }, fireproof)]).toEqual([3, 0]);
  });

  test("Weaknesses and the +1/-1: to a type of damage, or to a special effect", () => {
    expect(sprayed({ damageType: "fire" }, [{ kind: "weak", against: "fire", amount: 1 }])).toBe(4);
    expect(sprayed({}, [{ kind: "resistant", against: "psionic", amount: 1 }])).toBe(2);
  });
});

describe("contact", () => {
  const trio = (slug: string, ids: string[]) =>
    new World({ a: { at: [0, 0], powers: [evolved(slug, ids)] }, b: { at: [1, 0] }, c: { at: [2, 1] } });

  test("Encasement: Sticky traps one who strikes at the shell", () => {
    const world = trio("encasement", ["sticky"]);
    world.use("a", "encasement", { targets: ["b"] }, { reflex: 2 });
    world.attack("c", world.constructs[0], { overrule: true }, { attack: 15, reflex: 2 });
    expect(world.has("c", "immobile")).toBe(true);
  });

  test.each(["Line", "Spray"])("%s: Sticky calls for Reflex 15 of one whom the victim touches", (name) => {
    const slug = name.toLowerCase();
    const world = trio(slug, ["continuing", "sticky"]);
    world.use("a", slug, { targets: ["b"] }, { reflex: 2 });
    expect(
      world
        .attack("b", "c", {}, { attack: 15 })
        .rollsOf("reflex")
        .map(({ dc }) => dc),
    ).toEqual([15]);
  });

  test("Push/Pull: an ally of a higher level counters it, and the pin still bars attack powers", () => {
    const world = new World({
      a: { at: [0, 0], powerLevel: 1, powers: [power("push-pull", 1)] },
      b: { at: [2, 0], powers: [ray] },
      c: { at: [2, 3], powers: [power("push-pull", 3)] },
    });
    const pushed = world.use("a", "push-pull", { targets: ["b"] });
    expect(pushed.row("b").question?.who).toBe("c");
    pushed.answer(0);
    expect([pushed.row("b").result, world.square("b")]).toEqual(["negated", [2, 0]]);
    expect(refusal(() => world.use("b", "ray", { targets: ["a"] }))).toBe("lacks");
  });
});

describe("grenades that leave a cloud", () => {
  function thrown(item: string) {
    const world = new World({
      a: { at: [0, 5], weapons: [weapon(item)] },
      b: { at: [6, 5] },
      c: { at: [6, 12], powers: [ray] },
    });
    const played = world.attack("a", "b", { item }, { attack: 19, fortitude: 14, d6: 2 });
    return { world, played };
  }

  test("smoke does no harm, and gives total concealment for 10 rounds", () => {
    const { world, played } = thrown("smoke-grenade");
    const missChance = () =>
      world
        .rehearse({ type: "power", actor: "c", item: "ray", targets: ["b"], overrule: true })
        .roll("attack").missChance;
    expect([played.hits, played.rollsOf("reflex"), missChance()]).toEqual([[], [], 50]);
    world.skip(66);
    expect(missChance()).toBeUndefined();
  });

  test("tear gas staggers at DC 15, until 1d6 rounds after its victim leaves", () => {
    const { world } = thrown("tear-gas-grenade");
    world.walk("b", 20, 5, { d6: 2 });
    expect(world.conditions("b")).toEqual(["staggered"]);
    world.skip(18);
    expect(world.conditions("b")).toEqual([]);
  });
});
