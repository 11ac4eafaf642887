import { describe, expect, test } from "@jest/globals";
import { CHALLENGE_IDS, type Taken } from "../../../module/rules/model/challenges/challenges.ts";
import { SKILL_IDS } from "../../../module/rules/model/characters/skills.ts";
import { procedureOf } from "../../../module/rules/cards/intents.ts";
import { refusal, World, type Setup } from "../world.ts";

const skills = Object.fromEntries(SKILL_IDS.map((id) => [id, 30]));
const expert = (setup?: Setup) =>
  new World({ hero: { skills, dex: 14 }, a: { skills, dex: 14 }, b: {}, c: {} }, setup);
const take = (skill: string, challenges: Taken, terms = {}, world = expert(), d20 = 10) =>
  world.check("hero", skill, { dc: 10, challenges, ...terms }, { d20 });

/** Costs end with "more" where the rule sets no limit. */
const TABLE: [string, string, "dc" | "result", (number | "more")[]][] = [
  ["fastTask", "research", "dc", [5, 10, 15]],
  ["calculatedRisk", "climb", "result", [5, 10, "more"]],
  ["simultaneousTasks", "climb", "dc", [5]],
  ["acceleratedAcrobatics", "acrobatics", "dc", [5]],
  ["perfectBalance", "acrobatics", "dc", [5]],
  ["perilousBalance", "acrobatics", "dc", [5]],
  ["acceleratedClimb", "climb", "dc", [5, 10]],
  ["fightingClimb", "climb", "dc", [5]],
  ["securedClimb", "climb", "dc", [5]],
  ["fastWork", "craft", "dc", [5, 10]],
  ["combatDiplomacy", "diplomacy", "dc", [10]],
  ["hideTampering", "disableDevice", "dc", [5]],
  ["faceInTheCrowd", "disguise", "result", [5]],
  ["quickChange", "disguise", "result", [5]],
  ["concealEfforts", "escapeArtist", "dc", [5]],
  ["oneHandOnTheWheel", "drive", "dc", [5]],
  ["discreteInquiry", "gatherInformation", "dc", [5]],
  ["forcefulIntimidation", "intimidate", "result", [5]],
  ["massIntimidation", "intimidate", "result", [2, 4, 6, "more"]],
  ["powerfulIntimidation", "intimidate", "result", [5, 10, "more"]],
  ["accurate", "notice", "result", [5]],
  ["lipReading", "notice", "dc", [5]],
  ["oneHandOnTheStick", "pilot", "dc", [5]],
  ["combatClarity", "senseMotive", "result", [5, 10]],
  ["readSituation", "senseMotive", "dc", [5, 10, "more"]],
  ["acceleratedStealth", "stealth", "result", [5, 20]],
  ["slipBetweenCover", "stealth", "result", [5, 10, "more"]],
  ["vanishing", "stealth", "result", [5]],
  ["acceleratedSwim", "swim", "dc", [5, 10, 15]],
];

test("there are 29, and the table has them all", () => {
  expect(CHALLENGE_IDS).toHaveLength(29);
  expect(TABLE.map(([id]) => id).sort()).toEqual(CHALLENGE_IDS.toSorted());
});

test.each(TABLE)("%s on %s lands on the %s and costs %j", (id, skill, on, costs) => {
  const plain = take(skill, {}).roll().total;
  const known = costs.filter((cost) => cost !== "more");
  for (const [index, cost] of known.entries())
    expect(take(skill, { [id]: index + 1 }).roll()).toMatchObject(
      on === "dc" ? { dc: 10 + cost, total: plain } : { dc: 10, total: plain - cost },
    );
  const past = refusal(() => take(skill, { [id]: known.length + 1 }));
  expect(past).toBe(costs.includes("more") ? undefined : "challengeLimit");
  const standard = ["fastTask", "calculatedRisk", "simultaneousTasks"].includes(id);
  expect(refusal(() => take("str", { [id]: 1 }))).toBe(standard ? undefined : "wrongChallenge");
});

describe("taking challenges", () => {
  test("several add up, and with no DC they come off the result", () => {
    const both = { acceleratedClimb: 2, securedClimb: 1 };
    expect(take("climb", both).roll().dc).toBe(25);
    expect(take("climb", both, { dc: undefined }).roll().total).toBe(25);
  });

  test("saves take none, and nor does a campaign that has them off", () => {
    expect(refusal(() => take("will", { fastTask: 1 }))).toBe("plainSave");
    expect(refusal(() => take("climb", { fastTask: 1 }, {}, expert({ challenges: false })))).toBe(
      "challengesOff",
    );
  });

  test.each([
    [{}, 10, true],
    [{}, 11, false],
    [{ hideTampering: 1 }, 15, true],
    [{ hideTampering: 1 }, 16, false],
  ])("a DC 20 device with %j and a result of %i goes off: %s", (challenges, result, goesOff) => {
    const card = take("disableDevice", challenges, { dc: 20, bonus: -30 }, expert(), result);
    expect(card.notes.includes("mishap.disarm")).toBe(goesOff);
  });
});

