import { describe, expect, test } from "@jest/globals";
import { reachOf } from "../../../module/rules/model/characters/reach.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { classAttack } from "../../../module/rules/model/characters/classes.ts";
import { defenseParts } from "../../../module/rules/model/characters/defense.ts";
import { isImmune } from "../../../module/rules/model/characters/grants.ts";
import { speedOf, speedParts } from "../../../module/rules/model/characters/movement.ts";
import {
  abilityModifier,
  initiativeParts,
  maximumOf,
  saveParts,
} from "../../../module/rules/model/characters/stats.ts";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { buildOf, homebrew, levels, power, weapon, World } from "../world.ts";

const beast = (creature, sketch = {}) => ({
  powerLevel: 5,
  ...sketch,
  creature: { ...PLAIN_CREATURE, ...creature },
});
const statsOf = (creature, sketch = {}) => ({
  build: buildOf({ classes: [], ...beast(creature, sketch) }),
  marks: [],
});
const alone = (creature, sketch = {}) => new World({ it: beast(creature, sketch) });
const lost = (world) => 100 - world.counters("it").health;
const resisting = (kind, against, amount = 0) => ({ resistances: [{ kind, against, amount }] });

describe("racial Hit Dice", () => {
  test("a troll has the totals of its stat block", () => {
    const troll = statsOf(
      { type: "giant", hitDice: 6, naturalArmor: 7 },
      { size: "large", dex: 14, con: 23, wis: 9 },
    );
    expect(maximumOf(troll.build, "health")).toBe(63);
    expect(total(classAttack(troll.build.classes))).toBe(4);
    expect(["fortitude", "reflex", "will"].map((save) => total(saveParts(troll, save)))).toEqual([11, 4, 1]);
    expect(
      [{}, { touch: true }, { flatFooted: true }].map((terms) => total(defenseParts(troll, terms))),
    ).toEqual([18, 11, 16]);
  });

  test.each([
    [0.5, 2, 0, 0, 1, 0],
    [2, 3, 0, 1, 2, 0],
    [6, 5, 2, 4, 6, 2],
    [7, 5, 2, 5, 7, 3],
    [8, 6, 2, 6, 8, 4],
    [15, 9, 5, 11, 15, 7],
    [20, 12, 6, 15, 20, 10],
  ])("%d Hit Dice give saves of +%d and +%d, and attacks of +%d, +%d and +%d", (hitDice, ...row) => {
    const saves = ["will", "reflex"].map((save) => total(saveParts(statsOf({ type: "fey", hitDice }), save)));
    const attacks = ["animal", "dragon", "undead"].map((type) =>
      total(classAttack(statsOf({ type, hitDice }).build.classes)),
    );
    expect([...saves, ...attacks]).toEqual(row);
  });

  test.each([
    ["a cat", { type: "animal", hitDice: 0.5 }, {}, 2],
    ["a flesh golem", { type: "construct", hitDice: 9 }, { size: "large", con: 18 }, 69],
  ])("the Health of %s", (_, creature, sketch, health) => {
    expect(maximumOf(statsOf(creature, sketch).build, "health")).toBe(health);
  });

  test("class levels come on top, with no full first die", () => {
    const { build } = statsOf({ type: "humanoid", hitDice: 2 }, { classes: [levels("strong", 1)] });
    expect(maximumOf(build, "health")).toBe(9 + 5);
  });

  test("a good save can be picked by hand", () => {
    const saves = { fortitude: "poor", reflex: "good", will: "" };
    const air = statsOf({ type: "elemental", hitDice: 4, saves });
    expect(["fortitude", "reflex"].map((save) => total(saveParts(air, save)))).toEqual([1, 4]);
  });
});

