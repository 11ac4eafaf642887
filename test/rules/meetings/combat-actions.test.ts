import { describe, expect, test } from "@jest/globals";
import { COMBAT_ACTION_IDS } from "../../../module/rules/procedures/combat/actions/table.ts";
import { act } from "../combat/acting.ts";
import { armed } from "../weapons/arms.ts";
import { homebrew, power, refusal, weapon, World } from "../world.ts";
import { atFoe, doing, faceOff, knowing } from "./fixtures.ts";

const trance = homebrew("trance", {
  group: "alteration",
  reach: "self",
  concentration: true,
  action: "free",
});
const hinder = doing("hinder", { kind: "modifier", stat: "attack", amount: "-4" });

/** What befalls the hero: a condition, or a state that a power brings. */
function befall(world: World, who: string, what: string) {
  if (what === "concentrating") world.use(who, "trance");
  else world.impose(who, what);
  return world;
}

describe("who can take a combat action", () => {
  const stage = () =>
    new World({
      hero: { at: [0, 0], ...armed(["chain"]), powers: [trance], skills: { acrobatics: 1 } },
      foe: { at: [1, 0], powerLevel: 5, ...armed(["knife"]) },
      far: { at: [0, 5], powerLevel: 5 },
      ally: { at: [2, 0] },
    }).fight("hero", "foe", "far", "ally");
  const tries = (world: World, action: string, options = {}) =>
    refusal(() => act(world, "hero", action, action === "charge" ? "far" : "foe", options));
  const OPEN = COMBAT_ACTION_IDS.filter((action) => !tries(stage(), action));
  const openWhile = (what: string) => OPEN.filter((action) => !tries(befall(stage(), "hero", what), action));
  const ATTACKS = ["charge", "aidAnother", "grapple", "trip", "disarm", "bullRush", "feint"];

  test("every attack is tried", () => expect(OPEN).toEqual(expect.arrayContaining(ATTACKS)));
  test.each(["dead", "unconscious", "stunned"])("nobody who is %s", (what) =>
    expect(openWhile(what)).toEqual([]),
  );
  test("the Paralyzed can only wait", () => expect(openWhile("paralyzed")).toEqual(["ready", "delay"]));
  test("the Immobile go nowhere", () =>
    expect(OPEN.filter((action) => !openWhile("immobile").includes(action))).toEqual([
      "charge",
      "run",
      "withdraw",
      "tumble",
      "bullRush",
    ]));
  test.each(["staggered", "concentrating"])("nobody attacks while %s", (what) =>
    expect(openWhile(what).filter((action) => ATTACKS.includes(action))).toEqual([]),
  );
  test.each(["charge", "trip", "disarm"])("%s with a weapon needs the hands", (action) => {
    expect(tries(stage(), action, { weapon: "chain" })).toBeUndefined();
    expect(tries(befall(stage(), "hero", "restricted"), action, { weapon: "chain" })).toBe("lacks");
  });
});

describe.each([
  ["trip", "tripsBack", { attack: 19, trip: 1 }],
  ["disarm", "disarmsBack", { disarm: 1 }],
])("a failed %s", (action, note, faces) => {
  const isAnswered = (ready: (world: World) => unknown) => {
    const world = faceOff(armed(["chain"]), { ...armed(["knife"]), powers: [trance] });
    ready(world);
    return act(world, "hero", action, "foe", { weapon: "chain" }, { d20: 15, ...faces }).notes.includes(note);
  };

  test("is answered only by one who could attack", () =>
    expect([
      isAnswered(() => undefined),
      isAnswered((world) => world.use("foe", "trance")),
      isAnswered((world) => act(world, "foe", "totalDefense")),
    ]).toEqual([true, false, false]));
});

describe.each(["trip", "grapple", "disarm", "aidAnother"])("the attack roll of %s", (action) => {
  const modifier = (ready: (world: World) => unknown) => {
    const world = new World({
      hero: { at: [0, 0] },
      foe: { at: [1, 0], powerLevel: 5, ...armed(["knife"]), powers: [hinder] },
      ally: { at: [1, 1] },
    });
    ready(world);
    const card = act(world, "hero", action, "foe");
    return card.roll(action === "disarm" ? "disarm" : "attack").modifier;
  };

  test("takes Hinder, Impaired and Prone", () => {
    const changed = [
      modifier((world) => world.use("foe", "hinder", { targets: ["hero"] })),
      modifier((world) => world.impose("hero", "impaired")),
      modifier((world) => world.impose("hero", "prone")),
    ];
    expect(changed.map((one) => one - modifier(() => undefined))).toEqual([-4, -2, -5]);
  });
});

describe("Desolid", () => {
  const ghost = () => ({
    ...armed(["knife"]),
    powers: [power("desolid", 1, { picked: { weakness: "fire" } })],
  });

  test.each(["grapple", "trip", "disarm", "bullRush", "overrun"])("stops %s, either way", (action) => {
    for (const who of ["hero", "foe"]) {
      const world = faceOff(ghost(), ghost());
      world.use(who, "desolid");
      expect(refusal(() => act(world, "hero", action, "foe"))).toBe("outOfPhase");
    }
  });

  test("ends a grapple that its user is in", () => {
    const world = faceOff({}, ghost());
    act(world, "hero", "grapple", "foe", {}, { attack: 15, grapple: 20, grappleResisted: 1 });
    expect(world.has("hero", "grappled")).toBe(true);
    world.use("foe", "desolid");
    world.skip(0);
    expect([world.has("hero", "grappled"), world.has("foe", "grappled")]).toEqual([false, false]);
  });
});

test("a stun gun does not paralyse a machine", () => {
  const isParalyzed = (foe: object) => {
    const world = faceOff({ weapons: [weapon("stun-gun")] }, foe);
    world.attack("hero", "foe", { item: "stun-gun" }, { attack: 15, fortitude: 1 });
    return world.has("foe", "paralyzed");
  };
  expect([isParalyzed({}), isParalyzed({ mind: "machine" })]).toEqual([true, false]);
});

describe("an AP power that stands in for attributes, or is pushed", () => {
  const stage = () => faceOff({ ...knowing("digging", 8), apPoints: 50 });
  const push = { type: "apPush", actor: "hero", ability: "digging" } as const;
  const action = { type: "apAction", actor: "hero", item: "digging", sphere: "physical", ...atFoe } as const;

  test.each([push, action])("is lost while Neutralized: $type", (intent) => {
    expect(refusal(() => stage().play(intent))).toBeUndefined();
    expect(refusal(() => befall(stage(), "hero", "neutralized").play(intent))).toBe("cannotUse");
  });

  test("needs an activation check while Suppressed", () => {
    const results = [2, 19].map((activation) => {
      const { notes, card } = befall(stage(), "hero", "suppressed").play(action, { activation });
      return [notes.includes("failsToStart"), card.rows.at(-1)?.result !== undefined];
    });
    expect(results).toEqual([
      [true, false],
      [false, true],
    ]);
  });
});
