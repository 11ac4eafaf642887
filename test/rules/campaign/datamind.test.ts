import { describe, expect, test } from "@jest/globals";
import { type Attitude, ATTITUDES } from "../../../module/rules/model/minds/attitude.ts";
import { type DatamindIntent, linkRange } from "../../../module/rules/procedures/campaign/datamind.ts";
import { dispositionOf, type Hack } from "../../../module/rules/procedures/campaign/hacking.ts";
import { Bench, device, refused } from "../gear/kit.ts";
import { power, World, type Faces, type Sketch } from "../world.ts";

const hacker: Sketch = { powers: [power("datalink", 1)] };

/** `a` and `rival` are hackers, and `b` has a Datamind. */
class Net extends World {
  constructor(a: Sketch = {}, b: Sketch = {}) {
    super({ a: { ...hacker, at: [0, 0], ...a }, b: { datamind: true, at: [20, 0], ...b }, rival: hacker });
  }

  hack(hack: Hack, faces: Faces = {}, actor = "a") {
    return this.play({ type: "hack", actor, targets: ["b"], hack }, faces);
  }

  /** Faces stand for whole results here, so they may lie outside 1 to 20. */
  climb(to: Attitude) {
    const results = {
      hostile: [],
      unfriendly: [20],
      indifferent: [25],
      friendly: [35],
      helpful: [45],
      fanatic: [45, 40],
    };
    for (const check of results[to]) this.hack("breach", { check });
    return this;
  }

  get stance() {
    return dispositionOf(this.get("b"), "a");
  }

  mind(use: DatamindIntent["use"], skill?: string, faces: Faces = {}, targets = ["a"]) {
    return this.play({ type: "datamind", actor: "b", use, skill, targets }, faces);
  }
}

describe("the ladder", () => {
  test.each<[Attitude, number, Attitude]>([
    ["hostile", 20, "unfriendly"],
    ["hostile", 25, "indifferent"],
    ["hostile", 35, "friendly"],
    ["hostile", 45, "helpful"],
    ["unfriendly", 5, "unfriendly"],
    ["unfriendly", 15, "indifferent"],
    ["unfriendly", 25, "friendly"],
    ["unfriendly", 35, "helpful"],
    ["indifferent", 1, "indifferent"],
    ["indifferent", 15, "friendly"],
    ["indifferent", 25, "helpful"],
    ["friendly", 1, "friendly"],
    ["friendly", 15, "helpful"],
    ["helpful", 1, "helpful"],
    ["helpful", 40, "fanatic"],
  ])("from %s, %i reaches %s and one less falls a step short", (from, result, to) => {
    const after = (check: number) => {
      const world = new Net().climb(from);
      world.hack("breach", { check });
      return world.stance;
    };
    expect([after(result), after(result - 1)]).toEqual([to, ATTITUDES[ATTITUDES.indexOf(to) - 1]]);
  });

  test("Fanatic is reached only from Helpful", () => {
    const world = new Net().climb("friendly");
    world.hack("breach", { check: 200 });
    expect(world.stance).toBe("helpful");
  });

  test("one who is unconscious starts Indifferent, and each hacker has a ladder of their own", () => {
    const world = new Net();
    world.impose("b", "unconscious");
    world.hack("breach", { check: 15 });
    expect([world.stance, dispositionOf(world.get("b"), "rival")]).toEqual(["friendly", "indifferent"]);
  });
});

