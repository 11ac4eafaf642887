import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { reasonAgainst } from "../../../module/rules/core/refusal.ts";
import { forbiddenMove } from "../../../module/rules/mechanics/actions/limits.ts";
import { loadParts, speedOf } from "../../../module/rules/model/characters/movement.ts";
import { abilityModifier } from "../../../module/rules/model/characters/stats.ts";
import { tierOf } from "../../../module/rules/model/conditions/summary.ts";
import {
  type ConditionId,
  type Limitation,
  suggestedTier,
} from "../../../module/rules/model/conditions/table.ts";
import { homebrew, power, refusal, weapon, World, type Setup, type Sketch } from "../world.ts";

function having(conditions: string[], hero: Sketch = {}, setup?: Setup) {
  const world = new World({ hero, foe: {} }, setup);
  for (const condition of conditions) world.impose("hero", condition);
  return world;
}
const modifier = (world: World, trait = "str") => world.check("hero", trait).roll().modifier;

describe("trees", () => {
  const assail = (world: World, failedBy: number) =>
    world.impose("hero", "impairment", { save: "will", dc: 10 + failedBy + modifier(world, "will") });

  test.each([
    [0, []],
    [5, ["impaired"]],
    [6, ["disabled"]],
    [11, ["impotent"]],
    [40, ["incapacitated"]],
  ])("failing by %i gives %j", (failedBy, conditions) => {
    const world = having([]);
    assail(world, failedBy);
    expect(world.conditions("hero")).toEqual(conditions);
  });

  test("exactly the same tier rises by one, and a lower one adds nothing", () => {
    const world = having(["impaired"]);
    assail(world, 1);
    expect(modifier(world)).toBe(-5);
    assail(world, 1);
    expect(world.has("hero", "impotent")).toBe(false);
  });

  test("a condition by name never rises, counts once and lasts until both causes end", () => {
    const world = having([]);
    for (const rounds of [1, 2]) world.impose("hero", "impaired", { rounds });
    const now = modifier(world);
    expect([now, ...[1, 2].map(() => (world.skip(6), modifier(world)))]).toEqual([-2, -2, 0]);
  });

  test("a forbidden action names its condition, and a GM can overrule it", () => {
    const world = having(["asleep"]);
    const reason = reasonAgainst(() => world.attack("hero", "foe"));
    expect(reason).toMatchObject({ overrulable: true, slots: { condition: "condition.asleep" } });
    expect(world.attack("hero", "foe", { overrule: true }).notes).toContain("overruled");
  });

  test("a Dazed character's one action comes back each round, and limits a move", () => {
    const world = having([]).fight("hero", "foe");
    world.impose("hero", "dazed", { rounds: 5 });
    expect([30, 35].map((feet) => forbiddenMove(world.get("hero"), feet)?.key)).toEqual([
      undefined,
      "tooFar",
    ]);
    world.attack("hero", "foe");
    expect(forbiddenMove(world.get("hero"), 5)?.key).toBe("dazed");
    world.rounds(1);
    expect(refusal(() => world.check("hero", "search"))).toBe("dazed");
    expect(refusal(() => world.attack("hero", "foe"))).toBeUndefined();
  });

  test.each([
    ["fatigued", 120, 200, 120],
    ["exhausted", 60, 100, 240],
  ])("%s cuts a high rank by its share, and slows a routine task", (condition, feet, pounds, seconds) => {
    const world = having([condition], { speed: 500, str: 25 });
    expect([speedOf(world.get("hero")), total(loadParts(world.get("hero")))]).toEqual([feet, pounds]);
    expect(world.check("hero", "forgery", { manner: "take10" }).note("takesTime")).toEqual({ seconds });
  });

  test("Helpless turns any failure into the worst", () => {
    const world = having(["helpless"]);
    world.impose("hero", "dazing", { save: "will", dc: 11 });
    expect(world.has("hero", "unconscious")).toBe(true);
  });
});

