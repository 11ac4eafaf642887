import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { abilityBudget, scoreCost } from "../../../module/rules/model/advancement/ability-points.ts";
import { reviewOf } from "../../../module/rules/powers/advancement/review.ts";
import { ABILITIES } from "../../../module/rules/model/characters/traits.ts";
import { zap } from "../gear/kit.ts";
import { buildOf, levels, power, World, type Sketch } from "../world.ts";

const TERMS = { abilityPoints: 25, restrictions: true };
const review = (sketch: Sketch, terms = TERMS) => reviewOf({ build: buildOf(sketch), marks: [] }, terms);
const faults = (sketch: Sketch, terms = TERMS) =>
  review(sketch, terms).faults.map(({ at, reason }) => `${at} ${reason.key}`);
const scored = (scores: number[], level = 1): Sketch => ({
  ...Object.fromEntries(ABILITIES.map((id, index) => [id, scores[index]])),
  classes: [levels("smart", level)],
});

describe("ability points", () => {
  test("scores from 7 to 18 cost what d20's table says", () => {
    expect([7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18].map(scoreCost)).toEqual([
      0, 0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16,
    ]);
  });

  test.each([
    ["the standard set costs all 25", [15, 14, 13, 12, 10, 8], 1, 25, 0, []],
    ["one more is too many at level 3", [15, 14, 13, 12, 10, 9], 3, 26, 0, ["abilities overAbilityPoints"]],
    ["level 4 pays for a cheap step", [15, 14, 13, 12, 10, 9], 4, 25, 1, []],
    ["or for a dear one", [16, 14, 13, 12, 10, 8], 4, 25, 1, []],
    ["an increase waits until it is needed", [15, 14, 13, 12, 10, 8], 8, 25, 0, []],
    ["points stop at 18", [19, 8, 8, 8, 8, 8], 3, 16, 1, ["abilities overIncreases"]],
    ["increases go past it", [20, 14, 11, 8, 8, 8], 8, 25, 2, []],
  ])("%s", (_, scores, level, points, increases, found) => {
    expect(review(scored(scores, level)).abilities).toEqual({
      points: { spent: points, total: 25 },
      increases: { spent: increases, total: Math.floor(level / 4) },
    });
    expect(faults(scored(scores, level))).toEqual(found);
  });

  test("whatever is bought within the points and then raised by level is within the rules", () => {
    const scores = fc.array(fc.integer({ min: 8, max: 18 }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(scores, fc.array(fc.nat(5), { maxLength: 5 }), (bought, raised) => {
        const points = bought.reduce((sum, score) => sum + scoreCost(score), 0);
        const now = bought.map((score, index) => score + raised.filter((one) => one === index).length);
        const budget = abilityBudget(buildOf(scored(now, Math.max(1, 4 * raised.length))), points);
        return budget.points.spent <= points && budget.increases.spent <= raised.length;
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test("rolled scores are not counted", () => {
    expect(faults(scored([18, 18, 18, 18, 18, 18]), { ...TERMS, abilityPoints: 0 })).toEqual([]);
  });
});

describe("skill points", () => {
  test.each<[string, Sketch, number]>([
    ["four times at level 1", { classes: [levels("smart", 1)], int: 14 }, 44],
    ["once for each level after", { classes: [levels("fast", 5)] }, 40],
    [
      "a second class starts at once",
      { classes: [levels("strong", 2), levels("charismatic", 3)], int: 12 },
      44,
    ],
    ["at least 1 a level", { classes: [levels("tough", 2)], int: 3 }, 5],
    ["none without a class", {}, 0],
  ])("%s", (_, sketch, points) => expect(review(sketch).skillPoints.total).toBe(points));

  test("skills, specialties and powers share them, and a cross-class power costs double", () => {
    const sketch: Sketch = {
      classes: [levels("strong", 1)],
      skills: { climb: 4 },
      ownSkills: [{ id: "own", name: "Rigging", base: "", ability: "dex", ranks: 2, bonus: 0 }],
      powers: [power("bolt", 3), power("mental-defense", 1.5), { ...power("blast", 6), device: "gun" }],
    };
    expect(review(sketch)).toMatchObject({ skillPoints: { spent: 12, total: 12 }, faults: [] });
    expect(faults({ ...sketch, skills: { climb: 4, swim: 1 } })).toEqual(["points overSkillPoints"]);
    expect(faults({ skills: { climb: 1 } })).toEqual(["points pointsNeedClass"]);
  });
});

describe("caps, requisites and restrictions", () => {
  const evolved = zap({ ranks: 4, evolutions: [{ id: "wide", name: "Wide" }], taken: { wide: 1 } });
  test.each<[number, Sketch, string[]]>([
    [2, { skills: { notice: 5 }, powers: [power("bolt", 5), power("mental-defense", 2.5)] }, []],
    [2, { skills: { notice: 6 } }, ["notice overCap"]],
    [
      2,
      { powers: [power("bolt", 6), power("mental-defense", 3)] },
      ["bolt overCap", "mental-defense overCap"],
    ],
    [2, { powers: [power("missile", 1)] }, ["missile levelWaits"]],
    [2, { powers: [power("missile", 1), power("bolt", 3)] }, []],
    [2, { powers: [evolved] }, ["zap.wide needsLevelFour"]],
    [9, { powers: [power("shock", 7, { descriptor: "psi" }), power("bolt", 7)] }, ["shock psiCap"]],
    [28, { str: 25, dex: 8, con: 8, wis: 8, cha: 8 }, ["str naturalCap"]],
  ])("case %#", (level, sketch, found) => {
    const whole = { ...sketch, classes: [{ ...levels("smart", level), plan: undefined }] };
    expect(faults(whole)).toEqual(found);
    expect(faults(whole, { ...TERMS, restrictions: false })).toEqual(
      found.filter((one) => !/psi|natural/.test(one)),
    );
  });

  test("a weakened power still counts for another's requisite", () => {
    const powers = [power("missile", 1), power("bolt", 3)];
    const world = new World({ hero: { classes: [levels("smart", 2)], powers } });
    world.impose("hero", "weakened", { detail: "bolt", stacks: 3 });
    expect(reviewOf(world.get("hero"), TERMS).faults).toEqual([]);
  });
});