describe("types", () => {
  const ALL = "poison disease asleep paralyzed stunned telepathy critical flanking nonlethal drain".split(
    " ",
  );
  test.each([
    ["undead", "poison disease asleep paralyzed stunned telepathy critical nonlethal drain"],
    ["construct", "poison disease asleep paralyzed stunned telepathy critical nonlethal drain"],
    ["dragon", "asleep paralyzed"],
    ["elemental", "poison asleep paralyzed stunned critical flanking"],
    ["ooze", "poison asleep paralyzed stunned telepathy critical flanking"],
    ["plant", "asleep paralyzed stunned telepathy critical"],
    ["vermin", "telepathy"],
    ["giant", ""],
  ])("%s is immune to: %s", (type, list) => {
    expect(ALL.filter((to) => isImmune(statsOf({ type }), to)).join(" ")).toBe(list);
  });

  test("an immunity is told only to those who may see the sheet", () => {
    const world = alone({ type: "dragon" });
    expect(world.impose("it", "asleep").lines).toMatchObject([{ key: "immune", secret: true }]);
    expect(world.conditions("it")).toEqual([]);
  });

  test("so is an immunity to critical hits or to telepathy", () => {
    const world = new World({
      hero: { at: [1, 1], weapons: [weapon("club")], powers: [power("confusion", 3)] },
      it: beast({ type: "undead" }, { at: [2, 1] }),
    });
    const lines = [
      ...world.attack("hero", "it", { item: "club" }, { attack: 20, confirm: 19 }).lines,
      ...world.use("hero", "confusion", { targets: ["it"] }).lines,
    ];
    for (const key of ["noCritical", "noMindToReach"])
      expect(lines).toContainEqual(expect.objectContaining({ key, secret: true }));
  });

  test("an elemental makes no Toughness save, and vermin make theirs at +5", () => {
    expect(alone({ type: "elemental" }).harm("it", 104).rolls).toEqual([]);
    expect(alone({ type: "vermin" }).harm("it", 104).roll("toughness").modifier).toBe(5);
  });

  test("the undead take no nonlethal damage, and a construct does not heal by resting", () => {
    const [undead, golem] = [alone({ type: "undead" }), alone({ type: "construct" })];
    undead.harm("it", 9, { lethal: false });
    golem.harm("it", 9);
    golem.rest("it", "night");
    expect([lost(undead), lost(golem)]).toEqual([0, 9]);
  });
});

describe("missing scores", () => {
  const lacking = (ability) => ({ missing: { ...PLAIN_CREATURE.missing, [ability]: true } });

  test("one gives +0, fails its checks and cannot be drained", () => {
    const sap = homebrew("sap", { effects: [{ kind: "drain", trait: "int", amount: "4" }] });
    const world = new World({ it: beast(lacking("int"), { int: 3 }), foe: { powers: [sap] } });
    world.use("foe", "sap", { targets: ["it"] });
    expect([abilityModifier(world.get("it"), "int"), world.running("it")]).toEqual([0, []]);
    expect(world.check("it", "int", { dc: 5 }, { d20: 19 }).roll().success).toBe(false);
  });

  test("with no Con it ignores Fortitude effects, and is destroyed at 0 Health", () => {
    const world = alone(lacking("con"));
    expect(world.impose("it", "dazed", { save: "fortitude", dc: 40 }).row("it").result).toBe("saved");
    const before = world.state;
    const card = world.harm("it", 100);
    expect([world.conditions("it"), card.rolls]).toEqual([["dead"], []]);
    card.undo();
    expect(world.state).toEqual(before);
  });

  test("with no Str it attacks with Dex", () => {
    const world = new World({ it: beast(lacking("str"), { dex: 16 }), foe: {} });
    expect(world.attack("it", "foe").roll("attack").modifier).toBe(3);
  });

  test("with no Dex it cannot move, and its initiative goes by Int", () => {
    const stats = statsOf(lacking("dex"), { int: 14 });
    expect([speedOf(stats), total(initiativeParts(stats))]).toEqual([0, 2]);
  });
});

describe("damage", () => {
  test.each([
    [resisting("resistant", "fire", 10), "fire", 5],
    [resisting("resistant", " Cold, FIRE ", 10), "Fire", 5],
    [resisting("resistant", "fire", 10), "cold", 15],
    [resisting("resistant", "concussion", 20), "sonic", 0],
    [resisting("resistant", "", 10), "fire", 15],
    [resisting("immune", "acid or fire"), "fire", 0],
    [resisting("immune", "physical"), "slashing", 0],
    [resisting("halfAgain", "cold"), "cold", 22],
    [resisting("double", "fire"), "fire", 30],
    [{ dr: 5, drPassedBy: "slashing" }, "piercing", 10],
    [{ dr: 5, drPassedBy: "slashing" }, "", 10],
    [{ dr: 5, drPassedBy: "slashing" }, "slashing", 15],
    [{ dr: 5 }, "fire", 15],
  ])("%j, hit by 15 %s, loses %d", (creature, damageType, points) => {
    const world = alone(creature);
    world.harm("it", 15, { damageType });
    expect(lost(world)).toBe(points);
  });

  test("a mummy that saves against fire takes half, and not double", () => {
    const world = alone(resisting("double", "fire"));
    world.harm("it", 20, { damageType: "fire", save: "reflex", dc: 5 });
    expect(lost(world)).toBe(10);
  });

  test.each([
    ["silver", "", 5],
    ["silver", "Silver", 20],
    ["silver", "+1", 20],
    ["+2", "+1", 5],
    ["+2", "+3", 20],
    ["+1", "silver", 5],
    ["", "+5", 5],
  ])("DR 15/%s lets a blade of %j deal %d of 20", (drPassedBy, material, points) => {
    const blade = weapon("knife", { damage: "20", material });
    const world = new World({ it: beast({ dr: 15, drPassedBy }), foe: { weapons: [blade] } });
    world.attack("foe", "it", { item: "knife" }, { attack: 15 });
    expect(lost(world)).toBe(points);
  });
});

