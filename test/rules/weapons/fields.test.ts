import { expect, test } from "@jest/globals";
import { endlessWeapons } from "../../../module/migrations/format-3/weapons.ts";
import { asCharge } from "../../../module/rules/procedures/combat/actions/charging.ts";
import { act } from "../combat/acting.ts";
import { refused } from "../gear/kit.ts";
import { feat, type Sketch, weapon, World } from "../world.ts";
import { lost } from "./arms.ts";

function strike(slug: string, a: Sketch = {}, changes = {}, column = 1) {
  const world = new World({
    a: { at: [0, 0], weapons: [weapon(slug, changes)], ...a },
    b: { at: [column, 0] },
  });
  const played = world.attack("a", "b", { item: slug }, { attack: 18, confirm: 1 });
  return { bonus: played.roll("attack").modifier, damage: lost(world, "b") };
}

test("a weapon's own bonus adds to the attack roll", () => {
  expect(strike("sniper-rifle", {}, {}, 2).bonus).toBe(1);
});

test("a weapon outside its holder's proficiencies is at -4, once", () => {
  expect(strike("katana").bonus).toBe(-4);
  expect(strike("katana", {}, { unfamiliar: true }).bonus).toBe(-4);
  expect(
    strike("katana", { feats: [feat("exotic-melee-weapon-proficiency", { weapon: "Katana" })] }).bonus,
  ).toBe(0);
  expect(strike("pistol").bonus).toBe(0);
  expect(strike("pistol", { feats: [feat("archaic-weapons-proficiency")] }).bonus).toBe(-4);
  expect(
    strike("club", { feats: [feat("archaic-weapons-proficiency")] }, { proficiency: "none" }).bonus,
  ).toBe(0);
});

test("two hands add one and a half times a Strength bonus, and a penalty once", () => {
  // 2d6 shows 6, and 1d8 shows 4.
  expect(strike("katana", { str: 16 }).damage).toBe(6 + 4);
  expect(strike("katana", { str: 6 }).damage).toBe(6 - 2);
  expect(strike("longsword", { str: 16 }).damage).toBe(4 + 3);
  expect(strike("longsword", { str: 16, size: "small" }).damage).toBe(4 + 4);
  expect(strike("longsword", { str: 16, size: "small" }, { size: "none" }).damage).toBe(4 + 3);
});

test("a compound bow adds Strength, and a gun does not", () => {
  expect(strike("compound-bow", { str: 16 }).damage).toBe(4 + 3);
  expect(strike("pistol", { str: 16 }).damage).toBe(6);
});

test("a longarm is at -4 against an adjacent target", () => {
  expect(strike("assault-rifle").bonus).toBe(-4);
  expect(strike("assault-rifle", {}, {}, 2).bonus).toBe(0);
});

test("a shotgun loses 1 damage for each range increment", () => {
  expect(strike("sawn-off-shotgun").damage).toBe(8);
  expect(strike("sawn-off-shotgun", {}, {}, 4).damage).toBe(8 - 2);
});

test("a knife can be thrown five increments, with Dexterity to hit and Strength on the damage", () => {
  const a = { at: [0, 0], str: 14, dex: 18, weapons: [weapon("knife"), weapon("longsword")] } as const;
  const world = new World({ a, b: { at: [4, 0] }, far: { at: [11, 0] } });
  refused(world, "outOfReach", () => world.attack("a", "b", { item: "knife" }));
  refused(world, "outOfRange", () => world.attack("a", "far", { item: "knife", thrown: true }));
  refused(world, "notThrown", () => world.attack("a", "b", { item: "longsword", thrown: true }));
  expect(world.attack("a", "b", { item: "knife", thrown: true }).roll("attack").modifier).toBe(4 - 4);
  expect(lost(world, "b")).toBe(2 + 2);
});

test("a stun gun adds no Strength, and paralyses on a failed Fortitude save against DC 15", () => {
  const world = new World({ a: { str: 18, weapons: [weapon("stun-gun")] }, b: {} });
  expect(world.attack("a", "b", { item: "stun-gun" }).roll("fortitude").dc).toBe(15);
  expect([lost(world, "b"), world.has("b", "paralyzed")]).toEqual([2, true]);
});

test("only a whole fired weapon from before magazines is marked as never running out", () => {
  const old = {
    handling: "fired",
    damage: "2d6",
    increment: "30",
    threat: "20",
    stuns: false,
    unfamiliar: false,
    effects: [],
    price: 15,
  };
  const migrated = (system: Record<string, unknown>) => {
    endlessWeapons.Item?.(system, "weapon");
    return system.endless;
  };
  expect(migrated({ ...old })).toBe(true);
  expect(
    [{ ...old, magazine: "6" }, { handling: "fired" }, { ...old, handling: "melee" }].map(migrated),
  ).toEqual([undefined, undefined, undefined]);
});

test("a spear strikes at 10 feet and no closer, and a chain at either", () => {
  const weapons = [weapon("spear"), weapon("chain")];
  const world = new World({
    a: { at: [0, 0], weapons },
    near: { at: [1, 0] },
    b: { at: [2, 0] },
    far: { at: [3, 0] },
  });
  refused(world, "tooClose", () => world.attack("a", "near", { item: "spear" }));
  refused(world, "outOfReach", () => world.attack("a", "far", { item: "spear" }));
  refused(world, "outOfReach", () => world.attack("a", "b"));
  for (const [item, target] of [
    ["spear", "b"],
    ["chain", "b"],
    ["chain", "near"],
  ])
    expect(world.attack("a", target, { item }, { attack: 18 }).row(target).result).toBe("hit");
});

test("a charge with a spear stops 10 feet short, and is one melee attack", () => {
  const world = new World({
    a: { at: [0, 0], weapons: [weapon("spear"), weapon("pistol")] },
    b: { at: [6, 0] },
  });
  const charge = (terms: object) =>
    world.play(
      asCharge(world.get("a"), { type: "attack", actor: "a", item: "spear", targets: ["b"], ...terms }),
    );
  refused(world, "chargeIsOneBlow", () => charge({ full: true }));
  refused(world, "chargeIsOneBlow", () => charge({ item: "pistol" }));
  expect(charge({}).roll("attack").modifier).toBe(2);
  expect(world.square("a")).toEqual([4, 0]);
});

test("a grappler can attack with one light weapon, but not while pinning or pinned", () => {
  const weapons = ["knife", "kukri", "longsword"].map((slug) => weapon(slug));
  const world = new World({ a: { at: [0, 0], weapons }, b: { at: [1, 0], weapons } });
  const win = { attack: 19, grapple: 20, grappleResisted: 1 };
  act(world, "a", "grapple", "b", {}, win);
  expect(world.attack("b", "a", { item: "knife" }, { attack: 18 }).row("a").result).toBe("hit");
  refused(world, "grappling", () => world.attack("b", "a", { item: "longsword" }));
  refused(world, "grappling", () => world.attack("b", "a", { item: "knife", offHand: "kukri" }));
  act(world, "a", "pin", "b", {}, win);
  refused(world, "grappling", () => world.attack("a", "b", { item: "knife" }));
  refused(world, "pinnedDown", () => world.attack("b", "a", { item: "knife" }));
});

test("a rifle and a scattergun are longarms, and the scattergun is a shotgun", () => {
  expect([strike("rifle").bonus, strike("scattergun").bonus]).toEqual([-4, -4]);
  expect(strike("scattergun", {}, {}, 7).damage).toBe(8 - 1);
});
