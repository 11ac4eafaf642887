import { describe, expect, test } from "@jest/globals";
import { initiativeParts, scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { conditionSummary } from "../../../module/rules/model/conditions/summary.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { ranksOf } from "../../../module/rules/powers/definition/stats.ts";
import { homebrew, power, refusal, spot, type World } from "../world.ts";
import { atFoe, evolved, lost, range } from "./attack-fixtures.ts";

const score = (world: World, ability: "str" | "dex") => total(scoreParts(world.get("foe"), ability));

/** The foe's conditions now, and after each of some rounds. */
const course = (world: World, rounds: number) =>
  Array.from({ length: rounds + 1 }, (_, round) => {
    if (round) world.rounds();
    return world.conditions("foe").join();
  });

describe("Blind", () => {
  test("the chosen save opposes ranks + level, and the sense is gone for 1d4 + level rounds", () => {
    const world = range("blind", 3, { picked: { resistance: "will" } }).fight("hero", "foe");
    expect(world.use("hero", "blind", atFoe, { d4: 1 }).roll("will").dc).toBe(15);
    expect(world.marks("foe")).toMatchObject([{ detail: "sight" }]);
    expect(course(world, 3)).toEqual(["unaware", "unaware", "unaware", ""]);
  });

  test("evolved, it takes two senses from everyone in the area", () => {
    const world = range("blind", 10, evolved("additionalSense", "wide"));
    world.use("hero", "blind", { area: spot(4, 0) });
    const senses = conditionSummary(world.get("other"));
    expect([senses.lacks("sight"), senses.lacks("hearing")]).toEqual([true, true]);
  });
});

describe("Hinder", () => {
  const hindered = (picks: Record<string, string>) => {
    const world = range("hinder", 6, {}, { foe: { at: [1, 0] } });
    world.use("hero", "hinder", { ...atFoe, picks });
    return world;
  };

  test("each effect grows with level", () => {
    expect(hindered({ burden: "aim" }).attack("foe", "hero").roll("attack").modifier).toBe(-3);
    expect(hindered({ burden: "guard" }).defense("foe")).toBe(7);
    const clumsy = hindered({ burden: "training", ability: "dexSkills" });
    expect(["stealth", "climb"].map((id) => clumsy.check("foe", id).rolls[0].modifier)).toEqual([-6, 0]);
  });

  test("an ability comes back all at once", () => {
    const world = hindered({ burden: "score", ability: "dexSkills" });
    world.skip(18);
    expect(score(world, "dex")).toBe(7);
    world.skip(6);
    expect(score(world, "dex")).toBe(10);
  });
});

describe("Drain", () => {
  test.each([
    [1, 6],
    [3, 12],
    [6, 18],
    [10, 60],
  ])("at %i ranks an ability loses 1d4, and regains a point in %i seconds", (ranks, seconds) => {
    const world = range("drain", ranks);
    world.use("hero", "drain", atFoe, { fortitude: 2, d4: 4 });
    expect(score(world, "str")).toBe(6);
    world.skip(seconds);
    expect(score(world, "str")).toBe(7);
  });

  test("a power loses 1d4 + level + evolutions, beside a second drain", () => {
    const bolt = power("bolt", 10);
    const changes = { ...evolved("second"), picked: { sapped: "Bolt" } };
    const world = range("drain", 10, changes, { foe: { powers: [bolt] } });
    world.use("hero", "drain", atFoe);
    expect([ranksOf(world.get("foe"), bolt), score(world, "dex")]).toEqual([3, 8]);
  });
});

describe("Encasement", () => {
  test("its victim cannot move, attacks at a penalty, and escapes by an opposed check", () => {
    const world = range("encasement", 3, {}, { foe: { at: [1, 0] } });
    world.use("hero", "encasement", atFoe);
    expect(world.counters(world.constructs[0]).health).toBe(30);
    expect(world.attack("foe", "hero").roll("attack").modifier).toBe(-3);
    world.direct("foe", "Escape");
    expect(world.conditions("foe")).toEqual(["immobile"]);
    world.direct("foe", "Escape", undefined, ({ roller }) => [roller === "foe" ? 12 : 10]);
    expect([world.conditions("foe"), world.constructs]).toEqual([[], []]);
  });

  test("it blinds and squeezes until it is broken", () => {
    const world = range("encasement", 10, evolved("opaque", "constricting")).fight("hero", "foe");
    world.use("hero", "encasement", atFoe);
    world.rounds(2);
    world.harm(world.constructs[0], 43);
    expect([world.conditions("foe"), lost(world, "foe")]).toEqual([["immobile", "unaware"], [4]]);
    world.harm(world.constructs[0], 5);
    expect(world.conditions("foe")).toEqual([]);
  });
});

describe("Shock", () => {
  test.each([
    ["longStun", ["stunned", "stunned", "", "", ""]],
    ["knockout", ["dazed,unconscious", "dazed", "dazed", "dazed", ""]],
  ])("%s runs its course", (id, expected) => {
    const world = range("shock", 10, evolved(id)).fight("hero", "foe");
    world.use("hero", "shock", atFoe);
    expect(course(world, 4)).toEqual(expected);
  });

  test("a lingering charge adds its time for one who stays, and catches one who enters", () => {
    const world = range("shock", 10, evolved("wide", "lingering"), { other: { at: [9, 9] } });
    world.fight("hero", "foe", "other").use("hero", "shock", { area: spot(4, 0) });
    world.walk("other", 5, 0);
    expect(world.conditions("other")).toEqual(["stunned"]);
    expect(course(world, 4)).toEqual(["stunned", "stunned", "stunned", "stunned", ""]);
  });
});

describe("Sleep", () => {
  const lulled = (changes = {}, foe = {}) => {
    const world = range("sleep", 10, changes, { foe });
    world.use("hero", "sleep", atFoe, { fortitude: 2 });
    return world;
  };

  test.each([
    [14, 7 * 60],
    [30, 18],
  ])("with Con %i it lasts %i seconds", (con, seconds) => {
    const world = lulled({}, { con });
    world.skip(seconds - 6);
    expect(world.conditions("foe")).toEqual(["asleep"]);
    world.skip(6);
    expect([world.conditions("foe"), world.running("foe")]).toEqual([[], []]);
  });

  test("each disturbance adds 4 to the save, and deep sleep takes 4 off", () => {
    const world = lulled(evolved("deep"));
    const stirs = [1, 2, 3, 4].map(() => {
      world.skip(6);
      const { modifier } = world.direct("foe", "Stir when disturbed").roll("fortitude");
      return [modifier, world.has("foe", "asleep")];
    });
    expect(stirs).toEqual([
      [0, true],
      [4, true],
      [8, true],
      [12, false],
    ]);
  });

  test("a wound wakes the sleeper, into its nightmares", () => {
    const world = lulled(evolved("nightmares"));
    world.harm("foe", 1);
    expect(world.conditions("foe")).toEqual([]);
    expect(world.check("foe", "climb").rolls[0].modifier).toBe(-2);
    world.skip(12);
    expect(world.running("foe")).toEqual([]);
  });

  test("it leaves nothing on one who is immune", () => {
    const effects = [{ kind: "grant", what: "immunity", name: "asleep", passive: true }];
    expect(lulled({}, { powers: [homebrew("sleepless", { effects })] }).get("foe").marks).toEqual([]);
  });
});

describe("Slow", () => {
  test("it takes the target's attack and 2 initiative for each level", () => {
    const world = range("slow", 3, {}, { foe: { at: [1, 0] } }).fight("hero", "foe");
    world.use("hero", "slow", atFoe);
    world.turn();
    expect(refusal(() => world.attack("foe", "hero"))).toBe("slowed");
    expect(total(initiativeParts(world.get("foe")))).toBe(-4);
  });

  test("a second use only adds a round", () => {
    const world = range("slow", 3);
    world.use("hero", "slow", atFoe);
    world.use("hero", "slow", atFoe);
    world.skip(18);
    expect(world.running("foe")).toHaveLength(1);
    world.skip(6);
    expect(world.running("foe")).toEqual([]);
  });
});
