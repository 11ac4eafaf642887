import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { lookupName } from "../../../module/rules/core/formula.ts";
import { total } from "../../../module/rules/core/parts.ts";
import { entriesIn } from "../../../module/rules/model/advancement/background.ts";
import { skillCap } from "../../../module/rules/model/advancement/class-skills.ts";
import { reputationParts } from "../../../module/rules/model/advancement/reputation.ts";
import {
  classAttack,
  classDefense,
  classReputation,
  classSave,
} from "../../../module/rules/model/characters/classes.ts";
import { skillOf, skillParts } from "../../../module/rules/model/characters/stats.ts";
import { whyNotFeat, whyNotLevel } from "../../../module/rules/powers/advancement/choices-review.ts";
import { spentParts } from "../../../module/rules/powers/advancement/skill-points.ts";
import { keepingUp, rankablesOf, spendOn } from "../../../module/rules/powers/advancement/spending.ts";
import { readPack } from "../../../tools/pack-files.ts";
import { feat, featSources, homebrewFeat } from "../builds.ts";
import { buildOf, levels, power, type Sketch, World } from "../world.ts";
import { faultsOf, from } from "./heroes.ts";

const spent = (sketch: Sketch) => total(spentParts(buildOf(sketch)));

// Attack, Fortitude, Reflex, Will, Defense and Reputation, at class levels 1, 4, 7 and 10.
test.each([
  ["bodyguard", "0 1 2 0 1 0", "3 2 4 1 2 1", "5 4 5 2 4 2", "7 5 7 3 5 3"],
  ["daredevil", "0 2 0 0 1 0", "2 4 1 1 3 1", "3 5 2 2 5 2", "5 7 3 3 7 3"],
  ["field-medic", "0 2 0 1 1 1", "2 4 1 2 2 2", "3 5 2 4 4 3", "5 7 3 5 5 4"],
  ["field-scientist", "0 1 1 0 0 0", "2 2 2 1 1 1", "3 4 4 2 2 2", "5 5 5 3 3 3"],
  ["gunslinger", "0 0 1 1 1 0", "3 1 2 2 2 1", "5 2 4 4 4 2", "7 3 5 5 5 3"],
  ["infiltrator", "0 0 2 0 1 1", "2 1 4 1 3 2", "3 2 5 2 5 3", "5 3 7 3 7 4"],
  ["investigator", "0 0 1 1 1 1", "3 1 2 2 2 2", "5 2 4 4 4 3", "7 3 5 5 5 4"],
  ["martial-artist", "1 0 2 0 1 0", "4 1 4 1 3 0", "7 2 5 2 5 1", "10 3 7 3 7 2"],
  ["negotiator", "0 1 0 2 0 1", "3 2 1 4 1 2", "5 4 2 5 2 3", "7 5 3 7 3 4"],
  ["personality", "0 1 1 0 0 2", "2 2 2 1 1 3", "3 4 4 2 2 4", "5 5 5 3 3 5"],
  ["soldier", "0 1 1 0 1 0", "3 2 2 1 2 0", "5 4 4 2 4 1", "7 5 5 3 5 2"],
  ["techie", "0 0 0 2 1 0", "2 1 1 4 2 1", "3 2 2 5 4 2", "5 3 3 7 5 3"],
  ["strong", "1 1 0 0 1 0", "4 2 1 1 3 0", "7 4 2 2 4 1", "10 5 3 3 5 2"],
  ["fast", "0 0 1 0 3 0", "3 1 2 1 5 1", "5 2 4 2 6 2", "7 3 5 3 8 3"],
  ["tough", "0 1 0 0 1 0", "3 2 1 1 3 1", "5 4 2 2 4 2", "7 5 3 3 5 3"],
  ["smart", "0 0 0 1 0 1", "2 1 1 2 1 2", "3 2 2 4 2 3", "5 3 3 5 3 4"],
  ["dedicated", "0 1 0 1 1 1", "3 2 1 2 3 2", "5 4 2 4 4 3", "7 5 3 5 5 4"],
  ["charismatic", "0 1 1 0 0 2", "2 2 2 1 1 3", "3 4 4 2 2 4", "5 5 5 3 3 5"],
])("%s has the numbers of its table", (slug, ...rows) => {
  const row = (level: number) => {
    const of = [levels(slug, level)];
    const saves = ["fortitude", "reflex", "will"].map((save) => classSave(of, save));
    return [classAttack(of), ...saves, classDefense(of), classReputation(of)].map(total).join(" ");
  };
  expect([1, 4, 7, 10].map(row)).toEqual(rows);
});

