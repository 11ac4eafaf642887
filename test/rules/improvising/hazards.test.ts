import { describe, expect, test } from "@jest/globals";
import { DAY, HOUR, MINUTE, ROUND } from "../../../module/rules/core/measures.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { slugsIn } from "../powers/arena.ts";
import { refusal, spot, World } from "../world.ts";

function hazard(slug) {
  const { name, system } = readSource(`packs/hazards/${slug}.yaml`);
  return { name, ...system };
}

const expose = (world, slug, picks = {}, faces = {}) =>
  world.play({ type: "hazard", hazard: hazard(slug), targets: ["ann"], picks }, faces);
const victim = (sketch = {}) => new World({ ann: sketch });
const lost = (world) => 100 - world.counters("ann").health;
const score = (world, ability) => total(scoreParts(world.get("ann"), ability));
const [FAIL, PASS] = [{ d20: 1 }, { d20: 20 }];

test.each(slugsIn("hazards"))("%s has an effect within ten days, and undo takes it all back", (slug) => {
  const world = victim();
  const before = world.state.characters;
  expose(world, slug, {}, FAIL);
  world.skip(10 * DAY, FAIL);
  const changes = world.log.flatMap(({ card }) => card.rows).flatMap((row) => row.changes);
  expect(
    changes.some(({ t, mark }) => t === "counter" || mark?.drains || mark?.grants || mark?.condition),
  ).toBe(true);
  for (const card of world.log.toReversed()) card.undo();
  expect(world.state.characters).toEqual(before);
});

describe("falls", () => {
  test.each([
    [30, 13, 9],
    [9, undefined, 0],
    [500, 60, 60],
  ])("%d feet are DC %d and deal %d, in threes", (feet, dc, points) => {
    const world = victim();
    expect(expose(world, "fall", { feet }, FAIL).rolls[0]?.dc).toBe(dc);
    expect([lost(world), world.conditions("ann")]).toEqual([points, ["prone"]]);
  });

  test("a tumble takes off 10 feet, and the save halves the rest", () => {
    const world = victim({ skills: { acrobatics: 5 } });
    expect(expose(world, "fall", { feet: 30 }, { d20: 12 }).rolls.map(({ dc }) => dc)).toEqual([15, 12]);
    expect(lost(world)).toBe(3);
  });

  test("a piano from 30 feet is 10d6 at DC 30, and pins", () => {
    const world = victim();
    expect(expose(world, "falling-object", { bulk: "gargantuan", feet: 30 }).rolls[0].dc).toBe(30);
    expect([lost(world), world.conditions("ann")]).toEqual([30, ["immobile"]]);
    expect(world.direct("ann", "Lift it off").roll().dc).toBe(40);
    world.direct("ann", "Wriggle out", undefined, PASS);
    expect(world.conditions("ann")).toEqual([]);
  });
});

test("fire burns each round until a save puts it out", () => {
  const world = victim();
  expect(expose(world, "fire", {}, FAIL).rolls[0].dc).toBe(15);
  world.skip(2 * ROUND, FAIL);
  expect(lost(world)).toBe(9);
  expect(world.direct("ann", "Smother the flames", undefined, { d20: 11 }).rolls[0].total).toBe(15);
  expect(world.running("ann")).toEqual([]);
});

test.each([
  ["acid-splash", { strength: "potent" }, FAIL, 6],
  ["acid-immersion", { strength: "concentrated" }, FAIL, 15],
  ["electricity", { voltage: "jolt" }, { d20: 9 }, 2],
  ["electricity", { voltage: "high" }, { d20: 19 }, 24],
  ["electricity", { voltage: "medium" }, { d20: 15 }, 6],
  ["electricity", { voltage: "medium", footing: "insulated" }, { d20: 15 }, 0],
])("%s %j with %j deals %d", (slug, picks, faces, points) => {
  const world = victim();
  expose(world, slug, picks, faces);
  expect(lost(world)).toBe(points);
});

test("smoke gets harder each round, and hurts on the second round of choking", () => {
  const world = victim();
  expose(world, "smoke");
  const rounds = [PASS, FAIL, FAIL].map((faces) => [world.skip(ROUND, faces).roll().dc, lost(world)]);
  expect(rounds).toEqual([
    [10, 0],
    [11, 0],
    [12, 3],
  ]);
});

test("a breath lasts Con rounds, and three rounds after a failed check the victim is dead", () => {
  const world = victim({ con: 12 });
  expose(world, "drowning");
  expect(world.skip(12 * ROUND).rolls).toEqual([]);
  expect([PASS, FAIL].map((faces) => world.skip(ROUND, faces).roll().dc)).toEqual([10, 11]);
  world.skip(ROUND);
  expect([world.conditions("ann"), lost(world)]).toEqual([["unconscious"], 100]);
  world.skip(ROUND, PASS);
  expect(world.has("ann", "dying")).toBe(true);
  world.skip(ROUND, PASS);
  expect(world.has("ann", "dead")).toBe(true);
});

test.each([
  ["heat", { clothed: 1 }, 2 * HOUR, -4, 4],
  ["cold", { severity: "extreme", clothed: 1, survival: 1 }, 20 * MINUTE, 8, 6],
])("%s %j calls for two saves in %d seconds", (slug, picks, seconds, bonus, points) => {
  const world = victim();
  expose(world, slug, picks);
  const { rolls } = world.skip(seconds, FAIL);
  expect([rolls.map(({ dc }) => dc), rolls[0].modifier]).toEqual([[15, 16], bonus]);
  expect([lost(world), world.conditions("ann")]).toEqual([points, ["fatigued"]]);
});

