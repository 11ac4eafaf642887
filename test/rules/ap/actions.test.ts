import { describe, expect, test } from "@jest/globals";
import { attributeOf } from "../../../module/rules/model/ap/attributes.ts";
import { oddsOfAction } from "../../../module/rules/model/ap/action-result.ts";
import { ATTRIBUTES } from "../../../module/rules/model/ap/spheres.ts";
import { DAY, HOUR } from "../../../module/rules/core/measures.ts";
import { poolsOf } from "../../../module/rules/mechanics/harm/pools.ts";
import { buildOf, refusal, World, type Faces, type Sketch } from "../world.ts";
import { hero, hitFor, taking, thrown } from "./cast.ts";

const ring = (foe: Sketch = {}, own: Sketch = {}) =>
  new World({
    ace: hero(
      { digging: 6, claws: 6 },
      { dex: 5, str: 7, body: 6 },
      { apPoints: 40, lastDitch: false, ...own },
    ),
    foe: { attributes: { dex: 5, body: 5 }, ...foe },
    other: { attributes: { dex: 5, body: 5 } },
  });
const punch = (world: World, faces: Faces, terms: object = {}) =>
  world.play(
    { type: "apAction", actor: "ace", targets: ["foe"], sphere: "physical", combat: "bashing", ...terms },
    faces,
  );

test("attributes are 2 + an ability's modifier and at least 1, unless they are entered", () => {
  const build = buildOf({ dex: 16, str: 4, con: 12, int: 18, wis: 14, cha: 8, attributes: { mind: 9 } });
  expect(ATTRIBUTES.map((id) => attributeOf({ build, marks: [] }, id))).toEqual([5, 1, 3, 6, 4, 9, 1, 1, 1]);
});

describe("an action", () => {
  test("pits DEX and STR against DEX and BODY, and each RAP is 5 points", () => {
    const world = ring();
    const card = punch(world, thrown(13));
    expect(card.actions).toMatchObject([{ av: 5, ov: 5, ev: 7, rv: 5, needed: 11, shifts: 1, raps: 4 }]);
    expect(card.hits).toMatchObject([{ amount: 20, lethal: false }]);
    card.undo();
    expect(world.counters("foe").health).toBe(100);
  });

  test.each([
    ["doubles are thrown again", { action: [4, 4], "action-2": [3, 2] }, {}, 13, true],
    ["unless the roller stands", { action: [4, 4] }, { keepsDoubles: true }, 8, false],
    ["double 1s fail on a later throw too", { action: [9, 9], "action-2": [1, 1] }, {}, 2, false],
  ])("%s", (_, faces, tactics, total, success) => {
    expect(punch(ring(), faces, { tactics }).actions).toMatchObject([{ total, success }]);
  });

  test.each([
    ["criticalBlow", 15, 7],
    ["flailing", 7, 3],
    ["trickShot", 15, 3],
  ])("%s needs %i, and earns %i RAPs on a 15", (manoeuvre, needed, raps) => {
    expect(punch(ring(), thrown(15), { tactics: { manoeuvre } }).actions).toMatchObject([{ needed, raps }]);
  });

  test("against two shifts a column on both, on one roll and for one payment", () => {
    const world = ring();
    const card = punch(world, thrown(11), { targets: ["foe", "other"], tactics: { av: 2, ev: 2 } });
    expect(card.actions).toMatchObject(Array(2).fill({ av: 7, ev: 9, needed: 11, raps: 3 }));
    expect([Object.keys(card.card.dice), world.counters("ace").apPoints]).toEqual([["action"], 36]);
  });

  test("points at most double a value, and cannot be owed", () => {
    expect(refusal(() => punch(ring(), {}, { tactics: { av: 6 } }))).toBe("overDouble");
    expect(refusal(() => punch(ring({}, { apPoints: 1 }), {}, { tactics: { av: 2 } }))).toBe(
      "tooFewApPoints",
    );
  });

  test("meets a dodge, and the points that its target set aside", () => {
    const world = ring({ apPoints: 30 });
    world.play({ type: "defend", actor: "foe", dodge: true, ov: 2, rv: 20 });
    expect(punch(world, thrown(3)).actions).toMatchObject([{ ov: 7, rv: 10, needed: 15 }]);
    expect(world.counters("foe").apPoints).toBe(23);
    expect(punch(world, thrown(3)).actions).toMatchObject([{ ov: 5, rv: 5, needed: 13 }]);
  });

  test("feels conditions on both sides", () => {
    const world = ring();
    world.impose("ace", "impaired");
    world.impose("foe", "defenseless");
    expect(punch(world, thrown(7)).actions).toMatchObject([{ total: 5, ov: 0, needed: 4 }]);
  });

  test("has odds that count every throw", () => {
    const [{ line }] = punch(ring(), thrown(3), { tactics: { keepsDoubles: true } }).actions;
    // 55 of the 100 throws reach 11. The 28th of them is a 14, which is one shift.
    expect(oddsOfAction(line)).toEqual({ chance: expect.closeTo(0.55), raps: 4 });
  });
});