describe("class skills", () => {
  const fast = [levels("fast", 1)];

  test("a cross-class rank costs 2, and is capped at half", () => {
    expect(spent({ classes: fast, skills: { stealth: 4, swim: 2 } })).toBe(8);
    expect(faultsOf({ classes: fast, skills: { stealth: 4, swim: 2.5 } })).toEqual(["swim overCap"]);
  });

  test("a class with no list has them all", () => {
    const classes = [{ ...levels("fast", 1), plan: undefined }];
    expect(spent({ classes, skills: { swim: 4 } })).toBe(4);
    expect(faultsOf({ classes, skills: { swim: 4 } })).toEqual([]);
  });

  test("a specialty goes by its skill, and a skill of one's own is a class skill", () => {
    const ownSkills = [
      { id: "sing", name: "Sing", base: "perform", ability: "cha", ranks: 1, bonus: 0 },
      { id: "knots", name: "Knots", base: "", ability: "dex", ranks: 1, bonus: 0 },
    ];
    expect(spent({ classes: fast, ownSkills })).toBe(3);
  });

  test("with two classes the cap is full for a skill of either, and each pays for its own", () => {
    // Strong 1 brings 3 points. They buy 3 ranks of Swim, and Fast pays double for the other 2.
    const classes = [...fast, levels("strong", 1)];
    expect(skillCap(buildOf({ classes }), "swim")).toBe(5);
    expect(spent({ classes, skills: { swim: 3, stealth: 5 } })).toBe(8);
    expect(spent({ classes, skills: { swim: 5, stealth: 5 } })).toBe(12);
  });

  test("a class skill that is overspent is not charged double", () => {
    const skills = { stealth: 4, pilot: 4, ride: 4, drive: 4, craft: 4, knowledge: 1 };
    expect(spent({ classes: fast, skills })).toBe(21);
  });
});

describe("background", () => {
  const criminal = from("criminal", ["gamble", "stealth"]);

  test("an occupation makes a class skill, or gives +1 in one that the class has", () => {
    const build = buildOf({
      classes: [levels("fast", 1)],
      background: criminal,
      skills: { gamble: 4, stealth: 4 },
    });
    const bonus = (id: string) => total(skillParts({ build, marks: [] }, skillOf(build, id)));
    expect([total(spentParts(build)), bonus("gamble"), bonus("stealth")]).toEqual([8, 4, 5]);
  });

  test("Reputation adds class, occupation and what was earned", () => {
    const build = buildOf({
      classes: [levels("charismatic", 4), levels("fast", 3)],
      background: { ...from("celebrity"), reputation: 2 },
    });
    expect(total(reputationParts({ build, marks: [] }))).toBe(3 + 1 + 1 + 2);
  });

  test("each language after the first costs a point, however it is typed", () => {
    const languages = entriesIn(" Common,, elvish ; ELVISH,Cant ");
    expect(languages).toEqual(["Common", "elvish", "Cant"]);
    expect(spent({ background: { ...criminal, languages } })).toBe(2);
    expect(spent({ background: { ...from("academic", ["language"]), languages } })).toBe(1);
  });

  test("an Athlete needs Strength or Dexterity 13, and three allegiances are the most", () => {
    expect(faultsOf({ background: from("athlete") })).toEqual(["occupation needs"]);
    expect(faultsOf({ background: from("athlete"), dex: 13 })).toEqual([]);
    expect(faultsOf({ background: { ...criminal, allegiances: [..."abcd"] } })).toEqual([
      "occupation overAllegiances",
    ]);
  });
});

