import { describe, expect, test } from "@jest/globals";
import { DAY, HOUR, MINUTE } from "../../../module/rules/core/measures.ts";
import { levels, power, refusal, World, type Sketch } from "../world.ts";

const pair = (hero: Sketch = {}) => new World({ foe: {}, hero });
const pin = (world: World, mark: string) =>
  world.play({ type: "set", targets: ["hero"], setting: { op: "pin", mark } });

describe("Recovery checks", () => {
  test("one comes at the end of the bearer's turn, with the save and DC that let it in", () => {
    const world = pair({ will: 3 }).fight("foe", "hero");
    world.impose("hero", "disabled", { save: "will", dc: 18 });
    expect(world.turn()).toBeUndefined();
    expect(world.turn({ d20: 14 })?.rolls).toMatchObject([{ dc: 18, modifier: 3, success: false }]);
    world.rounds(1, { d20: 15 });
    expect(world.conditions("hero")).toEqual([]);
  });

  test("one set by hand is Fortitude 15, less each Hampered, and is no Resistance check", () => {
    const world = pair({ fortitude: 4 });
    world.impose("hero", "hampered", { stacks: 2, rounds: 9 });
    for (const condition of ["entranced", "injured"]) world.impose("hero", condition);
    expect(world.skip(6)?.roll("entranced")).toMatchObject({ dc: 15, modifier: 2 });
    expect(world.conditions("hero")).toEqual(["entranced", "hampered", "hampered", "injured"]);
  });

  test.each([
    ["mute", [], 6],
    ["staggered", [], 6],
    ["stunned", [], 60],
    ["commanded", [], 60],
    ["mute", ["crippled"], 12],
    ["mute", ["crippled", "crippled"], 30],
    ["mute", ["fatigued"], 12],
    ["mute", ["exhausted", "crippled"], 60],
    ["stunned", ["fatigued"], 120],
  ])("%s with %j is checked every %i seconds", (condition, others, seconds) => {
    const world = pair();
    for (const other of others) world.impose("hero", other, { rounds: 1000 });
    world.impose("hero", condition);
    const counts = [seconds - 1, 1, seconds - 1, 1].map((step) => world.skip(step)?.rolls.length);
    expect(counts).toEqual([undefined, 1, undefined, 1]);
  });

  test.each([
    [14, ["controlled"]],
    [19, ["compelled"]],
  ])("a tree drops a tier for each degree: %i + 1 against 15 leaves %j", (d20, left) => {
    const world = pair({ will: 1 });
    world.impose("hero", "helpless", { rounds: 1 });
    world.impose("hero", "influence", { save: "will", dc: 15 });
    world.skip(MINUTE, { d20 });
    expect(world.conditions("hero")).toEqual(left);
  });

  test("a stack loses an instance for each degree", () => {
    const world = pair({ fortitude: 10 });
    world.impose("hero", "hindered", { stacks: 3 });
    world.skip(6);
    expect(world.conditions("hero")).toEqual(["hindered"]);
  });

  test.each(["bruised", "prone", "flatfooted", "invisible", "dead"])("%s gets none", (condition) => {
    const world = pair();
    world.impose("hero", condition);
    expect([world.skip(DAY), world.conditions("hero")]).toEqual([undefined, [condition]]);
  });

  test("a pinned condition neither runs out nor is recovered from", () => {
    const world = pair();
    world.impose("hero", "mute");
    world.impose("hero", "dazed", { rounds: 1 });
    for (const { id } of world.marks("hero")) pin(world, id);
    world.rest("hero", "night", {}, { d20: 20 });
    expect(world.conditions("hero")).toEqual(["dazed", "mute"]);
  });
});

describe("turns", () => {
  test("a round ends at the same point in the next, and all that falls due is one card", () => {
    const world = new World({ a: {}, b: {}, c: {} }).fight("a", "b", "c");
    world.turn();
    for (const who of ["a", "c"]) world.impose(who, "dazed", { rounds: 1 });
    expect([1, 2, 3].map(() => world.turn()?.card.intent.targets)).toEqual([
      undefined,
      undefined,
      ["a", "c"],
    ]);
  });

  test("rewinding the tracker makes nothing happen twice", () => {
    const world = pair({ powers: [power("force-field", 1)] }).fight("hero", "foe");
    world.use("hero", "force-field");
    world.impose("hero", "mute");
    world.rounds(2);
    const before = world.state;
    expect([world.turn({}, -3), world.turn(), world.turn(), world.turn()]).toEqual(Array(4).fill(undefined));
    expect(world.state).toEqual(before);
    expect(world.counters("hero").health).toBe(93);
  });

  test("a duration runs on by the clock once the combat is over", () => {
    const world = pair().fight("foe", "hero");
    world.impose("hero", "dazed", { rounds: 3 });
    world.rounds(1);
    world.combat = undefined;
    expect([1, 2].map(() => (world.skip(6), world.conditions("hero")))).toEqual([["dazed"], []]);
  });
});

