import { expect, test } from "@jest/globals";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { asked, foe, hero, melee } from "../positions/melee.ts";
import { power, type Sketch, spot, World } from "../world.ts";

/** They are listed from first to last, and it is the first one's turn. */
function tracker(cast: Record<string, [initiative: number, Sketch?]>) {
  const world = new World(
    Object.fromEntries(Object.entries(cast).map(([who, [, sketch = {}]]) => [who, sketch])),
  );
  for (const [who, [initiative]] of Object.entries(cast)) world.dials.set(who, initiative);
  return world.fight(...Object.keys(cast));
}

/** Who is up on each of the next turns. */
const turns = (world: World, count: number) =>
  Array.from({ length: count }, () => {
    world.turn();
    const { order, turns: taken } = world.combat!;
    return order[taken % order.length];
  }).join(" ");

const slows = { powers: [power("slow", 3)] };

test("Slow: lowers initiative by 2 a level while it lasts, and undo puts it back", () => {
  const world = tracker({ hero: [20, slows], foe: [12.02], ally: [10] });
  world.use("hero", "slow", { targets: ["foe"] }, { d20: 2 }).undo();
  expect(world.dials.get("foe")).toBe(12.02);
  world.use("hero", "slow", { targets: ["foe"] }, { d20: 2 });
  expect([world.dials.get("foe"), turns(world, 3)]).toEqual([8.02, "ally foe hero"]);
  world.rounds(2);
  expect(world.dials.get("foe")).toBe(12.02);
});

test("Slow: one who has had their turn gets no second, and loses their place in the next round", () => {
  const world = tracker({ foe: [12], hero: [10, slows], ally: [5] });
  world.turn();
  world.use("hero", "slow", { targets: ["foe"] }, { d20: 2 });
  expect([turns(world, 4), world.dials.get("foe")]).toEqual(["ally hero foe ally", 8]);
});

test("Adrenaline: raises initiative by 1 a level, costing nobody a turn, and ends on its user's own", () => {
  const world = tracker({ foe: [11], hero: [10, { powers: [power("adrenaline", 3)] }], ally: [5] });
  world.turn();
  world.use("hero", "adrenaline");
  expect([turns(world, 4), world.dials.get("hero")]).toEqual(["ally hero foe ally", 12]);
  expect(turns(world, 15)).toBe(`${"hero foe ally ".repeat(4)}foe hero ally`);
  expect(world.dials.get("hero")).toBe(10);
});

test("Contingency: the primed action is an extra one, and takes a Reflex contest only against higher initiative", () => {
  const sprung = (target: string, faces = {}) => {
    const world = new World({ quick: {}, hero: { powers: [power("contingency", 1)] }, slow: {} });
    world.use("hero", "contingency");
    const card = world
      .fight("quick", "hero", "slow")
      .direct("hero", "Spring against higher initiative", target, faces);
    return [card.rolls.length, turnLeftOf(world.get("hero")).moves, world.running("hero").length];
  };
  expect(sprung("slow")).toEqual([0, 3, 0]);
  expect(sprung("quick", { check: 20, reflex: 2 })).toEqual([2, 3, 0]);
  expect(sprung("quick", { check: 2, reflex: 20 })).toEqual([2, 2, 1]);
});

test("Concentration: a hit of over a tenth of the rating loses a full-round action", () => {
  const fired = (kiRating: number) => {
    const world = melee({ hero: hero(0, 5, { kiRating }), foe: foe(1, 5, { opportunities: "always" }) });
    return !world
      .use("hero", "bolt", { targets: ["foe"] }, { attack: 15, damage: 5 })
      .notes.includes("distracted");
  };
  expect([fired(50), fired(40)]).toEqual([true, false]);
});

test("Blink: an enemy at the place of arrival attacks only after a DC 14 Reflex save", () => {
  const arriving = (reflex: number) =>
    melee({ hero: hero(0, 5, { powers: [power("blink", 1)] }), foe: foe(5, 5) }).use(
      "hero",
      "blink",
      { area: spot(4, 5) },
      { reflex },
    );
  expect([asked(arriving(14)), asked(arriving(13))]).toEqual(["foe", undefined]);
});

test.each([
  ["Combat Precognition: at level III, focusing rules out flanking", 6, {}, true, false],
  ["Combat Precognition: at level II it does not", 3, {}, true, true],
  ["Combat Precognition: Precognitive Defense does so at all times", 10, { forewarned: 1 }, false, false],
])("%s", (_title, ranks, taken, focuses, flanked) => {
  const world = melee({
    hero: hero(1, 5, { powers: [power("combat-precognition", ranks, { taken })] }),
    foe: foe(0, 5, { opportunities: "never" }),
    other: foe(2, 5, { opportunities: "never" }),
  });
  if (focuses) world.use("hero", "combat-precognition");
  const { parts } = world.attack("foe", "hero", { item: "sword" }).roll("attack");
  expect(parts.some(([label]) => label === "part.flanking")).toBe(flanked);
});
