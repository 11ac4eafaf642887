import { expect, test } from "@jest/globals";
import { levels, power, refusal, type Sketch, weapon, World } from "../world.ts";
import { act } from "./acting.ts";

function brawl(ann: Sketch = {}, bob: Sketch = {}) {
  const world = new World({
    ann: { at: [5, 5], ...ann },
    bob: { at: [6, 5], powerLevel: 3, ...bob },
    cy: { at: [7, 5] },
  }).fight("ann", "bob", "cy");
  world.rounds(1);
  return world;
}

const WIN = { attack: 19, grapple: 20, escape: 20, grappleResisted: 1, escapeResisted: 1 };

function grappling(ann?: Sketch, bob?: Sketch) {
  const world = brawl(ann, bob);
  act(world, "ann", "grapple", "bob", {}, WIN);
  return world;
}

const held = (world: World) => ["ann", "bob", "cy"].filter((who) => world.has(who, "grappled"));
const defenseAgainst = (world: World, who: string, target: string) =>
  world
    .rehearse({ type: "attack", actor: who, targets: [target], item: "unarmed", overrule: true })
    .roll("attack").dc;

test("a touch and a won check deal unarmed damage, and bring the grappler into the target's square", () => {
  const world = brawl({ str: 14 });
  const card = act(world, "ann", "grapple", "bob", {}, { damage: 3 });
  expect(card.hits).toMatchObject([{ amount: 5, lethal: false }]);
  expect([held(world), world.square("ann")]).toEqual([
    ["ann", "bob"],
    [6, 5],
  ]);
});

test.each([{ attack: 9 }, { grapple: 10 }])("a miss or a tie starts nothing: %o", (faces) => {
  const world = brawl();
  expect([act(world, "ann", "grapple", "bob", {}, faces).hits, held(world)]).toEqual([[], []]);
});

test.each([
  ["small", -4],
  ["medium", 0],
  ["large", 4],
  ["colossal", 16],
] as const)("the check is base attack + Strength + %s's %i", (size, modifier) => {
  const world = brawl({ size, str: 16, classes: [levels("strong", 4)] });
  expect(act(world, "ann", "grapple", "bob", {}, WIN).roll("grapple").modifier).toBe(4 + 3 + modifier);
});

test("the Dexterity bonus counts only against those in the grapple", () => {
  const world = grappling({}, { dex: 16 });
  expect([defenseAgainst(world, "ann", "bob"), defenseAgainst(world, "cy", "bob")]).toEqual([13, 10]);
});

test("nobody in it can move, use an attack power or a rifle, or do anything else with their body", () => {
  const world = grappling({}, { powers: [power("bolt", 4)], weapons: [weapon("rifle")] });
  const attempts = [
    () => world.play({ type: "act", actor: "bob", act: "move" }),
    () => world.use("bob", "bolt", { targets: ["cy"] }),
    () => world.attack("bob", "cy", { item: "rifle" }),
    () => act(world, "bob", "trip", "ann"),
    () => act(world, "bob", "totalDefense"),
  ];
  expect(attempts.map(refusal)).toEqual(attempts.map(() => "grappling"));
});

test.each([
  [1, "ann"],
  [2, "bob"],
])("a shot into it goes at either by lot: on a %i, %s", (stray, struck) => {
  const world = new World({
    ann: { at: [5, 5] },
    bob: { at: [6, 5] },
    cy: { at: [9, 5], powers: [power("bolt", 4)] },
  });
  act(world, "ann", "grapple", "bob", {}, WIN);
  const { hits } = world.use("cy", "bolt", { targets: ["bob"] }, { stray, attack: 19 });
  expect(hits.map(({ who = "bob" }) => who)).toEqual([struck]);
});

test("either side can deal damage, with no need of a target", () => {
  expect(act(grappling(), "bob", "grappleDamage", [], {}, { ...WIN, damage: 2 }).hits).toMatchObject([
    { amount: 2 },
  ]);
  expect(refusal(() => act(brawl(), "bob", "grappleDamage", "ann"))).toBe("notGrappling");
});

