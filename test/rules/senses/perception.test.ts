import { describe, expect, test } from "@jest/globals";
import { PLAIN_CREATURE } from "../../../module/rules/model/creatures/creature.ts";
import { DARK } from "../../../module/rules/model/senses/lighting.ts";
import { power, refusal, type Sketch, spot, weapon } from "../world.ts";
import { FOE, granting, lamp, LitWorld, PLAINLY, UNPLACED } from "./scene.ts";

/** The hero, and a foe some squares to the east, at night. */
function night(hero: Sketch, squares: number, ...sources: ReturnType<typeof lamp>[]) {
  const world = new LitWorld({ hero: { at: [0, 0], ...hero }, foe: { ...FOE, at: [squares, 0] } });
  world.lighting = { ambient: DARK, sources };
  return world;
}

describe("light", () => {
  test("total darkness is a 50% miss chance, and the foe can only be heard", () => {
    expect(night({}, 2).sees("hero", "foe")).toEqual({ ...UNPLACED, aware: true });
  });

  test("with token vision off, everything is lit", () => {
    const world = night({}, 2);
    world.lighting = undefined;
    expect(world.sees("hero", "foe")).toEqual(PLAINLY);
  });

  test.each([
    [4, 0, 0],
    [5, 20, 0],
    [9, 50, 20],
    [17, 50, 50],
  ])("%i squares from a 20/40 ft lamp: %i%%, or %i%% with low-light vision", (squares, plain, keen) => {
    const miss = (hero: Sketch) =>
      night(hero, squares, lamp(0, 0, { bright: 20, dim: 40 })).sees("hero", "foe").missChance;
    expect([miss({}), miss({ senses: { lowLight: 1000 } })]).toEqual([plain, keen]);
  });

  test("darkvision comes from the type, the sheet, a grant or the token, out to its range", () => {
    const undead = { creature: { ...PLAIN_CREATURE, type: "undead" } } as const;
    for (const hero of [
      undead,
      { senses: { darkvision: 60 } },
      { powers: [granting("sense", " DarkVision", "60")] },
    ])
      expect([12, 13].map((squares) => night(hero, squares).sees("hero", "foe").sensed)).toEqual([
        true,
        false,
      ]);
    expect(night({ ...undead, senses: { darkvision: 0 } }, 1).sees("hero", "foe").sensed).toBe(false);
    const world = night({}, 12);
    world.lighting = { ...world.lighting!, tokens: new Map([["hero", { direction: 0, darkvision: 60 }]]) };
    expect(world.sees("hero", "foe")).toEqual(PLAINLY);
  });

  test("a carried torch lights its bearer for everyone, and a beam lights what its bearer looks at", () => {
    expect(night({ powers: [granting("light", "", "20")] }, 30).sees("foe", "hero")).toEqual(PLAINLY);
    const beam = { powers: [granting("beam", "", "30")] };
    expect([-6, -7].map((x) => night(beam, x).sees("hero", "foe").sensed)).toEqual([true, false]);
  });

  test("a source of darkness stops darkvision, unless a light outranks it", () => {
    const [keen, dark] = [{ senses: { darkvision: 60 } }, lamp(3, 0, { dim: 5, negative: true })];
    expect(night(keen, 6, dark).sees("hero", "foe")).toMatchObject(UNPLACED);
    expect(night(keen, 6, dark, lamp(3, 0, { bright: 20, priority: 1 })).sees("hero", "foe")).toEqual(
      PLAINLY,
    );
  });

  test("one who cannot see the attacker is flat-footed, at +2, and has no attack of opportunity", () => {
    const armed = { weapons: [weapon("knife")], dex: 14 };
    const world = new LitWorld({
      hero: { at: [0, 0], senses: { darkvision: 60 } },
      foe: { ...FOE, ...armed, at: [1, 0], opportunities: "always" },
    }).fight("foe", "hero");
    world.turn();
    world.lighting = { ambient: DARK, sources: [] };
    const played = world.attack("hero", "foe");
    expect(played.rollsOf("attack")).toMatchObject([{ modifier: 2, dc: 10 }]);
  });
});

describe("reactions need the attacker to be sensed", () => {
  const shotAt = (prepare: (world: LitWorld) => unknown) => {
    const world = new LitWorld({
      hero: { at: [0, 0], powers: [power("deflection", 4)] },
      foe: { ...FOE, at: [4, 0], powers: [power("bolt", 4)] },
    });
    prepare(world);
    return world.use("foe", "bolt", { targets: ["hero"] }, { attack: 18, d100: 99 }).row("hero").question
      ?.kind;
  };

  test("the deaf can deflect", () => {
    expect(shotAt((world) => world.impose("hero", "unaware", { detail: "hearing" }))).toBe("reaction");
  });

  test("nobody can deflect a shooter who is invisible or in the dark, or while blind", () => {
    expect(shotAt((world) => world.impose("foe", "invisible"))).toBeUndefined();
    expect(shotAt((world) => (world.lighting = { ambient: DARK, sources: [] }))).toBeUndefined();
    expect(shotAt((world) => world.impose("hero", "unaware", { detail: "sight" }))).toBeUndefined();
  });
});