describe("healing", () => {
  const troll = (sketch = {}) =>
    new World({ foe: {}, it: beast({ regeneration: 5, regenerationPassedBy: "acid, fire" }, sketch) });

  test("a troll regains 5 at the start of each turn, but nothing that fire took", () => {
    const world = troll().fight("foe", "it");
    world.harm("it", 12, { damageType: "slashing" });
    world.harm("it", 7, { damageType: "fire" });
    const losses = Array.from({ length: 8 }, () => (world.turn(), lost(world)));
    expect(losses).toEqual([14, 14, 9, 9, 7, 7, 7, 7]);
    expect(world.running("it")).toEqual([]);
  });

  test("burns that have healed do not hold back later regeneration", () => {
    const world = troll();
    world.harm("it", 20, { damageType: "fire" });
    world.rest("it", "night");
    world.harm("it", 20);
    world.skip(60);
    expect(lost(world)).toBe(0);
  });

  test("a failed Toughness save only dazes it, unless the damage was fire", () => {
    const [cut, burnt] = [troll({ hitPoints: 50 }), troll({ hitPoints: 50 })];
    cut.harm("it", 140, {}, { toughness: 1 });
    burnt.harm("it", 140, { damageType: "fire" }, { toughness: 1 });
    expect([cut.conditions("it"), burnt.conditions("it")]).toEqual([["dazed"], ["dead"]]);
  });

  test("it gets up from 0 hit points, which come back before Health", () => {
    const world = troll().fight("foe", "it");
    world.harm("it", 110);
    expect(world.has("it", "unconscious")).toBe(true);
    world.turn();
    expect([world.has("it", "unconscious"), world.counters("it")]).toMatchObject([
      false,
      { hitPoints: 5, health: 0 },
    ]);
  });

  test("fast healing mends any wound, even one typed on the sheet, and undo takes it back", () => {
    const world = alone({ fastHealing: 3 }).set("it", { health: 50 });
    const before = world.state.characters;
    const card = world.skip(30);
    expect(lost(world)).toBe(35);
    card.undo();
    expect(world.state.characters).toEqual(before);
  });
});

test("a creature flies at its fly speed while it is Flying, and conditions slow every speed", () => {
  const world = alone({ speeds: { climb: 0, swim: 30, fly: 60, burrow: 0 } }, { speed: 10 });
  expect(speedOf(world.get("it"))).toBe(10);
  world.impose("it", "flying");
  expect(speedOf(world.get("it"))).toBe(60);
  world.impose("it", "hindered");
  expect(total(speedParts(world.get("it"), "swim"))).toBe(15);
});

test.each([
  ["tiny", {}, 0],
  ["large", {}, 10],
  ["large", { long: true }, 5],
  ["huge", {}, 15],
  ["colossal", { long: true }, 20],
  ["medium", { reach: 10 }, 10],
])("a %s creature with %j reaches %d feet", (size, creature, feet) => {
  expect(reachOf(statsOf(creature, { size }))).toBe(feet);
});

test.each([
  ["giant", 2],
  ["ooze", 0],
])("flanking a %s gives +%d", (type, bonus) => {
  const armed = (at) => ({ at, weapons: [weapon("knife")] });
  const world = new World({ it: beast({ type }, { at: [5, 5] }), ann: armed([4, 5]), bo: armed([6, 5]) });
  expect(world.attack("ann", "it", { item: "knife" }).roll("attack").modifier).toBe(bonus);
});

test.each([
  ["primary", 20],
  ["no", 5],
])("between two werewolves, a weapon whose natural is %j deals %d of 20", (natural, points) => {
  const hide = { dr: 15, drPassedBy: "silver" };
  const weapons = [weapon("knife", { damage: "20", natural })];
  const world = new World({ it: beast(hide), foe: beast(hide, { weapons }) });
  world.attack("foe", "it", { item: "knife" }, { attack: 15 });
  expect(lost(world)).toBe(points);
});
