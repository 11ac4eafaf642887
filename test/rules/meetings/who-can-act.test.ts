import { describe, expect, test } from "@jest/globals";
import { homebrew, power, refusal, spot, World } from "../world.ts";
import { atFoe, faceOff, knowing } from "./fixtures.ts";

const atHero = { targets: ["hero"] };
const trance = homebrew("trance", { group: "alteration", reach: "self", concentration: true });

describe("a Blade that is already formed", () => {
  const armed = () => {
    const world = faceOff({ powers: [power("blade", 10), trance] });
    world.use("hero", "blade");
    return world;
  };

  test.each([
    ["paralyzed", "cannotAct"],
    ["bound", "lacks"],
    ["disabled", "cannotUse"],
    ["impaired", undefined],
  ])("while %s meets %s", (condition, key) => {
    const world = armed();
    world.impose("hero", condition);
    expect(refusal(() => world.direct("hero", "Strike", "foe"))).toBe(key);
  });

  test("can be let go, but not swung, while its user concentrates", () => {
    const world = armed();
    world.use("hero", "trance");
    expect(["Strike", "Let go"].map((name) => refusal(() => world.direct("hero", name, "foe")))).toEqual([
      "concentrating",
      undefined,
    ]);
  });
});

test.each([
  ["push-pull", "lacks"],
  ["encasement", undefined],
  ["lift", undefined],
])("a Bolt from one held by %s meets %s", (slug, key) => {
  const world = faceOff(knowing("bolt"), knowing(slug));
  world.use("foe", slug, atHero);
  expect(world.has("hero", "immobile")).toBe(true);
  expect(refusal(() => world.use("hero", "bolt", atFoe))).toBe(key);
});

describe.each(["dead", "unconscious", "paralyzed"])("one who is %s", (condition) => {
  const stricken = () => {
    const world = faceOff({ skills: { climb: 20 }, str: 40 });
    world.impose("hero", condition);
    return world;
  };

  test("fails a Climb check that the GM asks for", () => {
    const card = stricken().play({ type: "request", trait: "climb", dc: 5, ...atHero });
    // The Dead are not even asked.
    if (condition !== "dead") card.answer({}, { d20: 20 });
    expect(card.rolls.filter(({ success }) => success)).toEqual([]);
  });

  test("loses an opposed Strength check", () => {
    expect(
      stricken()
        .check("foe", "str", { ...atHero, opposed: "str" }, { d20: 2 })
        .row("hero").result,
    ).toBe("lost");
  });
});

test("the Unconscious do not stand up to a Knockback, and still roll for endurance", () => {
  const world = faceOff(knowing("knockback", 1), { str: 40 });
  world.impose("foe", "unconscious");
  world.use("hero", "knockback", atFoe, { reflex: 1 });
  expect(world.square("foe")).toEqual([2, 0]);
  expect(
    world
      .play({ type: "request", trait: "con", dc: 5, ...atFoe })
      .answer({})
      .roll().success,
  ).toBe(true);
});

test("the Dead do not reroll", () => {
  const world = faceOff({ heroPoints: 1 });
  const card = world.check("hero", "climb", { dc: 15 });
  world.impose("hero", "dead");
  expect([refusal(() => card.reroll("check", 20)), world.counters("hero").heroPoints]).toEqual([
    "cannotAct",
    1,
  ]);
});

test.each([
  ["nobody", undefined],
  ["hero", "cannotAct"],
  ["foe", "cannotAct"],
])("an Operations manual with %s dead meets %s", (who, key) => {
  const world = faceOff({ datamind: true }, knowing("datalink"));
  if (who !== "nobody") world.impose(who, "dead");
  expect(
    refusal(() => world.play({ type: "datamind", actor: "hero", use: "manual", skill: "pilot", ...atFoe })),
  ).toBe(key);
});

test("the Unconscious are neither offered a Dodge nor charged for one", () => {
  const world = faceOff({ heroPoints: 1, dex: 18 });
  world.impose("hero", "unconscious");
  expect(world.attack("foe", "hero", {}, { d20: 15 }).options.map(({ kind }) => kind)).not.toContain("dodge");
  expect([refusal(() => world.spend("hero", "dodge")), world.counters("hero").heroPoints]).toEqual([
    "nothingToBuy",
    1,
  ]);
});

test.each([
  ["flight", "lacks"],
  ["digging", "lacks"],
  ["sprint", "lacks"],
  ["blink", undefined],
])("%s while Immobile meets %s", (slug, key) => {
  const world = faceOff(knowing(slug));
  world.impose("hero", "immobile");
  expect(refusal(() => world.use("hero", slug, { area: spot(0, 1) }))).toBe(key);
});

test("Adrenaline III gives the Staggered no attack, and the Dazed no second one", () => {
  const under = (condition: string) => {
    const world = faceOff(knowing("adrenaline", 6));
    world.use("hero", "adrenaline");
    world.fight("hero", "foe").impose("hero", condition);
    return [1, 2].map(() => refusal(() => world.attack("hero", "foe")));
  };
  expect([under("staggered"), under("dazed")]).toEqual([
    ["staggered", "staggered"],
    [undefined, "dazed"],
  ]);
});

test("the blind must roll to Blink", () => {
  const checks = [false, true].map((blind) => {
    const world = new World({ hero: { at: [0, 0], ...knowing("blink") } });
    if (blind) world.impose("hero", "unaware", { detail: "sight" });
    return world.use("hero", "blink", { area: spot(2, 0) }).rollsOf("check").length;
  });
  expect(checks).toEqual([0, 1]);
});
