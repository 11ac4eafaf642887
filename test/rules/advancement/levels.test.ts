import { expect, test } from "@jest/globals";
import { heroLevels } from "../../../module/rules/model/advancement/levels.ts";
import { featAllowance } from "../../../module/rules/powers/advancement/feat-slots.ts";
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
  expect(undoingOfLevel(buildOf(now))).toMatchObject({
    removed: [{ id: "Stealthy" }],
    scores: [],
    skills: [],
    powers: [],
  });
});