describe("Last Ditch Defense", () => {
  const struck = (apPoints: number) => {
    const world = new World({
      ace: hero({ blunting: 4 }, { body: 3 }, { apPoints, health: 1 }),
      foe: { powers: [hitFor(30)] },
    });
    world.set("ace", { health: 0 });
    return { world, card: world.use("foe", "hit", { targets: ["ace"] }, { toughness: 20 }) };
  };

  test("is offered up to the resistance attribute, and cancels the Killing RAPs first", () => {
    const { world, card } = struck(10);
    expect(card.row("ace").question).toMatchObject({ kind: "lastDitch", most: 3 });
    expect(refusal(() => card.answer(4))).toBe("notAnAnswer");
    card.answer(2, { toughness: 20 });
    expect(world.counters("ace")).toMatchObject({ apPoints: 8, hitPoints: 10 });
    card.undo();
    expect(world.counters("ace").apPoints).toBe(10);
  });

  test("holds nothing up for one who cannot pay", () => {
    expect(struck(0).card.row("ace").state).toBe("applied");
  });
});

describe("pushing", () => {
  const push = (world: World, faces: Faces, terms = {}) =>
    world.play({ type: "apPush", actor: "ace", ability: "STR", ...terms }, faces);
  const strength = (world: World) => attributeOf(world.get("ace"), "str");

  test("adds its RAPs for a round, at 3 points each", () => {
    const world = ring();
    expect(push(world, thrown(13)).actions).toMatchObject([{ av: 7, ov: 7, ev: 7, rv: 7, raps: 3 }]);
    expect([strength(world), world.counters("ace").apPoints]).toEqual([10, 31]);
    world.skip(6);
    expect(strength(world)).toBe(7);
  });

  test("that fails leaves 0 until it is recovered", () => {
    const world = ring();
    push(world, thrown(5));
    world.skip(DAY);
    expect([strength(world), world.counters("ace").apPoints]).toEqual([0, 40]);
    world.play({ type: "apRecover", actor: "ace" }, thrown(4));
    expect(strength(world)).toBe(6);
  });

  test("is for what works without a roll", () => {
    expect(refusal(() => push(ring(), {}, { ability: "claws" }))).toBe("notAutomatic");
  });
});

describe("recovery", () => {
  const hurt = (points: number, lethal: boolean, changes = {}, aps = 10) => {
    const world = new World({
      ace: hero({ "damage-capacity": [aps, changes] }, { body: 6 }, { apPoints: 20, lastDitch: false }),
    });
    world.harm("ace", points, { lethal }, { toughness: 20 });
    return world;
  };
  const recover = (world: World, terms = {}, roll = 9) =>
    world.play({ type: "apRecover", actor: "ace", ...terms }, thrown(roll));
  const capacity = (world: World) => poolsOf(world.get("ace"))[0].points;

  test("of Damage Capacity is capped at 4/4 for BODY 6", () => {
    const world = hurt(15, false);
    world.skip(HOUR);
    expect(recover(world).actions).toMatchObject([{ av: 6, ev: 6, ov: 4, rv: 4, raps: 2 }]);
    expect(capacity(world)).toBe(45);
  });

  test.each([
    [false, HOUR],
    [true, DAY],
  ])("by rest waits after damage (Killing: %s) for %i seconds", (lethal, seconds) => {
    const world = hurt(15, lethal);
    world.skip(seconds - 1);
    expect(refusal(() => recover(world))).toBe("restLonger");
    world.skip(1);
    recover(world);
    expect(refusal(() => recover(world))).toBe("restLonger");
  });

  test("comes by itself in an hour's rest", () => {
    const world = hurt(15, false);
    world.rest("ace", "hour", {}, thrown(9));
    expect(capacity(world)).toBe(45);
  });

  test("in desperation costs 15, and is for Health or the capacity but not both", () => {
    const world = hurt(90, false);
    recover(world, { desperate: "body" });
    expect([world.counters("ace").health, capacity(world), world.counters("ace").apPoints]).toEqual([
      90, 0, 5,
    ]);
  });

  test("costs the dying one point, and takes them no higher than their hit points", () => {
    const world = hurt(160, true);
    expect(recover(world, { desperate: "body" }, 15).actions).toMatchObject([{ ov: 2, rv: 2 }]);
    expect(world.counters("ace")).toMatchObject({ apPoints: 19, hitPoints: 10, health: 0 });
  });

  test.each([
    ["fullRecovery", false, 50],
    ["infrastructure", true, 50],
    ["infrastructure", false, 30],
    ["commonResource", true, 30],
    ["commonResource", false, "nothingToRecover"],
    ["consumable", true, "nothingToRecover"],
  ])("with %s (at a facility: %s) comes to %s", (id, facility, expected) => {
    const world = hurt(30, false, taking(id));
    world.skip(HOUR);
    expect(refusal(() => recover(world, { facility })) ?? capacity(world)).toBe(expected);
  });

  test.each([
    ["rebooting", "Instant recovery"],
    ["consumable", "Restock"],
  ])("with %s is whole on %s", (id, action) => {
    const world = hurt(30, true, taking(id));
    world.direct("ace", action);
    expect(capacity(world)).toBe(50);
  });
});
