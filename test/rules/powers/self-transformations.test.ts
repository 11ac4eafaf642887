import { describe, expect, test } from "@jest/globals";
import { power, refusal, World } from "../world.ts";

const taking = (...ids: string[]) => ({ taken: Object.fromEntries(ids.map((id) => [id, 1])) });
const pair = (...powers: ReturnType<typeof power>[]) =>
  new World({ hero: { powers, at: [0, 0], con: 12 }, foe: { at: [1, 0] } });

describe("Alter Self", () => {
  const altered = () => {
    const world = pair(power("alter-self", 3));
    world.use("hero", "alter-self");
    return world;
  };

  test("it aids Disguise, costs 2 on other rolls and stops Health returning", () => {
    const world = altered();
    const modifiers = ["disguise", "climb", "will"].map((id) => world.check("hero", id).rolls[0].modifier);
    expect(modifiers).toEqual([3, -2, -2]);
    world.rest("hero", "minute");
    expect(world.counters("hero").health).toBe(93);
  });

  test("the roll to pass as someone has the same bonus", () => {
    const card = pair(power("alter-self", 3)).use("hero", "alter-self", { picks: { impersonates: 1 } });
    expect(card.roll().modifier).toBe(3);
  });

  test.each([
    ["dazed", 13, 1],
    ["dazed", 12, 0],
    ["impaired", 20, 1],
    ["disabled", 20, 0],
    ["unconscious", 20, 0],
  ])("being %s with a roll of %i leaves %i running", (condition, d20, left) => {
    const world = altered();
    world.impose("hero", condition, {}, { d20 });
    expect(world.running("hero")).toHaveLength(left);
  });

  test("Alter Other works two levels lower", () => {
    const world = pair(power("alter-self", 10, taking("alterOther")));
    world.use("hero", "alter-self", { targets: ["foe"], picks: { subject: "another" } });
    expect(world.check("foe", "disguise").roll().modifier).toBe(10);
    expect(world.running("hero")).toEqual([]);
  });
});

describe("Metamorphose Self", () => {
  const hide = (cost: number, flaw = 0) => ({
    name: `Hide ${cost} ${flaw}`,
    traits: [
      { name: "Scales", cost, stat: "defense", value: 3 },
      { name: "Mute", cost: -flaw, stat: "", value: 0 },
    ],
  });
  const shifter = (ranks: number, form = hide(5), ...taken: string[]) =>
    pair(power("metamorphose-self", ranks, { forms: [form], ...taking(...taken) }), power("alter-self", 6));

  test.each([
    [1, 5, 0, [], undefined],
    [1, 6, 0, [], "overBudget"],
    [1, 9, 6, [], undefined],
    [1, 10, 6, [], "overBudget"],
    [10, 20, 0, [], "overBudget"],
    [10, 20, 0, ["extraPoints"], undefined],
  ])("at %i ranks, %i points with %i of flaws and %j meet %s", (ranks, cost, flaw, taken, reason) => {
    const world = shifter(ranks, hide(cost, flaw), ...taken);
    expect(refusal(() => world.use("hero", "metamorphose-self"))).toBe(reason);
  });

  test("a form lasts a minute a level, and another for each renewal", () => {
    const world = shifter(1);
    world.use("hero", "metamorphose-self");
    world.direct("hero", "Renew");
    world.skip(114);
    expect([world.defense("hero"), world.counters("hero").health]).toEqual([13, 78]);
    world.skip(12);
    expect(world.defense("hero")).toBe(10);
  });

  test("Energy Efficiency gives half a rest", () => {
    const world = shifter(10, hide(5), "efficient");
    world.use("hero", "metamorphose-self");
    world.rest("hero", "minute");
    expect(world.counters("hero").health).toBe(87);
  });

  test.each([
    [13, 13],
    [14, 10],
  ])("an unwilling subject who rolls %i has Defense %i", (d20, defense) => {
    const world = shifter(10, hide(5), "affectOthers");
    const terms = { targets: ["foe"], picks: { unwilling: "byFortitude" } };
    world.use("hero", "metamorphose-self", terms, { d20 });
    expect(world.defense("foe")).toBe(defense);
  });

  test("study is free, and changes nothing", () => {
    const world = shifter(1);
    const card = world.use("hero", "metamorphose-self", { picks: { study: "concealed" } });
    expect([card.roll().dc, world.counters("hero").health, world.running("hero")]).toEqual([30, 100, []]);
  });
});

describe("Contingency", () => {
  const primed = (picks = {}, ...taken: string[]) => {
    const world = pair(power("contingency", 10, taking(...taken)), power("bolt", 1));
    world.use("hero", "contingency", { picks });
    return world;
  };

  test("it is -1 to attack and -2 to skills until it is sprung", () => {
    const world = primed();
    expect(world.attack("hero", "foe").roll("attack").modifier).toBe(-1);
    expect(world.check("hero", "climb").roll().modifier).toBe(-2);
    world.direct("hero", "Spring");
    expect(world.running("hero")).toEqual([]);
  });

  test.each(["Spring", "Spring against higher initiative"])("%s uses a primed power, and pays", (action) => {
    const world = primed({ usesPower: 1, stored: "bolt" });
    world.direct("hero", action, "foe", { attack: 15, reflex: 2, d6: 3 });
    expect([world.counters("hero").health, world.counters("foe").health]).toEqual([82, 94]);
    expect(world.running("hero")).toEqual([]);
  });

  test.each([
    ["stunned", {}, [], "notNow"],
    ["stunned", {}, ["deep"], undefined],
    ["asleep", {}, ["deep"], "notNow"],
    ["asleep", { motionless: 1 }, ["deep"], undefined],
    ["unconscious", { motionless: 1 }, ["deep"], "notNow"],
  ])("when %s, with %j and %j, springing meets %s", (condition, picks, taken, reason) => {
    const world = primed(picks, ...taken);
    world.impose("hero", condition);
    expect(refusal(() => world.direct("hero", "Spring"))).toBe(reason);
  });
});
