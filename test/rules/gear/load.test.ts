import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import { abilityModifier, skillOf, skillParts } from "../../../module/rules/model/characters/stats.ts";
import { DEFAULT_GEAR, type Gear } from "../../../module/rules/model/gear/gear.ts";
import { loadOf, poundsCarried } from "../../../module/rules/model/gear/load.ts";
import { withPassives } from "../../../module/rules/powers/definition/passives.ts";
import { armor, Bench, device, equipment } from "./kit.ts";

const carrying = (weight: number, sketch = {}, more: Gear[] = []) =>
  new Bench([equipment({ weight }), ...more], sketch);
const skill = (world: Bench, id: string) =>
  total(skillParts(world.get("a"), skillOf(world.get("a").build, id)!));

function rebuilt(world: Bench, changes: object) {
  const { build, gear } = world.get("a");
  world.characters.set("a", {
    ...world.characters.get("a")!,
    build: withPassives({ ...build, ...changes }, gear),
  });
  return world;
}

describe("load", () => {
  test.each([
    [1, 3, 6, 10],
    [10, 33, 66, 100],
    [11, 38, 76, 115],
    [15, 66, 133, 200],
    [18, 100, 200, 300],
  ])("Strength %i is light to %i, medium to %i and heavy to %i pounds", (str, ...limits) => {
    const bands = limits
      .flatMap((most) => [most, most + 0.5])
      .map((pounds) => loadOf(carrying(pounds, { str }).get("a")).band);
    expect(bands).toEqual(["light", "medium", "medium", "heavy", "heavy", "overloaded"]);
  });

  test("a stack weighs by its count, and plans and grafts weigh nothing", () => {
    const rounds: Gear = {
      ...DEFAULT_GEAR,
      id: "r",
      name: "r",
      img: "",
      type: "ammunition",
      weight: 1,
      perBox: 50,
      count: 25,
    };
    const idle = [device({ weight: 9, planned: true }), device({ id: "eye", weight: 9, grafted: true })];
    expect(poundsCarried(new Bench([equipment({ weight: 1.5, count: 4 }), rounds, ...idle]).get("a"))).toBe(
      6.5,
    );
  });

  test.each([
    [20, 15, 10],
    [30, 20, 15],
    [40, 30, 20],
    [50, 40, 25],
    [60, 50, 30],
  ])("a speed of %i falls to %i, and then to %i", (speed, ...slowed) => {
    expect([50, 100].map((pounds) => speedOf(rebuilt(carrying(pounds), { speed }).get("a")))).toEqual(slowed);
  });

  test.each([
    [33, 5, 0, 15],
    [34, 3, -3, 13],
    [67, 1, -6, 11],
    [101, 1, -6, 10],
  ])(
    "%i pounds leave Dexterity +%i, %i on attacks and Climb, and Defense %i",
    (pounds, dex, penalty, defense) => {
      const world = carrying(pounds, { dex: 20 });
      expect([abilityModifier(world.get("a"), "dex"), skill(world, "climb"), world.defense("a")]).toEqual([
        dex,
        penalty,
        defense,
      ]);
      expect(total(world.attack("a", "b").roll("attack").parts)).toBe(penalty);
      expect(skill(world, "swim")).toBe(0);
    },
  );

  test("past the maximum a character staggers, and past twice that cannot move", () => {
    expect([200, 201].map((pounds) => speedOf(carrying(pounds).get("a")))).toEqual([5, 0]);
  });

  test("a heavy load runs at three times its speed", () => {
    const run = carrying(100).fight("a", "b").play({ type: "combatAction", actor: "a", action: "run" });
    expect(run.note("runs")?.feet).toBe(45);
  });

  test("armor slows its wearer, not on top of a load, though their penalties add up", () => {
    const vest = armor({ speed: 25, penalty: 2, worn: true });
    expect([0, 50].map((pounds) => speedOf(carrying(pounds, {}, [vest]).get("a")))).toEqual([25, 20]);
    expect(skill(carrying(50, {}, [vest]), "climb")).toBe(-5);
    expect(speedOf(carrying(0, {}, [{ ...vest, worn: false }]).get("a"))).toBe(30);
  });

  test("one who ignores load keeps every total", () => {
    const world = rebuilt(carrying(90, {}, [armor({ speed: 20, worn: true })]), { ignoresLoad: true });
    expect([speedOf(world.get("a")), skill(world, "climb")]).toEqual([30, 0]);
  });
});

describe("equipment", () => {
  const bonus = (stat: string, amount: string): Gear["effects"] => [
    { kind: "modifier", stat, amount, bonusType: "equipment" },
  ];

  test("gives its bonus to whoever carries it, and only the best counts", () => {
    const world = new Bench([
      equipment({ effects: bonus("navigate", "2") }),
      equipment({ id: "gps", effects: bonus("navigate", "4") }),
    ]);
    expect(skill(world, "navigate")).toBe(4);
    world.handle("hand", "gps", { targets: ["b"] });
    expect(skill(world, "navigate")).toBe(2);
    expect(skill(new Bench([equipment({ count: 0, effects: bonus("navigate", "2") })]), "navigate")).toBe(0);
  });

  test("what is worn works only once it is put on", () => {
    const world = new Bench([equipment({ wearable: true, effects: bonus("stealth", "2") })]);
    expect(skill(world, "stealth")).toBe(0);
    world.handle("use", "rope");
    expect(skill(world, "stealth")).toBe(2);
  });

  test("a backpack's point of Strength raises the limits", () => {
    expect(
      carrying(38, {}, [equipment({ id: "pack", effects: bonus("carrying", "1") })]).get("a").build.burden,
    ).toBeUndefined();
  });

  test("where kits are needed, lacking one is -4 and a makeshift one -2", () => {
    const repair = (gear: Gear[], needsKits = true) =>
      skill(rebuilt(new Bench(gear), { needsKits }), "repair");
    const kits = [
      [],
      [equipment({ kit: "repair", makeshift: true })],
      [equipment({ kit: "repair" })],
      [equipment({ kit: "forgery" })],
    ];
    expect([...kits.map((gear) => repair(gear)), repair([], false)]).toEqual([-4, -2, 0, -4, 0]);
  });
});