describe("skips of time", () => {
  test("a month costs no more rolls than a minute or two, and the checks go on after it", () => {
    const world = pair();
    for (const condition of ["mute", "stunned"]) world.impose("hero", condition);
    const card = world.skip(30 * DAY, { d20: 1 });
    expect(["mute", "stunned"].map((name) => card?.rollsOf(name).length)).toEqual([10, 10]);
    expect(world.skip(6, { d20: 1 })?.rolls).toHaveLength(1);
  });

  test("a long skip ends a condition with the chance that all of its checks would have", () => {
    let seed = 1;
    const fair = ({ count, faces }) =>
      Array.from(
        { length: count },
        () => 1 + Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * faces),
      );
    const recovered = (rounds: number) =>
      Array.from({ length: 400 }, () => {
        const world = new World({ hero: {} });
        // Only a natural 20 makes this check.
        world.impose("hero", "mute", { save: "will", dc: 20 }, { d20: 1 });
        world.skip(6 * rounds, fair);
        return world.has("hero", "mute");
      }).filter((has) => !has).length / 400;
    expect(Math.abs(recovered(30) - (1 - 0.95 ** 30))).toBeLessThan(0.06);
    expect(recovered(4800)).toBe(1);
  });

  test.each([
    ["stabilise", false],
    ["roll", true],
  ])("the GM is asked first about the Wounded: %s", (answer, dead) => {
    const world = pair();
    world.impose("hero", "wounded");
    const before = world.state.characters;
    const card = world.skip(HOUR);
    expect([card?.row("hero").question?.kind, world.state.characters]).toEqual(["skip", before]);
    card?.answer(answer, { d20: 2 });
    expect(world.has("hero", "dead")).toBe(dead);
  });

  test.each([
    [30, 90, 1],
    [HOUR, 95, 0],
  ])("over %i seconds an upkept power leaves %i Health and %i running", (seconds, health, running) => {
    const world = pair({ powers: [power("force-field", 1)] });
    world.use("hero", "force-field");
    world.skip(seconds);
    expect([world.counters("hero").health, world.running("hero").length]).toEqual([health, running]);
  });
});

describe("rest", () => {
  const worn = (hero: Sketch = {}) =>
    pair({ classes: [levels("tough", 3)], con: 14, health: 1000, ...hero }).set("hero", {
      health: 0,
      hitPoints: 1,
    });

  test.each([
    ["minute", 5, 1],
    ["hour", 300, 1],
    ["night", 1000, 4],
  ] as const)("a %s gives %i Health, and leaves %i hit points", (length, health, hitPoints) => {
    const world = worn();
    world.rest("hero", length);
    expect(world.counters("hero")).toMatchObject({ health, hitPoints });
  });

  test("a minute gives at least 1, and fades one Bruise", () => {
    const world = worn({ con: 2 });
    world.impose("hero", "bruised", { stacks: 2 });
    world.rest("hero", "minute");
    expect([world.counters("hero").health, world.conditions("hero")]).toEqual([1, ["bruised"]]);
  });

  test("Crippled makes it take a Time Rank longer", () => {
    const world = worn();
    world.impose("hero", "crippled", { rounds: 10_000 });
    world.rest("hero", "hour");
    expect(world.counters("hero").health).toBe(150);
  });

  test("it drops what is being kept up, and is not open in combat", () => {
    const world = pair({ powers: [power("force-field", 1)] });
    world.use("hero", "force-field");
    world.rest("hero", "minute");
    expect([world.running("hero"), world.counters("hero").health]).toEqual([[], 96]);
    expect(refusal(() => world.fight("hero").rest("hero", "minute"))).toBe("restInCombat");
  });

  test("a player's rest leaves the clock alone, but brings their own durations nearer", () => {
    const world = pair();
    for (const who of ["hero", "foe"]) world.impose(who, "dazed", { rounds: 15 });
    world.rest("hero", "minute");
    expect(world.time).toBe(0);
    world.skip(30);
    expect([world.conditions("hero"), world.conditions("foe")]).toEqual([[], ["dazed"]]);
  });

  test("a player's rest counts toward a power's recovery", () => {
    const world = pair({ powers: [power("armor", 2, { recovery: 15 })] });
    world.use("hero", "armor");
    const ready = () => (world.rest("hero", "minute"), refusal(() => world.use("hero", "armor")));
    expect([ready(), ready()]).toEqual(["recovering", undefined]);
  });

  test("a GM's rest moves the clock for everyone, but heals only those who rest", () => {
    const world = worn().set("foe", { health: 1 });
    world.impose("foe", "dazed", { rounds: 3 });
    const card = world.rest("hero", "hour", { clock: true, others: ["foe"] });
    expect([world.time, world.conditions("foe"), world.counters("foe").health]).toEqual([HOUR, [], 1]);
    card.undo();
    expect([world.time, world.conditions("foe")]).toEqual([0, ["dazed"]]);
  });
});

test.each([
  { type: "wait", count: 1, span: "hour" },
  { type: "rest", length: "hour", clock: true },
] as const)("one character's row of a $type that is undone is not played again", (intent) => {
  const world = pair();
  world.impose("hero", "dazed", { rounds: 3 });
  world.play({ ...intent, targets: ["hero"] }).undo("t0");
  world.skip(12);
  expect(world.conditions("hero")).toEqual(["dazed"]);
  world.skip(6);
  expect(world.conditions("hero")).toEqual([]);
});
