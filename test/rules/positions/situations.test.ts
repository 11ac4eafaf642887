import { describe, expect, test } from "@jest/globals";
import type { World } from "../world.ts";
import { foe, hero, melee } from "./melee.ts";

const strike = (world: World, item = "sword", terms = {}) =>
  world.rehearse({ type: "attack", actor: "hero", targets: ["foe"], item, ...terms });
const bonus = (world: World, item = "sword") => strike(world, item).roll("attack").modifier;
const passive = { opportunities: "never" } as const;

describe("flanking", () => {
  test.each([
    ["opposite sides", [4, 5], [6, 5], 2],
    ["opposite corners", [4, 4], [6, 6], 2],
    ["a side and a far corner", [4, 5], [6, 6], 0],
    ["neighbouring sides", [4, 5], [5, 4], 0],
    ["opposite sides, the ally out of reach", [4, 5], [7, 5], 0],
  ])("from %s", (_, [x, y], [allyX, allyY], expected) => {
    expect(bonus(melee({ hero: hero(x, y), ally: hero(allyX, allyY), foe: foe(5, 5) }))).toBe(expected);
  });

  test("a big foe is flanked from any two squares on opposite sides", () => {
    expect(bonus(melee({ hero: hero(4, 5), ally: hero(7, 6), foe: foe(5, 5, { squares: 2 }) }))).toBe(2);
  });

  test("a Large ally flanks from 10 feet", () => {
    expect(bonus(melee({ hero: hero(4, 5), ally: hero(7, 5, { size: "large" }), foe: foe(5, 5) }))).toBe(2);
  });

  test.each([
    ["unarmed", { weapons: [] }],
    ["hidden", { hidden: true }],
    ["on the foe's side", { side: -1 }],
  ])("an ally who is %s gives nothing", (_, more) => {
    expect(bonus(melee({ hero: hero(4, 5), ally: hero(6, 5, more), foe: foe(5, 5) }))).toBe(0);
  });

  test("nor does one who is stunned, or behind a wall", () => {
    const cast = { hero: hero(4, 5), ally: hero(6, 5), foe: foe(5, 5) };
    const world = melee(cast);
    world.impose("ally", "stunned");
    expect(bonus(world)).toBe(0);
    expect(bonus(melee(cast, { walls: [[6, 0, 6, 10]] }))).toBe(0);
  });

  test("it can be switched off, which the card says", () => {
    const card = strike(melee({ hero: hero(4, 5), ally: hero(6, 5), foe: foe(5, 5) }), "sword", {
      ignored: ["flanking"],
    });
    expect(card.roll("attack").modifier).toBe(0);
    expect(card.note("switchedOff")).toEqual({ what: "part.flanking" });
  });
});

describe("shooting into melee", () => {
  const cast = (ally = {}, target = {}) => ({
    hero: hero(0, 5),
    ally: hero(4, 5, ally),
    foe: foe(5, 5, target),
  });

  test("is at -4", () => {
    expect(strike(melee(cast()), "gun").roll("attack").parts).toEqual([["part.intoMelee", -4]]);
  });

  test("but not for the shooter's own melee, which gives no flanking either", () => {
    expect(bonus(melee({ hero: hero(4, 5), foe: foe(5, 5, passive) }), "gun")).toBe(0);
    expect(bonus(melee({ hero: hero(4, 5), ally: hero(6, 5), foe: foe(5, 5, passive) }), "gun")).toBe(-4);
  });

  test("nor when part of the target is 10 feet from the ally, or the ally is hidden or unconscious", () => {
    expect(bonus(melee(cast({}, { squares: 2 })), "gun")).toBe(0);
    expect(bonus(melee(cast({ hidden: true })), "gun")).toBe(0);
    const world = melee(cast());
    world.impose("ally", "unconscious");
    expect(bonus(world, "gun")).toBe(0);
  });
});

test("higher ground is +1 in melee and nothing at range", () => {
  const world = melee({ hero: hero(4, 5), foe: foe(5, 5, passive) });
  world.pieces.set("hero", { ...world.pieces.get("hero")!, elevation: 5 });
  expect([bonus(world), bonus(world, "gun")]).toEqual([1, 0]);
});

test("an invisible attacker has +2, and the target loses its Dexterity bonus, unless that is switched off", () => {
  const world = melee({ hero: hero(4, 5), foe: foe(5, 5, { dex: 16 }) });
  world.impose("hero", "invisible");
  expect(strike(world).roll("attack")).toMatchObject({ modifier: 2, dc: 10 });
  expect(strike(world, "sword", { ignored: ["unseen"] }).roll("attack")).toMatchObject({
    modifier: 0,
    dc: 13,
  });
});

test("the penalty for lying prone can be switched off", () => {
  const world = melee({ hero: hero(4, 5), foe: foe(5, 5) });
  world.impose("hero", "prone");
  expect(bonus(world)).toBe(-5);
  expect(strike(world, "sword", { ignored: ["prone"] }).roll("attack").modifier).toBe(0);
});