describe("hacking", () => {
  test.each([
    ["noDatalink", { powers: [] }, {}],
    ["noDatamind", {}, { datamind: false }],
    ["outOfRange", {}, { at: [21, 0] }],
  ] as [string, Sketch, Sketch][])("is refused as %s", (key, a, b) => {
    const world = new Net(a, b);
    refused(world, key, () => world.hack("breach"));
  });

  test("a Datalink in a jammed device reaches nothing", () => {
    const range = (jammed: boolean) =>
      linkRange(new Bench([device({ powers: hacker.powers, jammed })]).get("a"));
    expect([range(false), range(true)]).toEqual([100, 0]);
  });

  test("Friendly opens the storage, with no save", () => {
    const early = new Net().climb("indifferent");
    refused(early, "tooHostile", () => early.hack("storage"));
    const card = new Net().climb("friendly").hack("storage");
    expect([card.notes.includes("hacked.storage"), card.rolls]).toEqual([true, []]);
  });

  test.each(["senses", "memories", "control"] as const)(
    "%s takes Helpful and allows Will at the hacker's power level, until Fanatic",
    (hack) => {
      const early = new Net().climb("friendly");
      refused(early, "tooHostile", () => early.hack(hack));
      const world = new Net({ powerLevel: 8 }).climb("helpful");
      expect(world.hack(hack, { will: 18 }).note(`hacked.${hack}`)).toBeUndefined();
      expect(world.hack(hack, { will: 17 }).note(`hacked.${hack}`)).toEqual({ rank: 8 });
      expect(world.has("b", "controlled")).toBe(hack === "control");
      const card = new Net().climb("fanatic").hack(hack, { will: 20 });
      expect([card.note(`hacked.${hack}`), card.rolls]).toEqual([{ rank: 10 }, []]);
    },
  );

  test("control ends with the hacker's hold", () => {
    const world = new Net().climb("helpful");
    world.hack("control", { will: 19 });
    expect(world.has("b", "controlled")).toBe(true);
    world.hack("withdraw");
    expect([world.stance, world.has("b", "controlled")]).toEqual(["hostile", false]);
  });

  test("a Fanatic never breaks free, and only another hacker can end it", () => {
    const world = new Net().climb("fanatic");
    world.skip(3600, { d20: 20 });
    world.rest("b", "night", {}, { d20: 20 });
    world.hack("expel", { check2: 12, check: 11 }, "rival");
    expect(world.has("b", "controlled")).toBe(true);
    world.hack("expel", { check2: 10, check: 11 }, "rival");
    expect([world.stance, world.has("b", "controlled")]).toEqual(["hostile", false]);
  });
});

describe("the Datamind", () => {
  const ranks = (world: Net) => ["climb", "swim"].map((skill) => world.check("b", skill).roll().modifier);

  test.each([
    ["global", 30],
    ["subtle", 20],
  ] as const)("going %s is Computers DC %i", (use, dc) => {
    const world = new Net({}, { skills: { computers: 15 } });
    const tried = (check: number) => (world.mind(use, undefined, { check }), world.running("b").length);
    expect([tried(dc - 16), tried(dc - 15)]).toEqual([0, 1]);
  });

  test("one manual at a time gives 5 ranks, for the encounter", () => {
    const world = new Net({}, { skills: { climb: 4 } });
    world.mind("manual", "climb");
    expect(ranks(world)).toEqual([5, 0]);
    world.mind("manual", "swim");
    expect(ranks(world)).toEqual([4, 5]);
    world.skip(3600);
    expect(ranks(world)).toEqual([4, 0]);
  });

  test("a manual opens a trained-only skill, until an EMP wipes it", () => {
    const world = new Net();
    world.mind("manual", "pilot");
    expect(world.check("b", "pilot").roll().modifier).toBe(5);
    world.mind("emp");
    expect(() => world.check("b", "pilot")).toThrow("untrained");
  });

  test("a manual needs an operator with a Datalink, and a skill of 4 ranks or fewer", () => {
    const world = new Net({ powers: [] }, { skills: { climb: 5 } });
    expect(() => world.mind("manual", "swim", {}, [])).toThrow("noOperator");
    expect(() => world.mind("manual", "swim")).toThrow("noDatalink");
    expect(() => world.mind("manual", "climb", {}, ["rival"])).toThrow("manualUseless");
  });
});