describe("requirements", () => {
  const firearms = homebrewFeat("firearms", { name: "Personal Firearms Proficiency" });
  const lacking = (slug: string, sketch: Sketch) =>
    whyNotLevel(buildOf(sketch), levels(slug, 1))?.slots?.requisite;
  const ready = {
    classes: [levels("fast", 3)],
    skills: { acrobatics: 6, sleightOfHand: 6 },
    feats: [firearms],
  };

  test("a Gunslinger's are named as far as they are missing", () => {
    expect(lacking("gunslinger", ready)).toBeUndefined();
    expect(lacking("gunslinger", { ...ready, classes: [levels("fast", 2)], feats: [] })).toBe(
      "=Base attack +2, Personal Firearms Proficiency",
    );
  });

  test("a class's own levels do not meet them, and it ends at the tenth", () => {
    expect(faultsOf({ ...ready, classes: [levels("fast", 2), levels("gunslinger", 3)] })).toEqual([
      "gunslinger needs",
    ]);
    expect(whyNotLevel(buildOf({ classes: [levels("fast", 10)] }), levels("fast", 1))?.key).toBe("lastLevel");
  });

  test.each([
    ["Tactics", undefined],
    ["Knowledge (tactics)", undefined],
    ["Art", "=Knowledge (tactics) 3 ranks"],
  ])("a Soldier with a specialty in %s", (name, lacks) => {
    const ownSkills = [{ id: "own", name, base: "knowledge", ability: "int", ranks: 3, bonus: 0 }];
    expect(lacking("soldier", { classes: [levels("strong", 3)], feats: [firearms], ownSkills })).toBe(lacks);
  });
});

describe("spending in one click", () => {
  test("a skill goes to its cap, or as far as the points go", () => {
    const toCap = (id: string, skills: object) => {
      const build = buildOf({ classes: [levels("strong", 1)], skills });
      return spendOn(
        build,
        rankablesOf(build).filter((one) => one.id === id),
      ).get(id);
    };
    expect([
      toCap("swim", {}),
      toCap("stealth", {}),
      toCap("stealth", { swim: 4, climb: 4, jump: 1 }),
    ]).toEqual([4, 2, 1.5]);
  });

  test("a new level raises what was at its cap first", () => {
    const build = buildOf({
      classes: [levels("strong", 2)],
      skills: { swim: 4, climb: 1, jump: 3 },
      powers: [power("bolt", 4)],
    });
    expect(Object.fromEntries(keepingUp(build))).toEqual({ bolt: 5, swim: 5, jump: 4 });
  });

  test("it never breaks a rule that was kept", () => {
    const ranks = fc.integer({ min: 0, max: 2 });
    fc.assert(
      fc.property(
        fc.record({ swim: ranks, stealth: ranks, bluff: ranks, repair: ranks }),
        fc.integer({ min: 1, max: 6 }),
        (skills, count) => {
          const classes = [levels("fast", 1), levels("strong", count)];
          const raised = Object.fromEntries(keepingUp(buildOf({ classes, skills })));
          expect(faultsOf({ classes, skills: { ...skills, ...raised } })).toEqual([]);
        },
      ),
      { seed: 16, numRuns: 40 },
    );
  });
});

test("one who makes DC 25 with Intelligence and a hero's Reputation is swayed by 4", () => {
  const swayed = (d20: number, infamous: boolean, target: string) => {
    const world = new World({ hero: { classes: [levels("charismatic", 10)] }, fan: { int: 14 }, other: {} });
    for (let count = 0; count < 2; count += 1)
      world.play({ type: "recognize", actor: "hero", targets: ["fan"], infamous }, { d20 });
    return world.check("hero", "bluff", { targets: [target] }).roll().modifier;
  };
  expect([
    swayed(18, false, "fan"),
    swayed(18, true, "fan"),
    swayed(17, false, "fan"),
    swayed(18, false, "other"),
  ]).toEqual([4, -4, 0, 0]);
});

test("a Linguist needs three languages", () => {
  const lacks = (languages: string[]) =>
    whyNotFeat(buildOf({ background: { ...from("student"), languages } }), feat("linguist"))?.key;
  expect([lacks(["a", "b"]), lacks(["a", "b", "c"])]).toEqual(["needs", undefined]);
});

test("every feat that a class or an occupation names is in the pack", () => {
  const names = new Set([...featSources().values()].map(({ name }) => lookupName(name)));
  const listed = ["classes", "occupations"]
    .flatMap((pack) => [...readPack(pack).values()])
    .flatMap(({ system: { talents, bonusFeats, startingFeats, gains = [] } }) =>
      [talents, bonusFeats, startingFeats, gains.map(({ name }) => name)].flat(),
    )
    .filter(Boolean);
  expect(listed.length).toBeGreaterThan(300);
  expect(listed.filter((name) => !names.has(lookupName(name)))).toEqual([]);
});
