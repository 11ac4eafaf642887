import { describe, expect, test } from "@jest/globals";
import { classAttack, classDefense, classSave } from "../../../module/rules/model/characters/classes.ts";
import { defenseParts } from "../../../module/rules/model/characters/defense.ts";
import { loadParts } from "../../../module/rules/model/characters/movement.ts";
import { SKILL_IDS, SKILLS } from "../../../module/rules/model/characters/skills.ts";
import { maximumOf } from "../../../module/rules/model/characters/stats.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { buildOf, levels, refusal, World, type Sketch } from "../world.ts";

const ONE_TO_TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ATTACK = {
  good: ONE_TO_TEN,
  average: [0, 1, 2, 3, 3, 4, 5, 6, 6, 7],
  poor: [0, 1, 1, 2, 2, 3, 3, 4, 4, 5],
};
const GOOD_SAVE = [1, 2, 2, 2, 3, 3, 4, 4, 4, 5];
const POOR_SAVE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3];

const figure = (sketch: Sketch) => ({ build: buildOf(sketch), marks: [] });
const modifier = (sketch: Sketch, trait: string) =>
  new World({ hero: sketch }).check("hero", trait).roll().modifier;

test.each([
  ["strong", 8, ATTACK.good, "fortitude", "1 2 2 3 3 3 4 4 5 5"],
  ["fast", 8, ATTACK.average, "reflex", "3 4 4 5 5 6 6 7 7 8"],
  ["tough", 10, ATTACK.average, "fortitude", "1 2 2 3 3 3 4 4 5 5"],
  ["smart", 6, ATTACK.poor, "will", "0 1 1 1 2 2 2 3 3 3"],
  ["dedicated", 6, ATTACK.average, "fortitude will", "1 2 2 3 3 3 4 4 5 5"],
  ["charismatic", 6, ATTACK.poor, "fortitude reflex", "0 1 1 1 2 2 2 3 3 3"],
])("the table of the %s class", (slug, hitDie, attack, goodSaves, defense) => {
  const table = ONE_TO_TEN.map((level) => [levels(slug, level)]);
  expect(maximumOf(buildOf({ classes: table[0] }), "health")).toBe(hitDie);
  expect(table.map((classes) => total(classAttack(classes)))).toEqual(attack);
  expect(table.map((classes) => total(classDefense(classes))).join(" ")).toBe(defense);
  for (const save of ["fortitude", "reflex", "will"] as const)
    expect(table.map((classes) => total(classSave(classes, save)))).toEqual(
      goodSaves.includes(save) ? GOOD_SAVE : POOR_SAVE,
    );
});

describe("Health and hit points", () => {
  test.each<[string, Sketch, number]>([
    ["a full die, then the average rounded up", { classes: [levels("tough", 3)], con: 14 }, 12 + 8 + 8],
    ["only one full die", { classes: [levels("fast", 2), levels("smart", 2)] }, 8 + 5 + 4 + 4],
    ["at least 1 a level", { classes: [levels("smart", 3)], con: 1 }, 3],
    ["a d6 with no class", { classes: [], con: 12 }, 7],
    ["an override", { classes: [levels("tough", 3)], health: 50 }, 50],
  ])("Health is %s", (_, sketch, health) => {
    expect(maximumOf(buildOf(sketch), "health")).toBe(health);
  });

  test("hit points are the Con score unless overridden", () => {
    expect(maximumOf(buildOf({ con: 17 }), "hitPoints")).toBe(17);
    expect(maximumOf(buildOf({ con: 17, hitPoints: 4 }), "hitPoints")).toBe(4);
  });
});

test.each([
  [1, -5],
  [9, -1],
  [11, 0],
  [18, 4],
])("a score of %i is %i", (str, expected) => {
  expect(modifier({ str }, "str")).toBe(expected);
});

test("each save adds its class and its ability", () => {
  const sketch = { classes: [levels("dedicated", 4)], con: 12, dex: 14, wis: 16 };
  const saves = ["fortitude", "reflex", "will", "toughness"];
  expect(saves.map((save) => modifier(sketch, save))).toEqual([3, 3, 5, 1]);
});

describe("Defense", () => {
  const knight = figure({ dex: 16, classes: [levels("fast", 2)], armor: 5, size: "large" });

  test("it is 10 + Dex + class + equipment + size", () => {
    expect(total(defenseParts(knight))).toBe(21);
  });

  test("a touch ignores armor, and flat feet lose Dex but not class", () => {
    expect(total(defenseParts(knight, { touch: true }))).toBe(16);
    expect(total(defenseParts(knight, { flatFooted: true }))).toBe(18);
    expect(total(defenseParts(figure({ dex: 6 }), { flatFooted: true }))).toBe(8);
  });

  test("everyone is flat-footed until their first turn", () => {
    const world = new World({ a: { dex: 18 }, b: { dex: 18 } }).fight("a", "b");
    expect(world.attack("a", "b").roll("attack").dc).toBe(10);
    world.turn();
    expect(world.attack("b", "a").roll("attack").dc).toBe(14);
    world.turn();
    expect(world.attack("a", "b").roll("attack").dc).toBe(14);
  });
});

test.each<[Sketch, number]>([
  [{ str: 7 }, 70],
  [{ str: 11 }, 115],
  [{ str: 20 }, 400],
  [{ str: 27 }, 1040],
  [{ str: 10, size: "small" }, 75],
  [{ str: 15, size: "huge" }, 800],
])("%j carries %i pounds", (sketch, pounds) => {
  expect(total(loadParts(figure(sketch)))).toBe(pounds);
});

describe("skills", () => {
  test("whole ranks add to the ability, however the name is typed", () => {
    expect(modifier({ wis: 14, skills: { senseMotive: 3.5 } }, " Sense motive ")).toBe(5);
    expect(refusal(() => modifier({}, "juggling"))).toBe("unknownValue");
  });

  test("the merged skills stand in for their parts", () => {
    expect(SKILL_IDS).toEqual(expect.arrayContaining(["notice", "stealth", "acrobatics", "computers"]));
    expect(SKILL_IDS.filter((id) => /spot|listen|hide|tumble|balance/.test(id))).toEqual([]);
    expect(SKILLS.concentration.ability).toBe("con");
  });

  test("a trained-only skill needs a rank", () => {
    expect(refusal(() => modifier({}, "pilot"))).toBe("untrained");
    expect(modifier({ skills: { pilot: 1 } }, "pilot")).toBe(1);
  });

  test("a specialty rolls by its name, with its skill's challenges", () => {
    const ownSkills = [
      { id: "x", name: "Pottery", base: "craft", ability: "int", ranks: 4, bonus: 1 },
    ] as const;
    const card = new World({ hero: { ownSkills } }).check("hero", "pottery", {
      dc: 10,
      challenges: { fastWork: 1 },
    });
    expect(card.roll()).toMatchObject({ modifier: 5, dc: 15 });
  });
});

test("initiative is d20 + Dex, and a tie goes to the higher modifier", () => {
  const world = new World({ a: { dex: 12 }, b: { dex: 16 } });
  world.dials.set("a", null).set("b", null);
  const faces = { "t0-initiative": 14, "t1-initiative": 12 };
  world.play({ type: "initiative", targets: ["a", "b"], combatants: [["a"], ["b"]] }, faces);
  const [a, b] = ["a", "b"].map((dial) => Number(world.dials.get(dial)));
  expect([a, b].map(Math.round)).toEqual([15, 15]);
  expect(b).toBeGreaterThan(a);
});
