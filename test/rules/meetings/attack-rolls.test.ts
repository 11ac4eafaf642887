import { describe, expect, test } from "@jest/globals";
import { type Played, power, type Sketch, spot, type World } from "../world.ts";
import { atFoe, doing, faceOff, knowing } from "./fixtures.ts";

const hinder = power("hinder", 10);
const mighty = doing(
  "mighty",
  { kind: "modifier", stat: "str", amount: "4" },
  { kind: "modifier", stat: "dex", amount: "4" },
);

/** Each is readied first, so that what befalls its user afterwards has to count. */
const ATTACKS: [string, Sketch, (world: World) => unknown, (world: World) => Played][] = [
  ["one Bolt", knowing("bolt"), () => 0, (world) => world.use("hero", "bolt", atFoe)],
  ["a two-shot Bolt", knowing("bolt", 10, "rapid"), () => 0, (world) => world.use("hero", "bolt", atFoe)],
  [
    "Blade",
    knowing("blade"),
    (world) => world.use("hero", "blade"),
    (world) => world.direct("hero", "Strike", "foe"),
  ],
  [
    "a directed Point",
    knowing("point"),
    (world) => world.use("hero", "point", { area: spot(1, 1) }),
    (world) => world.direct(world.constructs[0], "Strike", "foe"),
  ],
];

describe.each(ATTACKS)("%s at 10 ranks", (_name, hero, ready, strike) => {
  function bonusAfter(befall: (world: World) => unknown, sketch: Sketch = {}) {
    const world = faceOff(
      { ...hero, ...sketch, skills: { concentration: 40 } },
      { powers: [hinder, mighty] },
    );
    ready(world);
    befall(world);
    return strike(world).roll("attack").modifier;
  }
  const atHero = { targets: ["hero"] };

  test("is +6 under Hinder IV", () =>
    expect(bonusAfter((world) => world.use("foe", "hinder", atHero))).toBe(6));
  test("is -5 while Depleted", () =>
    expect(bonusAfter((world) => world.impose("hero", "depleted"))).toBe(-5));
  test("is +12 with 4 more Str and Dex", () =>
    expect(bonusAfter((world) => world.use("foe", "mighty", atHero))).toBe(12));
  test("is +13 with +3 on the sheet", () => expect(bonusAfter(() => 0, { attack: 3 })).toBe(13));
});

test("an Animation is not hindered with its maker", () => {
  const world = faceOff({ ...knowing("animation"), attack: -4 });
  world.use("hero", "animation", { area: spot(0, 1) });
  expect(world.direct(world.constructs[0], "Strike", "foe").roll("attack").modifier).toBe(12);
});

test.each(["knockback", "lift"])("%s is at -1 for each 10 feet", (slug) => {
  const world = faceOff(knowing(slug), { at: [12, 0] });
  expect(world.use("hero", slug, atFoe).roll("attack").modifier).toBe(10 - 6);
});

test("Adrenaline shortens the range increment of each shot of a two-shot Bolt", () => {
  const world = faceOff(
    { powers: [...knowing("bolt", 10, "rapid").powers, power("adrenaline", 1)] },
    { at: [9, 0] },
  );
  world.use("hero", "adrenaline");
  expect(
    world
      .use("hero", "bolt", atFoe)
      .rollsOf("attack")
      .map(({ modifier }) => modifier),
  ).toEqual([8, 8]);
});

describe("stacking", () => {
  test("Adrenaline IV with Combat Precognition gives +4 initiative", () => {
    const world = faceOff({ powers: [power("adrenaline", 10), power("combat-precognition", 1)] });
    world.use("hero", "adrenaline");
    expect(
      world.play({ type: "initiative", targets: ["hero"], combatants: [[]] }).roll("initiative").modifier,
    ).toBe(4);
  });

  test("Blade's Shield is Defense 12 alone, and adds nothing to Armor IV's 18", () => {
    const world = faceOff({ powers: [...knowing("blade", 10, "shield").powers, power("armor", 10)] });
    const defense = () => world.attack("foe", "hero", {}, { d20: 2 }).roll("attack").dc;
    world.use("hero", "blade");
    expect(defense()).toBe(12);
    world.use("hero", "armor");
    expect(defense()).toBe(18);
  });

  test.each([
    ["grown", 12 - 5],
    ["summoned", 12],
  ])("through %s Armor at 10 ranks, a Slam of 12 deals %i", (form, dealt) => {
    const world = faceOff(knowing("lift", 10, "slam"), {
      powers: [power("armor", 10, { picked: { form } })],
    });
    world.use("foe", "armor");
    const { health } = world.counters("foe");
    world.use("hero", "lift", { ...atFoe, picks: { handling: "slamDown" } });
    expect(health - world.counters("foe").health).toBe(dealt);
  });
});