test("a pin is Restrained and Immobile for a round, and allows only escape", () => {
  const world = grappling();
  act(world, "ann", "pin", [], {}, WIN);
  expect(world.conditions("bob")).toEqual(["grappled", "immobile", "restrained"]);
  expect(refusal(() => act(world, "bob", "grappleDamage"))).toBe("pinnedDown");
  expect(refusal(() => world.attack("bob", "ann"))).toBe("pinnedDown");
  world.turn({}, 2);
  expect(world.has("bob", "immobile")).toBe(true);
  world.turn();
  expect(world.conditions("bob")).toEqual(["grappled"]);
});

test("escaping a pin leaves the grapple, and escaping again ends it for both", () => {
  const world = grappling();
  act(world, "ann", "pin", [], {}, WIN);
  act(world, "bob", "escape", [], {}, WIN);
  expect(world.conditions("bob")).toEqual(["grappled"]);
  act(world, "bob", "escape", [], {}, { escape: 2 });
  expect(held(world)).toEqual(["ann", "bob"]);
  act(world, "bob", "escape", [], {}, WIN);
  expect(held(world)).toEqual([]);
});

test("Escape Artist is used where it is better, once in a round", () => {
  const world = grappling({}, { skills: { escapeArtist: 6 } });
  expect(act(world, "bob", "escape", [], {}, { escape: 1 }).roll("escape").modifier).toBe(6);
  expect(refusal(() => act(world, "bob", "escape", [], { check: "Escape Artist" }))).toBe("escapeArtistOnce");
});

test("one who joins needs no touch, and an escape must then beat everyone", () => {
  const world = grappling();
  expect(act(world, "cy", "grapple", "bob", {}, WIN).rollsOf("attack")).toEqual([]);
  act(world, "bob", "escape", [], {}, { escape: 12, "t0-escapeResisted": 2, "t1-escapeResisted": 15 });
  expect(held(world)).toEqual(["ann", "bob", "cy"]);
  expect(refusal(() => act(world, "bob", "pin"))).toBe("whichOpponent");
  act(world, "bob", "escape", [], {}, WIN);
  expect(held(world)).toEqual([]);
});

test("a pinner can turn on nobody else, and an ally can break the pin", () => {
  const world = grappling();
  act(world, "cy", "grapple", "bob", {}, WIN);
  act(world, "bob", "pin", "ann", {}, WIN);
  expect(refusal(() => act(world, "bob", "grappleDamage", "cy"))).toBe("busyPinning");
  act(world, "cy", "breakPin", [], {}, WIN);
  expect(world.conditions("ann")).toEqual(["grappled"]);
});

test("one who is two sizes larger takes all four places", () => {
  expect(refusal(() => act(grappling({ size: "huge" }), "cy", "grapple", "bob"))).toBe("grappleFull");
  expect(refusal(() => act(grappling({ size: "large" }), "cy", "grapple", "bob"))).toBeUndefined();
});

test("only whoever began it can simply let go", () => {
  const world = grappling();
  expect(refusal(() => act(world, "bob", "release"))).toBe("notHolding");
  act(world, "ann", "release");
  expect(held(world)).toEqual([]);
});

test.each<[string, (world: World) => unknown]>([
  ["dies", (world) => world.impose("ann", "dead")],
  ["is deleted", (world) => world.remove("ann")],
  ["is knocked out", (world) => world.impose("ann", "unconscious")],
  ["is dragged away", (world) => world.walk("ann", 2, 2)],
  [
    "is freed by hand",
    (world) => world.play({ type: "set", targets: ["ann"], setting: { op: "clear", condition: "grappled" } }),
  ],
])("the grapple and its pin end when the holder %s", (_, happen) => {
  const world = grappling();
  act(world, "ann", "pin", [], {}, WIN);
  happen(world);
  world.skip(0);
  expect(world.conditions("bob")).toEqual([]);
});

test("a Grappled set by hand is escaped from whoever is targeted", () => {
  const world = brawl();
  world.impose("bob", "grappled");
  act(world, "bob", "escape", "ann", {}, WIN);
  expect(held(world)).toEqual([]);
});
