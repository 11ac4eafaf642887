import { describe, expect, test } from "@jest/globals";
import { total } from "../../../module/rules/core/parts.ts";
import { heroLevels } from "../../../module/rules/model/advancement/levels.ts";
import { featAllowance } from "../../../module/rules/powers/advancement/feat-slots.ts";
import { earnedParts } from "../../../module/rules/powers/advancement/skill-points.ts";
import { purchasesOf, undoingOfLevel } from "../../../module/rules/powers/advancement/taking-back.ts";
import { homebrewFeat } from "../builds.ts";
import { buildOf, levels, power, type Sketch } from "../world.ts";
import { faultsOf, from } from "./heroes.ts";

const named = (name: string, data = {}) => homebrewFeat(name, { name, ...data });
const slotsOf = (sketch: Sketch) =>
  featAllowance(buildOf(sketch)).slots.map(({ level, kind, held }) =>
    [level, kind, held?.name].join(" ").trim(),
  );

test("each level brings what its table says, with two feats at the first and one at every third", () => {
  expect(
    slotsOf({ classes: [levels("fast", 3), levels("gunslinger", 3)], background: from("criminal") }),
  ).toEqual([
    ...[
      "0 occupationFeat",
      "1 startingFeat",
      "1 talent",
      "1 feat",
      "1 feat",
      "2 bonusFeat",
      "3 talent",
      "3 feat",
    ],
    ...["4 feature", "5 feature", "6 bonusFeat", "6 feat"],
  ]);
});

test("a second basic class brings no starting feat", () => {
  expect(slotsOf({ classes: [levels("fast", 1), levels("strong", 1)] }).slice(4)).toEqual(["2 talent"]);
});

test("a feat stays in the slot that it was picked for, and a dragged one takes a slot that lists it", () => {
  const sketch = { classes: [levels("fast", 2)], feats: [named("Mobility"), named("Run")] };
  expect(slotsOf(sketch).slice(2)).toEqual(["1 feat Run", "1 feat", "2 bonusFeat Mobility"]);
  expect(slotsOf({ ...sketch, featSlots: { Mobility: "feat-1-1" } }).slice(2)).toEqual([
    "1 feat Run",
    "1 feat Mobility",
    "2 bonusFeat",
  ]);
});

test("a feat too many, or one not qualified for, is advice; but not for a class with no lists", () => {
  const feats = [
    named("A", { prerequisites: "strScore >= 13" }),
    named("B"),
    named("C"),
    named("Scent", { category: "quality" }),
  ];
  expect(faultsOf({ classes: [levels("fast", 1)], feats })).toEqual(["A needs", "C featUnpaid"]);
  expect(faultsOf({ classes: [{ ...levels("fast", 1), plan: undefined }], feats })).toEqual([]);
});

test("levels go in the order recorded, and otherwise by class", () => {
  const order = (levelRecords: object[]) =>
    heroLevels(buildOf({ classes: [levels("fast", 2), levels("smart", 1)], levelRecords })).map(
      ({ of, classLevel }) => `${of.name} ${classLevel}`,
    );
  expect(order([])).toEqual(["Fast 1", "Fast 2", "Smart 1"]);
  expect(order([{ level: 3, classId: "fast" }])).toEqual(["Fast 1", "Smart 1", "Fast 2"]);
  expect(order([{ level: 3, classId: "deleted" }])).toEqual(["Fast 1", "Fast 2", "Smart 1"]);
});

test("taking a level back undoes what was bought since, and raises nothing", () => {
  const before = purchasesOf(
    buildOf({ dex: 15, skills: { stealth: 6, ride: 3 }, powers: [power("bolt", 6), power("dart", 1)] }),
  );
  const now = {
    ...{ classes: [levels("fast", 4)], dex: 16, skills: { stealth: 7, pilot: 2, ride: 1 } },
    ...{
      powers: [power("bolt", 7), power("dart", 1), power("flight", 1)],
      feats: [named("Mobility"), named("Stealthy")],
    },
  };
  const undoing = undoingOfLevel(buildOf({ ...now, levelRecords: [{ level: 4, classId: "fast", before }] }));
  expect(undoing.removed.map(({ id }) => id)).toEqual(["Stealthy", "flight"]);
  expect(Object.fromEntries([...undoing.scores, ...undoing.skills])).toEqual({
    dex: 15,
    pilot: 0,
    stealth: 6,
  });
  expect(undoing.powers.map(({ id, ranks }) => [id, ranks])).toEqual([["bolt", 6]]);
});

describe("a level with no record of its purchases", () => {
  // Fast with Intelligence 10 has 35 points and a cap of 7 at level 4, and 30 points and a cap of 6 at level 3.
  const lowered = (skills: object, ...powers: object[]) => {
    const undoing = undoingOfLevel(buildOf({ classes: [levels("fast", 4)], skills, powers }));
    return Object.fromEntries([...undoing.skills, ...undoing.powers.map(({ id, ranks }) => [id, ranks])]);
  };

  test("gives up the ranks over the lower cap", () =>
    expect(lowered({ stealth: 7, ride: 2, notice: 3.5 }, power("bolt", 7))).toEqual({
      stealth: 6,
      notice: 3,
      bolt: 6,
    }));

  test("gives up the highest ranks until the rest are paid for", () =>
    expect(
      lowered({ stealth: 6, ride: 6, drive: 6, pilot: 6, acrobatics: 6, craft: 3, profession: 2 }),
    ).toEqual({ stealth: 5, ride: 5, drive: 5, pilot: 5, acrobatics: 5 }));

  test("takes no more than its own points from one who has overspent", () => {
    const ids = ["stealth", "ride", "drive", "pilot", "acrobatics", "craft", "profession", "knowledge"];
    expect(Object.values(lowered(Object.fromEntries(ids.map((id) => [id, 5]))))).toEqual([4, 4, 4, 4, 4]);
  });
});

describe("a rise in Intelligence", () => {
  const earned = (int: number, levelRecords: object[]) =>
    total(earnedParts(buildOf({ classes: [levels("fast", 5)], int, levelRecords })));
  const taken = (level: number, int: number, skills: object = { stealth: 4 }) => ({
    ...{ level, classId: "fast" },
    before: purchasesOf(buildOf({ int, skills })),
  });

  test("pays from its own level on", () => {
    expect(earned(14, [taken(2, 13), taken(3, 13), taken(4, 13), taken(5, 14)])).toBe(6 * (4 + 2) + 7 * 2);
    expect(earned(14, [taken(5, 13)])).toBe(6 * (4 + 3) + 7);
  });

  test("counts for every level of a hero who is still being made", () =>
    expect(earned(14, [taken(2, 10, {}), taken(5, 10, {})])).toBe(7 * (4 + 4)));
});