describe("the standard challenges", () => {
  test.each([
    ["full", 1, { action: "action.standard" }],
    ["full", 2, { action: "action.move" }],
    ["standard", 1, { action: "action.move" }],
    ["move", 1, { action: "action.free" }],
    [600, 1, { seconds: 450 }],
    [600, 3, { seconds: 150 }],
  ])("Fast Task on %s, taken %i times, gives %j", (takes, fastTask, expected) => {
    const card = take("research", { fastTask }, { takes });
    expect(card.note("takes") ?? card.note("takesTime")).toEqual(expected);
  });

  test.each<[string, Taken]>([
    ["search", { fastTask: 3 }],
    ["bluff", { fastTask: 2 }],
    ["drive", { fastTask: 1, oneHandOnTheWheel: 1 }],
  ])("%s never becomes a free action: %j", (skill, challenges) => {
    expect(refusal(() => take(skill, challenges))).toBe("challengeLimit");
  });

  test("Calculated Risk pays its penalty back on the next check only, and not on a save", () => {
    const world = expert();
    take("disableDevice", { calculatedRisk: 2 }, {}, world);
    const next = ["will", "search", "search"].map((trait) => take(trait, {}, {}, world).roll().modifier);
    expect(next).toEqual([0, 40, 30]);
  });

  test("Calculated Risk gives nothing on a failure, and cannot take 20", () => {
    const world = expert();
    take("search", { calculatedRisk: 1 }, { dc: 50 }, world);
    expect(take("search", {}, {}, world).roll().modifier).toBe(30);
    expect(refusal(() => take("search", { calculatedRisk: 1 }, { manner: "take20" }))).toBe("riskWithTake20");
  });

  test("Simultaneous Tasks rolls the second at -10, in the time of the longer", () => {
    const card = take("climb", { simultaneousTasks: 1 }, { second: { trait: "search", dc: 12 } });
    expect(card.roll("second")).toMatchObject({ modifier: 20, dc: 12 });
    expect(card.note("takes")).toEqual({ action: "action.full" });
  });

  test("the second task needs its training too", () => {
    const terms = { challenges: { simultaneousTasks: 1 }, second: { trait: "pilot" } };
    expect(refusal(() => expert().check("b", "climb", terms))).toBe("untrained");
  });
});