describe("suppression", () => {
  const powers = [
    power("armor", 6),
    homebrew("gills", { innate: true, reach: "self", effects: [{ kind: "modifier" }] }),
  ];

  test("the check is ranks against the Recovery DC, and failing it costs no Health", () => {
    const world = having([], { powers });
    world.impose("hero", "suppressed", { dc: 20 });
    world.use("hero", "armor", {}, { activation: 13 });
    expect([world.running("hero"), world.counters("hero").health]).toEqual([[], 100]);
    world.use("hero", "armor", {}, { activation: 14 });
    expect(world.running("hero")[0].power?.ranks).toBe(6);
  });

  test.each([
    ["suppressed", 2, ["armor", "gills"]],
    ["drained", 15, ["armor", "gills"]],
    ["drained", 9, ["gills"]],
    ["neutralized", 20, ["gills"]],
  ])("becoming %s with a %i leaves %j running, and innate powers unhindered", (condition, d20, left) => {
    const world = having([], { powers });
    for (const { id } of powers) world.use("hero", id);
    world.impose("hero", condition, {}, { d20 });
    expect(world.running("hero").map((mark) => mark.power?.id)).toEqual(left);
    expect(world.use("hero", "gills").rolls).toEqual([]);
  });
});

describe("stacks", () => {
  test("Bruises count against damage and injury, on any save, and nothing else", () => {
    const world = new World({ hero: {}, foe: { powers: [power("bolt", 1), power("shock", 1)] } });
    world.impose("hero", "bruised", { stacks: 3 });
    const saves = [
      world.use("foe", "bolt", { targets: ["hero"] }).roll("reflex"),
      world.use("foe", "shock", { targets: ["hero"] }).roll("fortitude"),
      world.impose("hero", "injury", { save: "will", dc: 1 }).roll("will"),
    ];
    expect(saves.map((save) => save.modifier)).toEqual([-3, 0, -3]);
  });

  test("healing takes every Bruise before anything worse", () => {
    const heal = homebrew("heal", {
      reach: "self",
      effects: [{ kind: "resource", resource: "conditions", amount: 2 }],
    });
    const world = having(["impaired", "bruised", "bruised", "bruised"], { powers: [heal] });
    world.use("hero", "heal");
    expect(world.conditions("hero")).toEqual(["bruised", "impaired"]);
    world.use("hero", "heal");
    expect(world.conditions("hero")).toEqual([]);
  });

  test("each Hindered is a Speed Rank", () => {
    expect(speedOf(having(["hindered", "hindered"], { speed: 120 }).get("hero"))).toBe(30);
  });

  test("Weakened stops at -10 for an ability, and at 0 for a power", () => {
    const world = having([], { wis: 14, powers: [power("armor", 4)] });
    for (const detail of ["wis", "Armor"]) world.impose("hero", "weakened", { detail, stacks: 2 });
    world.use("hero", "armor");
    expect([modifier(world, "notice"), world.running("hero")[0].power?.ranks]).toEqual([0, 2]);
    for (const detail of ["wis", "Armor"]) world.impose("hero", "weakened", { detail, stacks: 30 });
    expect([abilityModifier(world.get("hero"), "wis"), refusal(() => world.use("hero", "armor"))]).toEqual([
      -10,
      "noRanks",
    ]);
  });
});

describe("disruptions and senses", () => {
  test("Disarmed ends at once, and the weapon takes a move action to pick up", () => {
    const world = having(["disarmed"], { weapons: [weapon("club")] });
    const swing = () => refusal(() => world.attack("hero", "foe", { item: "club" }));
    expect([world.conditions("hero"), swing()]).toEqual([[], "dropped"]);
    expect(
      world.play({ type: "act", actor: "hero", act: "pickUp", item: "club" }).note("takes")?.action,
    ).toBe("action.move");
    expect(swing()).toBeUndefined();
  });

  test("Prone is harder to hit from afar, shoots as well as ever, and lasts until standing up", () => {
    const weapons = [weapon("pistol")];
    const world = new World({ hero: { weapons, at: [0, 0] }, foe: { weapons, at: [3, 0] } });
    world.impose("hero", "prone");
    expect(world.attack("foe", "hero", { item: "pistol" }).roll("attack").modifier).toBe(-5);
    expect(world.attack("hero", "foe", { item: "pistol" }).roll("attack").modifier).toBe(0);
    expect(world.skip(600)).toBeUndefined();
    world.play({ type: "act", actor: "hero", act: "stand" });
    expect(world.conditions("hero")).toEqual([]);
  });

  test("half the attacks on the invisible miss, until they are Revealed", () => {
    const result = (conditions: string[], d100: number) =>
      having(conditions).attack("foe", "hero", {}, { d100 }).row("hero").result;
    expect([result(["invisible"], 50), result(["invisible"], 51)]).toEqual(["miss", "hit"]);
    expect(result(["invisible", "revealed"], 1)).toBe("hit");
  });

  test.each([
    ["sight", 1, "hearing"],
    ["hearing", 0, "sight"],
  ] as const)("Unaware for %s is tier %i, and leaves %s", (lost, tier, kept) => {
    const world = having([]);
    world.impose("hero", "unaware", { detail: lost });
    expect(tierOf(world.marks("hero")[0])).toBe(tier);
    expect([lost, kept].map((task) => refusal(() => world.check("hero", "notice", { task })))).toEqual([
      "lacks",
      undefined,
    ]);
  });
});

