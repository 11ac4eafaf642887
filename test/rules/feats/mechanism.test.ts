import { expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { saveParts } from "../../../module/rules/model/characters/stats.ts";
import { powerError } from "../../../module/rules/powers/definition/stats.ts";
import { homebrewFeat } from "../builds.ts";
import { act } from "../combat/acting.ts";
import { lost } from "../weapons/arms.ts";
import { feat, homebrew, refusal, weapon, World } from "../world.ts";
import { ARMED_FOE, attacksOf, damageOf, seasoned, stage, strike, waitsOn } from "./harness.ts";

const own = (data: object, ...effects: object[]) =>
  homebrewFeat("own", { ...data, effects: effects.map((effect) => ({ passive: true, ...effect })) });
const bonus = (stat: string, amount: string, more = {}) =>
  own({}, { kind: "modifier", stat, amount, ...more });

const POWER_ATTACK = { feats: { "Power Attack": 2 } };

test("an option lasts until its user's next turn, through an attack of opportunity, and is undone with its card", () => {
  const world = stage([feat("power-attack")], { ...seasoned(3), opportunities: "always" }, ARMED_FOE);
  const before = world.state;
  strike(world, "longsword", POWER_ATTACK).undo();
  expect(world.state).toEqual(before);
  strike(world, "longsword", POWER_ATTACK);
  world.turn();
  const provoked = world.attack("b", "a", { item: "pistol" }, { attack: 18 });
  expect([attacksOf(provoked)[0], damageOf(provoked)]).toEqual([1, "1d8+2"]);
  world.turn();
  expect(attacksOf(strike(world, "longsword"))).toEqual([3]);
});

test.each([
  ["bullRush", "checks"],
  ["disarm", "attack"],
])("a modifier can count for a %s alone", (action, stat) => {
  const modifierOf = (named: string) => {
    const feats = [bonus(stat, "4", { provided: `using(${named})` })];
    const world = new World({ a: { at: [5, 5], feats }, b: { at: [6, 5], weapons: [weapon("club")] } });
    return act(world, "a", action, "b", {}, { attack: 2 }).roll(action).modifier;
  };
  expect(modifierOf(action) - modifierOf("trip")).toBe(4);
});

test("outside combat, an option ends with the next attack", () => {
  const world = new World({ a: { ...seasoned(3), feats: [feat("power-attack")] }, b: {} });
  const bonuses = [POWER_ATTACK, POWER_ATTACK, {}].flatMap((terms) =>
    attacksOf(strike(world, "unarmed", terms)),
  );
  expect(bonuses).toEqual([1, 1, 3]);
});

test("a reroll keeps the options of its attack, and spends their rounds once", () => {
  const world = stage([feat("double-tap")], { heroPoints: 1 }, { at: [9, 5] });
  const played = strike(world, "pistol", { feats: [" double tap"] }, { attack: 2 }).reroll("attack", 8);
  expect([attacksOf(played), damageOf(played)]).toEqual([[-2], "3d6"]);
  expect(world.get("a").gear.find(({ id }) => id === "pistol").spent).toBe(2);
});

test("two options that exclude each other are refused, and nothing is spent", () => {
  const world = stage([feat("double-tap"), feat("burst-fire")], {}, { at: [9, 5] });
  const before = world.state;
  expect(refusal(() => strike(world, "assault-rifle", { feats: ["Double Tap", "Burst Fire"] }))).toBe(
    "unsuitedOption",
  );
  expect(world.state).toEqual(before);
});

test("a cleave can be declined, and is undone with the blow that led to it", () => {
  const frail = { health: 1, hitPoints: 1, powerLevel: 5 };
  const world = stage([feat("cleave")], {}, frail, {
    c: { at: [6, 6], powerLevel: 5 },
    hidden: { at: [5, 6], powerLevel: 5, hidden: true },
  });
  const before = world.state;
  const played = strike(world, "longsword");
  expect(played.row("b").question.offers).toEqual(["=c"]);
  played.answer(0, { attack: 18 });
  expect(lost(world, "c")).toBe(4);
  played.undo();
  expect(world.state).toEqual(before);
  strike(world, "longsword").answer(-1);
  expect([lost(world, "c"), world.has("b", "unconscious")]).toEqual([0, true]);
});

test("a reaction that costs a hero point is offered only to one who has it", () => {
  const effects = [{ kind: "modifier", stat: "damage", amount: "3d6" }];
  const world = stage([own({ heroPoints: "1" }, { kind: "trigger", on: "hitting", asks: true, effects })], {
    heroPoints: 1,
  });
  strike(world, "longsword").answer(0, { attack: 18 });
  expect([lost(world, "b"), world.counters("a").heroPoints]).toEqual([4 + 9, 0]);
  expect(waitsOn(strike(world, "longsword"))).toBe("nobody");
});

test.each([
  ["1", 20, 0],
  ["1", 2, 10],
  ["2", 2, 5],
])("with evasion %s, a Reflex roll of %i leaves %i of 10 damage", (amount, reflex, left) => {
  const world = new World({ a: { feats: [bonus("evasion", amount)] } });
  world.harm("a", 10, { save: "reflex", dc: 15 }, { reflex });
  world.harm("a", 10, { save: "fortitude", dc: 15 }, { fortitude: 20 });
  expect(lost(world, "a")).toBe(left + 5);
});

test("a resistance counts against its own type alone", () => {
  const world = new World({ a: { feats: [bonus("resistance", "3", { only: "fire" })] } });
  for (const damageType of ["fire", "cold"]) world.harm("a", 10, { damageType });
  expect(lost(world, "a")).toBe(7 + 10);
});

test("taking 10 in combat needs a feat for that skill", () => {
  const world = stage([bonus("routine", "1", { provided: "using(notice)" })]);
  const take10 = (skill: string) => refusal(() => world.check("a", skill, { manner: "take10" }));
  expect([take10("notice"), take10("senseMotive")]).toEqual([undefined, "underPressure"]);
});

test("a feat is no power: nothing suppresses or dispels it", () => {
  const dispel = homebrew("dispel", { effects: [{ kind: "negate", what: "running", bonus: "50" }] });
  const world = stage([feat("iron-will"), feat("dodge")], {}, { powers: [dispel] });
  world.use("a", "dodge", { targets: ["b"] });
  world.use("b", "dispel", { targets: ["a"] });
  world.impose("a", "neutralized");
  expect([total(saveParts(world.get("a"), "will")), world.running("a").length]).toEqual([2, 1]);
});

test("a feat that only has passive effects cannot be used, and a condition cannot roll dice", () => {
  expect(refusal(() => stage([feat("iron-will")]).use("a", "iron-will"))).toBe("reactive");
  expect(powerError(bonus("damage", "1d4", { provided: "melee" }))?.key).toBe("conditionalDice");
});

test("named modifiers add to each other, and only the best armor counts", () => {
  const modifiers = Object.fromEntries(
    [
      ["will", 2],
      ["will", 3],
      ["armor", 2],
      ["armor", 4],
      ["", 9],
    ].map(([stat, value], key) => [key, { name: "Printed", stat, value }]),
  );
  const world = new World({ a: { modifiers } });
  expect(saveParts(world.get("a"), "will")).toEqual([
    ["=Printed", 2],
    ["=Printed", 3],
  ]);
  expect(world.defense("a")).toBe(14);
});
