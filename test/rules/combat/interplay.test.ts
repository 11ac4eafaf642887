import { describe, expect, test } from "@jest/globals";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { speedOf } from "../../../module/rules/model/characters/movement.ts";
import { asked, drag, foe, hero, melee } from "../positions/melee.ts";
import { power, refusal, type Sketch, weapon, World } from "../world.ts";
import { act } from "./acting.ts";

const WIN = { attack: 19, grapple: 20, grappleResisted: 1 };
const trio = (ann: Sketch = {}, bob: Sketch = {}, cy: Sketch = {}) =>
  melee({
    ann: { at: [5, 5], ...ann },
    bob: { at: [6, 5], powerLevel: 3, ...bob },
    cy: { at: [7, 5], ...cy },
  });

function grappling(cy?: Sketch) {
  const world = trio({}, {}, cy);
  act(world, "ann", "grapple", "bob", {}, WIN);
  return world;
}
const held = (world: World) => ["ann", "bob", "cy"].filter((who) => world.has(who, "grappled"));

describe("a grapple", () => {
  test("leaves no speed", () => {
    expect(speedOf(grappling().get("bob"))).toBe(0);
  });

  test.each(["dead", "stunned"])(
    "ends on the card that leaves its holder %s, and undo brings it back",
    (what) => {
      const world = grappling();
      const card = world.impose("ann", what);
      expect(held(world)).toEqual([]);
      card.undo();
      expect(held(world)).toEqual(["ann", "bob"]);
    },
  );

  test("ends on the card that pushes one of the two away", () => {
    const world = grappling();
    const card = act(world, "cy", "bullRush", "bob", {}, { bullRush: 20 });
    expect(held(world)).toEqual([]);
    card.undo();
    expect(held(world)).toEqual(["ann", "bob"]);
  });

  test("is not shared by a copy of one who is in it", () => {
    const world = grappling();
    world.characters.set("copy", { ...world.characters.get("bob")!, id: "copy" });
    world.pieces.set("copy", { ...world.pieces.get("bob")!, id: "copy", who: "copy" });
    world.skip(0);
    expect([held(world), world.conditions("copy")]).toEqual([["ann", "bob"], []]);
  });

  test("cannot be kept up by one who cannot move into the target's space", () => {
    const world = trio();
    world.impose("ann", "immobile");
    act(world, "ann", "grapple", "bob", {}, WIN);
    expect([held(world), world.square("ann")]).toEqual([[], [5, 5]]);
  });

  test("that was set by hand does not reach across the map", () => {
    const world = trio({}, { at: [20, 5] });
    world.impose("ann", "grappled");
    expect(refusal(() => act(world, "ann", "grappleDamage", "bob"))).toBe("outOfReach");
  });

  test("of three can send a shot at any of them", () => {
    const world = new World({
      ann: { at: [5, 5] },
      bob: { at: [6, 5] },
      cy: { at: [7, 5] },
      dan: { at: [9, 9], powers: [power("bolt", 4)] },
    });
    for (const who of ["ann", "cy"]) act(world, who, "grapple", "bob", {}, WIN);
    const struck = [1, 2, 3].map((stray) => {
      const intent = { type: "power", actor: "dan", item: "bolt", targets: ["ann"] } as const;
      return world.rehearse(intent, { stray, attack: 19 }).hits[0].who ?? "ann";
    });
    expect(struck.toSorted()).toEqual(["ann", "bob", "cy"]);
  });
});

