import { describe, expect, test } from "@jest/globals";
import { targetsAwaitedInZones } from "../../../module/rules/cards/card.ts";
import { adept } from "../powers/arena.ts";
import { homebrew, power, spot, World } from "../world.ts";

const DAY = 86_400;

/** A foe who has just used a power at 10 ranks, near a hero who fails every save. */
function after(slug: string, terms = {}) {
  const known = power(slug, 10);
  const world = new World({
    foe: adept(known, { at: [5, 5], powerLevel: 5 }),
    hero: { at: [8, 5], health: 1000 },
  });
  const area = known.shape === "none" ? undefined : known.shape === "circle" ? spot(8, 5) : spot(6, 6);
  const card = world.use("foe", known.id, { targets: ["hero"], area, ...terms }, ({ count, faces, roller }) =>
    Array(count).fill(faces === 20 ? (roller === "foe" ? 19 : 2) : 3),
  );
  return { world, card };
}

const kill = (world: World, who: string) =>
  world.play({ type: "set", targets: [who], setting: { op: "add", condition: "dead" } });
const FATES = { dies: kill, "is deleted": (world: World, who: string) => world.remove(who) };

describe.each(Object.entries(FATES))("when the maker %s", (_, fate) => {
  test("what needs upkeep ends at once", () => {
    const { world } = after("control-environment");
    expect(world.running("hero")).toHaveLength(1);
    fate(world, "foe");
    expect(world.running("hero")).toEqual([]);
  });

  test("what has a duration runs out on time", () => {
    // Entanglement lasts 1d6 minutes, and the die shows 3.
    const { world } = after("entanglement");
    const strands = world.constructs.length;
    fate(world, "foe");
    world.skip(174);
    expect([world.constructs.length, world.has("hero", "immobile")]).toEqual([strands, true]);
    expect(strands).toBeGreaterThan(0);
    world.skip(6);
    expect([world.constructs, world.running("hero"), world.conditions("hero")]).toEqual([[], [], []]);
  });

  test.each(["barrier", "point", "seeker", "illusion", "lift"])(
    "nothing of %s is left a day later",
    (slug) => {
      const { world } = after(slug);
      fate(world, "foe");
      world.skip(DAY);
      expect([world.constructs, world.running("hero")]).toEqual([[], []]);
    },
  );
});

test("one undo of a death brings back what ended with it", () => {
  const { world } = after("point");
  const before = world.state;
  const death = kill(world, "foe");
  expect(world.constructs).toEqual([]);
  death.undo();
  expect(world.state).toEqual(before);
});

test("a power ends, and its upkeep with it, when its last construct is deleted", () => {
  const { world } = after("point");
  for (const who of world.constructs) world.remove(who);
  const { health } = world.counters("foe");
  world.skip(6);
  expect([world.running("foe"), world.counters("foe").health]).toEqual([[], health]);
});

test.each(Object.entries(FATES))("a hold that is kept up ends when its victim %s", (_, fate) => {
  const { world } = after("push-pull", { picks: { held: 1 } });
  const concentrates = () => world.running("foe").some(({ concentration }) => concentration);
  expect(concentrates()).toBe(true);
  fate(world, "hero");
  expect(concentrates()).toBe(false);
});

test("a hero whose token leaves the scene is out of its zones", () => {
  const { world } = after("entanglement");
  world.pieces.delete("hero");
  world.skip(0);
  expect([world.running("hero"), world.conditions("hero")]).toEqual([[], []]);
});

test("a running power ends when its item is deleted", () => {
  const { world } = after("barrier");
  const foe = world.characters.get("foe")!;
  world.characters.set("foe", { ...foe, build: { ...foe.build, powers: [] } });
  world.skip(0);
  expect([world.running("foe"), world.constructs]).toEqual([[], []]);
});

test("a zone's row that is applied late plays the zone once", () => {
  const { world: reference } = after("control-environment");
  const known = power("control-environment", 10);
  const world = new World({
    foe: adept(known, { at: [5, 5], powerLevel: 5 }),
    hero: { at: [8, 5], health: 1000 },
  });
  world.confirms = true;
  const card = world.use("foe", known.id, { area: spot(8, 5) }, { d20: 2 });
  const awaited = targetsAwaitedInZones(card.card);
  world.play({ type: "zones", targets: ["hero"], makers: ["foe"], awaited });
  expect(world.running("hero")).toEqual([]);
  card.apply();
  expect(world.running("hero")).toHaveLength(reference.running("hero").length);
});

test("a zone that gives a condition with no roll says so, and has a card for it", () => {
  const effects = [{ kind: "zone", effects: [{ kind: "condition", condition: "hindered" }] }];
  const mire = homebrew("mire", { shape: "circle", size: "5", duration: "10", effects });
  const world = new World({ foe: { at: [5, 5], powers: [mire] }, hero: { at: [12, 5] } });
  world.use("foe", "mire", { area: spot(8, 5) });
  expect(world.walk("hero", 8, 5).notes).toEqual(["entersZone"]);
});

test("an undone push puts a token back only from where it landed", () => {
  const { world, card } = after("knockback");
  expect(world.square("hero")).not.toEqual([8, 5]);
  world.walk("hero", 2, 9);
  card.undo();
  expect(world.square("hero")).toEqual([2, 9]);
  expect(card.row("hero").skipped?.map(({ t }) => t)).toEqual(["move"]);
});

test("a maker's total, as the DC to escape, is the maker's secret", () => {
  const escape = { kind: "roll", type: "opposed", trait: "str", userTrait: "str" };
  const hold = homebrew("hold", {
    duration: "5",
    effects: [{ kind: "trigger", on: "action", name: "Escape", effects: [escape] }],
  });
  const world = new World({ foe: { at: [5, 5], hidden: true, powers: [hold] }, hero: { at: [6, 5] } });
  world.use("foe", "hold", { targets: ["hero"] });
  expect(world.direct("hero", "Escape").rolls.at(-1)?.dcOf).toBe("foe");
});