describe("finishing attacks", () => {
  const finish = (style: "routine" | "finish" | "kill", faces = {}, condition = "defenseless", x = 1) => {
    const world = new World({
      hero: { weapons: [weapon("pistol")], at: [0, 0] },
      foe: { dex: 18, armor: 5, at: [x, 0] },
    });
    world.impose("foe", condition);
    return world.attack("hero", "foe", { item: "pistol", style }, faces);
  };

  test("they need a Defenseless target, close by", () => {
    expect(refusal(() => finish("routine", {}, "vulnerable"))).toBe("notDefenseless");
    expect(refusal(() => finish("finish", {}, "defenseless", 2))).toBe("notClose");
  });

  test("a routine attack counts 10 against DC 10", () => {
    expect(finish("routine", { d20: 1 }).roll("attack")).toMatchObject({ total: 10, dc: 10, success: true });
  });

  test("a rolled hit is a critical, at +5 to the Toughness DC", () => {
    const card = finish("finish");
    expect([card.row("foe").result, card.roll("toughness").dc]).toEqual(["critical", 22]);
  });

  test("with intent to kill, three degrees of failure is death", () => {
    const dead = (style: "finish" | "kill", toughness: number) =>
      finish(style, { toughness }).world.has("foe", "dead");
    expect([dead("kill", 11), dead("kill", 12), dead("finish", 11)]).toEqual([true, false, false]);
  });
});

describe("complex conditions", () => {
  test.each(["asleep", "entranced"])(
    "%s ends on a Resistance check or an ally's move action",
    (condition) => {
      const [saved, roused] = [having([condition]), having([condition])];
      saved.check("hero", "reflex", { dc: 30 });
      roused.play({ type: "act", actor: "foe", act: "rouse", targets: ["hero"] });
      expect([saved.conditions("hero"), roused.conditions("hero")]).toEqual([[], []]);
    },
  );

  test.each<[ConditionId[], Limitation, number]>([
    [["stunned"], "wakes", 2],
    [["vulnerable", "impaired", "hindered", "restricted"], "none", 2],
    [["unconscious"], "wakes", 3],
    [["defenseless", "immobile", "impaired", "restricted"], "none", 3],
    [["stunned", "defenseless"], "physical", 3],
    [["dazed", "impaired"], "none", 2],
    [["disabled"], "other", 1],
  ])("%j, limited by %s, is tier %i", (parts, limitation, tier) => {
    expect(suggestedTier(parts, limitation)).toBe(tier);
  });

  test("a GM's own brings its parts, which leave with it and not before", () => {
    const queasy = {
      id: "q",
      name: "Queasy",
      parts: ["impaired", "dazed"],
      limitation: "none",
      tier: 2,
    } as const;
    const world = having(["queasy"], {}, { complexConditions: [queasy] });
    const clear = (condition: string) =>
      world.play({ type: "set", targets: ["hero"], setting: { op: "clear", condition } });
    expect([modifier(world), refusal(() => clear("dazed"))]).toEqual([-2, "comesWith"]);
    clear("Queasy");
    expect([modifier(world), world.has("hero", "dazed")]).toEqual([0, false]);
  });
});

test("tiers and stacks step up and down by hand", () => {
  const world = having([]);
  const after = (setting: object) =>
    world.play({ type: "set", targets: ["hero"], setting } as object) && world.conditions("hero");
  expect([1, 3, 2, 0].map((tier) => after({ op: "tier", tree: "dazing", tier }))).toEqual([
    ["dazed"],
    ["stunned"],
    ["staggered"],
    [],
  ]);
  expect(["add", "add", "lower"].map((op) => after({ op, condition: "hampered" }).length)).toEqual([1, 2, 1]);
});