describe("benefits", () => {
  test.each<[string, string, number, object]>([
    ["acrobatics", "acceleratedAcrobatics", 1, { feet: 30 }],
    ["climb", "acceleratedClimb", 1, { feet: 15 }],
    ["climb", "acceleratedClimb", 2, { feet: 30 }],
    ["swim", "acceleratedSwim", 1, { feet: 15 }],
    ["swim", "acceleratedSwim", 3, { feet: 30 }],
    ["stealth", "acceleratedStealth", 1, { feet: 30 }],
    ["stealth", "acceleratedStealth", 2, { feet: 120 }],
    ["stealth", "slipBetweenCover", 2, { feet: 10 }],
    ["stealth", "vanishing", 1, { feet: 30 }],
    ["disableDevice", "hideTampering", 1, { noticeDc: 40 }],
    ["escapeArtist", "concealEfforts", 1, { noticeDc: 42 }],
    ["senseMotive", "readSituation", 3, { times: 3 }],
    ["disguise", "faceInTheCrowd", 1, {}],
  ])("%s with %s x%i gives %j, but only on a success", (skill, id, times, figures) => {
    expect(take(skill, { [id]: times }).note(`benefit.${id}`)).toMatchObject(figures);
    expect(take(skill, { [id]: times }, { dc: 60 }).notes).not.toContain(`benefit.${id}`);
  });

  test("an inquiry stays discreet when it fails", () => {
    expect(take("gatherInformation", { discreteInquiry: 1 }, { dc: 60 }).notes).toContain(
      "benefit.discreteInquiry",
    );
  });

  test.each<[string, Taken, object]>([
    ["craft", { fastWork: 1 }, { seconds: 1800 }],
    ["craft", { fastWork: 2 }, { seconds: 900 }],
    ["disguise", { quickChange: 1 }, { action: "action.full" }],
    ["diplomacy", { combatDiplomacy: 1 }, { action: "action.full" }],
    ["notice", { lipReading: 1 }, { seconds: 60 }],
  ])("%s with %j takes %j", (skill, challenges, expected) => {
    const card = take(skill, challenges);
    expect(card.note("takes") ?? card.note("takesTime")).toEqual(expected);
  });

  test.each(["drive", "pilot"])("one hand on the wheel leaves a standard action beside %s", (skill) => {
    const overspends = (challenges: Taken) => {
      const world = expert().fight("hero");
      take(skill, challenges, {}, world);
      return world.attack("hero", "b").notes.includes("overspent");
    };
    expect([overspends({}), overspends({ oneHandOnTheWheel: 1 })]).toEqual([true, false]);
  });

  test.each([
    ["acrobatics", "balance", "perfectBalance"],
    ["climb", "climb", "fightingClimb"],
  ])("%s costs the dodge bonus, but for its challenge", (skill, task, id) => {
    const defense = (challenges: Taken, dc = 10) => {
      const world = expert().fight("hero");
      take(skill, challenges, { task, dc }, world);
      return world.defense("hero");
    };
    expect([defense({}), defense({ [id]: 1 }), defense({ [id]: 1 }, 60)]).toEqual([10, 12, 10]);
  });

  test("a climber who is hurt rolls to hang on, unless secured", () => {
    const rolls = (challenges: Taken) => {
      const world = expert().fight("hero");
      take("climb", challenges, {}, world);
      return world.harm("hero", 3).rollsOf("climb").length;
    };
    expect([rolls({}), rolls({ securedClimb: 1 })]).toEqual([1, 0]);
  });

  test("Perilous Balance is +5 to others' Acrobatics DCs for a round", () => {
    const world = expert().fight("hero", "a");
    take("acrobatics", { perilousBalance: 1 }, { targets: ["a"] }, world);
    const dcs = () => ["acrobatics", "climb"].map((skill) => world.check("a", skill, { dc: 10 }).roll().dc);
    expect(dcs()).toEqual([15, 10]);
    world.rounds(1);
    expect(dcs()).toEqual([10, 10]);
  });

  test.each([
    [29, undefined],
    [30, "attitude.unfriendly"],
    [35, "attitude.indifferent"],
    [45, "attitude.friendly"],
    [55, "attitude.helpful"],
  ])("Combat Diplomacy of %i makes a hostile foe %s", (result, attitude) => {
    const card = take("diplomacy", { combatDiplomacy: 1 }, { dc: undefined, bonus: result - 40 });
    expect(card.note("benefit.combatDiplomacy")?.attitude).toBe(attitude);
  });

  test("each subject of Intimidate past the first is -2", () => {
    const world = expert();
    const card = take("intimidate", {}, { task: "demoralize", targets: ["a", "b", "c"] }, world);
    expect(card.roll().modifier).toBe(26);
    expect(["a", "b", "c"].flatMap((who) => world.conditions(who))).toEqual(Array(3).fill("impaired"));
  });

  test("Powerful Intimidation deepens the penalty by 1 each time", () => {
    const world = expert();
    take("intimidate", { powerfulIntimidation: 2 }, { targets: ["b"] }, world);
    expect(world.check("b", "will").roll().modifier).toBe(-4);
  });

  test("Forceful Intimidation turns a subject against its own interests", () => {
    const world = expert();
    take("intimidate", {}, { task: "coerce", targets: ["b"] }, world);
    take("intimidate", { forcefulIntimidation: 1 }, { targets: ["c"] }, world);
    expect([world.conditions("b"), world.conditions("c")]).toEqual([["influenced"], ["controlled"]]);
  });

  test("Accurate lets the blind strike true for a round", () => {
    const world = expert().fight("hero");
    world.impose("hero", "unaware", { detail: "sight", rounds: 5 });
    take("notice", { accurate: 1 }, { task: "hearing" }, world);
    expect(world.attack("hero", "b").roll("attack").missChance).toBeUndefined();
    world.rounds(1);
    expect(world.attack("hero", "b").roll("attack").missChance).toBe(50);
  });

  test("Lip Reading is rolled blind, misleads on a failure by 5, and can be rerolled", () => {
    const card = take("notice", { lipReading: 1 }, { dc: 40 });
    expect(procedureOf(card.card.intent).blind?.(card.card.intent)).toBe(true);
    expect(card.notes).toContain("mishap.lips");
    expect(card.options.map(({ kind }) => kind)).toEqual(["reroll"]);
    expect(take("notice", { lipReading: 1 }, { dc: 39 }).notes).not.toContain("mishap.lips");
  });

  test.each([
    [0, 10, 1],
    [2, 10, 3],
    [0, 60, -1],
    [2, 60, -1],
  ])("combat sense with Combat Clarity x%i against DC %i is %i", (combatClarity, dc, bonus) => {
    const world = expert();
    take("senseMotive", { combatClarity }, { task: "combatSense", dc }, world);
    expect(world.defense("hero")).toBe(12 + bonus);
    expect(world.attack("hero", "b").roll("attack").modifier).toBe(bonus);
  });
});