describe("a bull rush", () => {
  test("is made during a move action, and leaves no 5-foot step", () => {
    const world = melee({ hero: hero(5, 5), foe: foe(6, 5) });
    act(world, "hero", "bullRush", "foe", {}, { bullRush: 1 }).answer(-1, { bullRush: 1 });
    expect(turnLeftOf(world.get("hero"))).toMatchObject({ moves: 0, step: false, feet: 25 });
    expect(asked(drag(world, "hero", [[4, 5]]))).toBe("foe");
  });

  test("goes no further than what is left of that move", () => {
    const world = trio({ at: [1, 5], str: 40 }, {}, { at: [0, 0] });
    drag(world, "ann", [[5, 5]]);
    act(world, "ann", "bullRush", "bob", {}, { bullRush: 20 });
    expect([world.square("bob"), turnLeftOf(world.get("ann")).feet]).toEqual([[8, 5], 0]);
  });

  test("or of a charge", () => {
    const world = trio({ at: [0, 5], str: 40 }, { at: [11, 5] }, { at: [0, 0] });
    act(world, "ann", "bullRush", "bob", { charge: true }, { bullRush: 20 });
    expect(world.square("bob")).toEqual([13, 5]);
  });
});

test("an overrun's two spaces come out of the move", () => {
  const world = trio({ at: [3, 5] }, {}, { at: [0, 0] });
  drag(world, "ann", [[5, 5]]);
  act(world, "ann", "overrun", "bob").answer("avoid");
  expect(turnLeftOf(world.get("ann")).feet).toBe(10);
});

describe("passing a foe", () => {
  test.each<[string, Sketch, string]>([
    ["who does not resist", {}, "unconscious"],
    ["three sizes smaller", { size: "diminutive" }, ""],
  ])("%s stops no charge", (_, other, condition) => {
    const world = melee({ hero: hero(0, 5), foe: foe(6, 5), other: foe(3, 5, { ...other, weapons: [] }) });
    if (condition) world.impose("other", condition);
    act(world, "hero", "charge", "foe");
    expect(world.square("hero")).toEqual([5, 5]);
  });

  test("who does not resist is no harder a tumble", () => {
    const world = melee({
      hero: hero(4, 5, { skills: { acrobatics: 1 } }),
      foe: foe(4, 4),
      other: foe(5, 5),
    });
    world.impose("other", "unconscious");
    act(world, "hero", "tumble");
    expect(drag(world, "hero", [[7, 5]]).roll("acrobatics").dc).toBe(15);
  });
});

describe("an action reaches as an attack does", () => {
  const spear = weapon("club", { reach: "5", notAdjacent: true });
  const armedFoe = { weapons: [weapon("club")], opportunities: "never" as const };

  test("a spear disarms nobody adjacent", () => {
    expect(refusal(() => act(trio({ weapons: [spear] }, armedFoe), "ann", "disarm", "bob"))).toBe("tooClose");
  });

  test("a spear aids from 10 feet", () => {
    const world = trio({ at: [4, 5], weapons: [spear] });
    expect(act(world, "ann", "aidAnother", "cy", {}, { attack: 15 }).notes).toContain("aidedToAttack");
  });

  test("the Tiny can trip in the next space", () => {
    expect(
      refusal(() => act(trio({ size: "tiny" }, { size: "tiny" }), "ann", "trip", "bob")),
    ).toBeUndefined();
  });

  test("a weapon takes hands", () => {
    const world = trio({ weapons: [weapon("club")] }, armedFoe);
    world.impose("ann", "restricted");
    expect(refusal(() => act(world, "ann", "disarm", "bob"))).toBe("lacks");
  });
});

test("nobody trips back one who is two sizes larger", () => {
  const card = act(
    trio({ size: "huge" }),
    "ann",
    "trip",
    "bob",
    {},
    { attack: 19, trip: 1, tripResisted: 20 },
  );
  expect(card.rollsOf("counter")).toEqual([]);
});

test("aiding a friend does not find the invisible foe beside them", () => {
  const world = trio();
  world.impose("bob", "invisible");
  expect(refusal(() => act(world, "ann", "aidAnother", "cy"))).toBe("aidTargets");
});

test("an option that the action lacks is refused, and one in other letters is understood", () => {
  expect(refusal(() => act(trio(), "ann", "trip", "bob", { charge: true }))).toBe("unknownOption");
  const card = act(trio({ at: [2, 5] }), "ann", "bullRush", "bob", { Charge: true });
  expect(card.roll("bullRush").modifier).toBe(2);
});