describe("poison", () => {
  test("its second save comes a minute later, even after a first that was made", () => {
    const world = victim();
    expect(expose(world, "arsenic", {}, PASS).rolls[0].dc).toBe(15);
    expect(world.skip(MINUTE - ROUND)).toBeUndefined();
    expect(world.skip(ROUND, FAIL).rolls[0].dc).toBe(15);
    expect([score(world, "str"), score(world, "con")]).toEqual([10, 6]);
  });

  test("a point of each ability returns a day, however many doses took it", () => {
    const world = victim();
    expose(world, "rattlesnake-venom", {}, FAIL);
    world.skip(MINUTE, FAIL);
    world.skip(2 * DAY);
    expect(score(world, "con")).toBe(10 - 6 + 2);
  });

  test("Con 0 kills, and Str 0 leaves the victim helpless until a point returns", () => {
    const [frail, weak] = [victim({ con: 3 }), victim({ str: 2 })];
    expose(frail, "cyanide", {}, FAIL);
    expose(weak, "arsenic", {}, FAIL);
    expect([frail.conditions("ann"), weak.conditions("ann")]).toEqual([["dead"], ["helpless", "immobile"]]);
    weak.skip(DAY, PASS);
    expect(weak.conditions("ann")).toEqual([]);
  });

  test("only a GM ends it early, and then there is no second save", () => {
    const world = victim();
    expose(world, "arsenic", {}, PASS);
    const end = { type: "set", targets: ["ann"], setting: { op: "end", mark: world.running("ann")[0].id } };
    expect(refusal(() => world.play(end))).toBe("imposed");
    expect(world.play({ ...end, overrule: true }).rolls).toEqual([]);
  });

  test("an elemental is not poisoned, and players are not told why", () => {
    const world = victim({ creature: { ...PLAIN_CREATURE, type: "elemental" } });
    expect(expose(world, "cyanide", {}, FAIL).lines).toMatchObject([{ secret: true }]);
    expect(world.running("ann")).toEqual([]);
  });
});

describe("disease", () => {
  test("it incubates, strikes daily, and ends with two saves in a row", () => {
    const world = victim();
    expect(expose(world, "salmonellosis", {}, FAIL).rolls[0].dc).toBe(13);
    expect(score(world, "dex")).toBe(10);
    world.skip(DAY);
    expect([score(world, "str"), score(world, "dex")]).toEqual([9, 9]);
    const saves = [PASS, FAIL, PASS, PASS, FAIL].map((faces) => world.skip(DAY, faces)?.rolls.length ?? 0);
    expect(saves).toEqual([1, 1, 1, 1, 0]);
  });

  test("anthrax takes a point for good when the further save fails", () => {
    const world = victim();
    expose(world, "anthrax", {}, FAIL);
    world.skip(2 * DAY, FAIL);
    world.skip(30 * DAY, PASS);
    expect(score(world, "con")).toBe(9);
  });
});

describe("on the map", () => {
  const place = (world, slug, terms, faces = {}) =>
    world.play({ type: "hazard", hazard: hazard(slug), at: spot(5, 5), radius: 5, ...terms }, faces);
  const yard = () => new World({ ann: { at: [5, 6] }, bo: { at: [9, 9] } });

  test("it catches those within its radius, and is refused with nobody there", () => {
    const world = yard();
    expect(place(world, "acid-splash").card.intent.targets).toEqual(["ann"]);
    expect(refusal(() => place(world, "acid-splash", { at: spot(0, 0) }))).toBe("nobodyThere");
  });

  test("one that stays acts on whoever comes in, until they leave or its time is up", () => {
    const world = yard();
    place(world, "acid-immersion", { token: "pool", rounds: 3 });
    world.walk("ann", 1, 1);
    world.walk("bo", 5, 4);
    world.skip(ROUND);
    expect([lost(world), 100 - world.counters("bo").health]).toEqual([5, 10]);
    world.skip(2 * ROUND);
    expect([world.constructs, world.running("bo")]).toEqual([[], []]);
  });

  test("a gas that was breathed has its second save after the cloud has gone", () => {
    const world = yard();
    place(world, "cyanogen", { token: "cloud" }, PASS);
    world.remove("cloud");
    expect(world.skip(MINUTE, FAIL).rolls.map(({ dc }) => dc)).toEqual([19]);
  });

  test("its token is caught by no area", () => {
    const world = yard();
    place(world, "smoke", { token: "cloud" });
    expect(place(world, "acid-splash").card.intent.targets).toEqual(["ann"]);
  });

  test("its token does not block a charge", () => {
    const world = new World({ ann: { at: [2, 5] }, bo: { at: [8, 5], side: -1 } });
    place(world, "smoke", { token: "cloud" });
    world.fight("ann", "bo");
    world.play({ type: "combatAction", action: "charge", actor: "ann", targets: ["bo"] });
    expect(world.square("ann")).toEqual([7, 5]);
  });

  test("undo takes its token away", () => {
    const world = yard();
    const before = world.state;
    place(world, "fire", { token: "blaze" }, FAIL).undo();
    expect(world.state).toEqual(before);
  });
});
