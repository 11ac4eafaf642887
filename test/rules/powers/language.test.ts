import { powerError, statsOf } from "../../../module/rules/powers/definition/stats.ts";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { homebrew, refusal, spot, World } from "../world.ts";

const named = (values: Record<string, string>) =>
  Object.entries(values).map(([id, formula]) => ({ id, formula }));
const blocks = (lists: Record<string, object[]>) =>
  Object.entries(lists).map(([id, effects]) => ({ id, effects }));
const hurt = (amount: string, more = {}) => ({ kind: "damage", amount, ...more });
const run = (name: string, more = {}) => ({ kind: "block", name, ...more });

/** The user has 3 ranks, which is level II. */
function worldWith(data: object) {
  const powers = [homebrew("test", { ranks: 3, ...data })];
  return new World({ user: { powers, at: [0, 0] }, foe: { at: [2, 0] }, far: { at: [3, 0] } });
}

function harmOf(data: object, faces = {}) {
  const world = worldWith(data);
  world.use("user", "test", { targets: ["foe"] }, faces);
  return 100 - world.counters("foe").health;
}

describe("a named value", () => {
  test("stands for its formula in brackets, in any letter case, and may read another", () => {
    const values = named({ twice: "2 * Base", base: "level + 1" });
    expect(harmOf({ values, effects: [hurt("10 - base + TWICE")] })).toBe(10 - 3 + 6);
  });

  test("is read by the envelope, a choice and a sentence", () => {
    const power = homebrew("test", {
      values: named({ heat: "level + 1" }),
      ...{ energy: "2 * heat", range: "10 * extra" },
      choices: [{ id: "extra", style: "number", picked: "heat", total: "heat" }],
      effects: [hurt("(heat)d6"), { kind: "tell", text: "The heat is {heat}." }],
    });
    const prepared = preparePower(undefined, power, { ranks: 3, level: 2 });
    expect(statsOf(prepared)).toMatchObject({ energy: 6, rangeFt: 30, damage: "3d6" });
    expect(prepared.power.effects[1].text).toBe("The heat is {level + 1}.");
  });

  test("is worked out where it is read, so it follows the target and later rounds", () => {
    const world = worldWith({
      duration: "5",
      values: named({ sting: "distance + rounds" }),
      effects: [hurt("sting"), { kind: "trigger", on: "round", effects: [hurt("sting")] }],
    });
    world.use("user", "test", { targets: ["foe"] });
    expect(world.counters("foe").health).toBe(90);
    world.skip(6);
    expect(world.counters("foe").health).toBe(89);
  });

  test("leaves alone a word, a lookup and a function of the same name", () => {
    const world = worldWith({
      values: named({ prone: "7" }),
      effects: [hurt("prone + has(prone)"), { kind: "condition", condition: "prone" }],
    });
    world.use("user", "test", { targets: ["foe"] });
    expect([world.counters("foe").health, world.conditions("foe")]).toEqual([93, ["prone"]]);
  });

  test.each([
    ["circularValue", { a: "b + 1", b: "a" }],
    ["formulaName", { a: "levle" }],
    [
      "formulaLength",
      Object.fromEntries(
        [..."abcefghijklm"].map((id, at, all) => [id, `${all[at + 1] ?? 1} + ${all[at + 1] ?? 1}`]),
      ),
    ],
  ])("that is broken refuses the use as %s", (key, values) => {
    const world = worldWith({ values: named(values), effects: [hurt("a")] });
    expect(refusal(() => world.use("user", "test", { targets: ["foe"] }))).toBe(key);
  });
});