test("a card names a foe only while one of the heroes can place it", () => {
  expect(night({}, 2).check("foe", "jump").card.by?.hidden).toBe(true);
  expect(night({ senses: { darkvision: 60 } }, 2).check("foe", "jump").card.by?.hidden).toBeUndefined();
  expect(night({}, 2).check("hero", "jump").card.by?.hidden).toBeUndefined();
});

describe("attacking a space", () => {
  const strike = (x: number, y: number, faces = {}) => {
    const world = night({ weapons: [weapon("knife")] }, 1);
    return world.play({ type: "attack", actor: "hero", item: "knife", space: spot(x, y) }, faces);
  };

  test("it hits whoever is there on 51 or more, in a row that players are not shown", () => {
    const played = strike(1, 0, { attack: 15, concealment: 51 });
    expect(played.row("foe")).toMatchObject({ hidden: true, result: "hit" });
    expect(played.notes).toContain("spaceStruck");
  });

  test("an empty space and a miss look the same", () => {
    const shown = (played: ReturnType<typeof strike>) => played.card.rows.filter(({ hidden }) => !hidden);
    expect(shown(strike(0, 1))).toEqual(shown(strike(1, 0, { attack: 15, concealment: 50 })));
    expect(strike(0, 1).notes).toContain("spaceMissed");
  });

  test("the space must be in reach", () => expect(refusal(() => strike(3, 0))).toBe("outOfReach"));

  test("a power is paid for even when nobody is there", () => {
    const world = night({ powers: [power("bolt", 1)] }, 4);
    const cost = (x: number) => {
      const before = world.counters("hero").health;
      world.play({ type: "power", actor: "hero", item: "bolt", space: spot(x, 0) });
      return before - world.counters("hero").health;
    };
    const atFoe = cost(4);
    expect([atFoe > 0, cost(3)]).toEqual([true, atFoe]);
  });
});

describe("hiding", () => {
  /** A foe 40 feet off, from whom a wall's end gives the hero half cover. */
  const lurking = (foe: Sketch = {}) =>
    new LitWorld(
      { hero: { at: [0, 0], weapons: [weapon("pistol")] }, foe: { ...FOE, dex: 14, at: [8, 0], ...foe } },
      { walls: [[1, 0.7, 1, 3]] },
    );

  test("Notice is at −1 for each 10 feet, and those who fail lose the hider", () => {
    const [missed, found] = [lurking(), lurking()];
    expect(missed.check("hero", "stealth", {}, { check: 12, notice: 15 }).roll("notice").modifier).toBe(-4);
    found.check("hero", "stealth", {}, { check: 12, notice: 16 });
    expect([missed.sees("foe", "hero").aware, found.sees("foe", "hero").sensed]).toEqual([false, true]);
  });

  test("nobody can hide in plain view, or stay hidden there", () => {
    const open = lurking({ at: [0, -4] });
    expect(open.check("hero", "stealth", {}, { check: 20 }).notes).toContain("nowhereToHide");
    const world = lurking();
    world.check("hero", "stealth", {}, { check: 20 });
    world.walk("foe", 0, -4);
    expect(world.sees("foe", "hero")).toEqual(PLAINLY);
  });

  test("the first attack catches the foe flat-footed and ends it, and undo hides the hero again", () => {
    const world = lurking();
    world.check("hero", "stealth", {}, { check: 20 });
    const shot = world.attack("hero", "foe", { item: "pistol", cover: 0 });
    expect([shot.roll("attack").dc, world.has("hero", "hidden")]).toEqual([10, false]);
    shot.undo();
    expect(world.has("hero", "hidden")).toBe(true);
  });

  test("a later Notice check finds the hider, and blindsight always does", () => {
    const world = lurking();
    world.check("hero", "stealth", {}, { check: 12, notice: 1 });
    world.check("foe", "notice", {}, { check: 15 });
    expect(world.sees("foe", "hero").located).toBe(false);
    world.check("foe", "notice", {}, { check: 16 });
    expect(world.sees("foe", "hero").located).toBe(true);
    const bat = lurking({ senses: { blindsight: 60 } });
    bat.check("hero", "stealth", {}, { check: 20 });
    expect(bat.sees("foe", "hero")).toEqual(PLAINLY);
  });
});