describe("a block", () => {
  test("runs from several places, another block among them", () => {
    const lists = blocks({ once: [hurt("3")], twice: [run("once"), run("Once ")] });
    expect(
      harmOf({ blocks: lists, effects: [run("twice"), run("once", { when: "level > 2" }), run("once")] }),
    ).toBe(9);
  });

  test("plays as if written in its place: half on a save, one roll for an area, passives and patches", () => {
    const world = worldWith({
      save: "reflex",
      blocks: blocks({
        all: [
          { kind: "patch", shape: "circle", size: "10" },
          hurt("2d6"),
          { kind: "modifier", passive: true, amount: "2" },
        ],
      }),
      effects: [run("all")],
    });
    const { card } = world.use("user", "test", { area: spot(3, 0) }, { d20: 19, d6: 4 });
    expect([world.counters("foe").health, world.counters("far").health]).toEqual([96, 96]);
    expect(Object.keys(card.dice).filter((name) => name.includes("damage"))).toHaveLength(1);
    expect(world.defense("user")).toBe(12);
  });

  test.each([
    ["noSuchBlock", { other: [] }],
    ["circularBlock", { first: [{ kind: "trigger", effects: [run("second")] }], second: [run("first")] }],
    [
      "effectCount",
      Object.fromEntries(
        ["first", ..."abcdefgh"].map((id, at, all) => [
          id,
          Array(9).fill(all[at + 1] ? run(all[at + 1]) : hurt("1")),
        ]),
      ),
    ],
  ])("that is broken is reported as %s", (key, lists) => {
    expect(powerError(homebrew("test", { blocks: blocks(lists), effects: [run("first")] }))?.key).toBe(key);
  });
});

describe("if", () => {
  const either = (test: string, then = [hurt("1")]) => ({ kind: "if", test, then, else: [hurt("20")] });

  test.each([
    ["level == 2", 1],
    ["distance > 10", 20],
  ])("%s takes one branch", (test, harm) => {
    expect(harmOf({ effects: [either(test)] })).toBe(harm);
  });

  test("asks once, even if its own effects change the answer", () => {
    expect(harmOf({ effects: [either("!dealt", [hurt("1"), hurt("2")])] })).toBe(3);
  });
});

test("an effect happens despite a save only if it says so", () => {
  const world = worldWith({
    save: "will",
    effects: [
      { kind: "condition", condition: "prone", regardless: true },
      { kind: "condition", condition: "dazed" },
    ],
  });
  world.use("user", "test", { targets: ["foe"] }, { d20: 19 });
  expect(world.conditions("foe")).toEqual(["prone"]);
});

test("one patch sets, turns off and empties several fields", () => {
  const power = homebrew("test", {
    ...{ attack: "touch", range: "30", energy: "4" },
    effects: [{ kind: "patch", when: "level > 1", attack: "none", provokes: "0", clears: "Range" }],
  });
  const at = (level: number) => preparePower(undefined, power, { ranks: 3, level }).power;
  expect(at(1)).toMatchObject({ attack: "touch", provokes: true, range: "30", energy: "4" });
  expect(at(2)).toMatchObject({ attack: "none", provokes: false, range: "", energy: "4" });
});

test("counts are kept by name beside a pool, stay within bounds, and are undone", () => {
  const fire = [
    { kind: "count", name: "shots", add: "-1" },
    { kind: "count", name: "heat", add: "3" },
    hurt("heat"),
  ];
  const world = worldWith({
    reach: "self",
    effects: [
      { kind: "pool", points: "7" },
      { kind: "count", name: "shots", start: "level" },
      { kind: "count", name: "Heat", most: "5" },
      { kind: "trigger", on: "action", name: "Fire", range: "30", provided: "shots", effects: fire },
    ],
  });
  const counts = () => world.running("user")[0].counts.map(({ value }) => value);
  world.use("user", "test");
  world.direct("user", "Fire", "foe");
  const second = world.direct("user", "Fire", "foe");
  expect([counts(), world.counters("foe").health, world.running("user")[0].points]).toEqual([[0, 5], 92, 7]);
  expect(refusal(() => world.direct("user", "Fire", "foe"))).toBe("notNow");
  second.undo();
  expect(counts()).toEqual([1, 3]);
});

test("an effect that spreads reads each of its targets, and nothing of the first", () => {
  const world = worldWith({ effects: [hurt("has(prone) ? 10 : 1", { radius: "5" })] });
  world.impose("foe", "prone");
  world.use("user", "test", { targets: ["foe"] });
  expect([world.counters("foe").health, world.counters("far").health]).toEqual([90, 99]);
});
