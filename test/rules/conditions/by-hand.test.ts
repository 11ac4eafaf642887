import { describe, expect, test } from "@jest/globals";
import { conditionSummary } from "../../../module/rules/model/conditions/summary.ts";
import { homebrew, refusal, World } from "../world.ts";

const set = (world: World, setting: object, terms = {}) =>
  world.play({ type: "set", targets: ["hero"], setting, ...terms } as object);
const step = (world: World, tree: string, tier: number) => set(world, { op: "tier", tree, tier });

describe("stepping a tree", () => {
  test("down from Stunned brings the Recovery check from a minute to this round", () => {
    const world = new World({ hero: {}, foe: {} }).fight("hero", "foe");
    step(world, "dazing", 3);
    step(world, "dazing", 1);
    expect(world.turn({ d20: 20 })?.rolls.map(({ kind }) => kind)).toEqual(["recovery"]);
    expect(world.conditions("hero")).toEqual([]);
  });

  test("up to Stunned puts the check off for a minute", () => {
    const world = new World({ hero: {}, foe: {} }).fight("hero", "foe");
    step(world, "dazing", 1);
    step(world, "dazing", 3);
    expect(world.rounds(9, { d20: 20 })).toEqual([]);
    expect(world.rounds(1, { d20: 20 })).toHaveLength(1);
  });

  test("up keeps the duration, save and DC, and is undone whole", () => {
    const world = new World({ hero: {} });
    world.impose("hero", "impaired", { rounds: 2, save: "will", dc: 25 });
    const before = world.state;
    step(world, "impairment", 2).undo();
    expect(world.state).toEqual(before);
    step(world, "impairment", 2);
    expect(world.marks("hero")).toMatchObject([{ condition: "disabled", save: "will", dc: 25 }]);
    world.skip(12);
    expect(world.conditions("hero")).toEqual([]);
  });

  test("up to Wounded starts the checks against dying, and down again stops them", () => {
    const world = new World({ hero: {}, foe: {} }).fight("foe", "hero");
    const checks = () => world.rounds(1, { d20: 4 }).flatMap((card) => card.rollsOf("dying"));
    step(world, "injury", 1);
    step(world, "injury", 2);
    expect(checks()).toHaveLength(1);
    step(world, "injury", 1);
    expect(checks()).toHaveLength(0);
  });

  test("down from an effort's Exhausted leaves one Fatigued, which rest takes away", () => {
    const world = new World({ hero: {} });
    world.check("hero", "str", { effort: { fatigue: 2 } });
    step(world, "fatigue", 1);
    expect(world.marks("hero")).toMatchObject([{ condition: "fatigued", held: "exertion" }]);
  });

  test("down keeps a mark that outlasts the one below it", () => {
    const world = new World({ hero: {} });
    world.impose("hero", "dazed", { rounds: 1 });
    world.impose("hero", "staggered", { rounds: 5 });
    step(world, "dazing", 1);
    world.skip(12);
    expect(world.conditions("hero")).toEqual(["dazed"]);
  });
});

describe("a complex condition", () => {
  const sick = { id: "sick", name: "Sick", parts: ["weakened"], limitation: "none", tier: 0 } as const;
  const modifiers = (world: World) =>
    ["str", "dex"].map((trait) => world.rehearse({ type: "check", actor: "hero", trait }).roll().modifier);

  test.each([
    [undefined, [-1, 0]],
    ["dex", [0, -1]],
  ])("with Weakened takes a rank from %s", (weakens, expected) => {
    const world = new World({ hero: {} }, { complexConditions: [{ ...sick, weakens }] });
    world.impose("hero", "Sick");
    expect(modifiers(world)).toEqual(expected);
  });

  test("is redefined on its bearer, and keeps its end", () => {
    const world = new World({ hero: {} }, { complexConditions: [sick] });
    world.impose("hero", "Sick", { rounds: 3 });
    world.campaign = { ...world.campaign, complexConditions: [{ ...sick, parts: ["dazed"], tier: 1 }] };
    set(world, { op: "redefine", condition: "sick" });
    expect([conditionSummary(world.get("hero")).tier("dazing"), modifiers(world)]).toEqual([1, [0, 0]]);
    world.skip(18);
    expect(world.conditions("hero")).toEqual([]);
  });
});

describe("ending by hand", () => {
  const ends = (world: World) =>
    world.get("hero").marks.map(({ id }) => refusal(() => set(world, { op: "end", mark: id })));

  test("a burnout needs the GM's word", () => {
    const world = new World({ hero: { apPoints: 40, attributes: { str: 7 } } });
    world.play({ type: "apPush", actor: "hero", ability: "STR" }, { d10: [4, 1] });
    expect(ends(world)).toEqual(["imposed"]);
  });

  test("a surge and its stun need the GM's word", () => {
    const world = new World({ hero: { surges: true } });
    world.play({ type: "vent", targets: ["hero"] });
    expect(ends(world)).toEqual(["imposed", "imposed", "imposed", "imposed"]);
    expect(refusal(() => step(world, "dazing", 0))).toBe("imposed");
    for (const { id } of world.running("hero")) set(world, { op: "end", mark: id }, { overrule: true });
    expect(world.running("hero")).toEqual([]);
  });

  test.each([
    ["hero", { kind: "modifier", amount: "2" }, undefined],
    ["other", { kind: "modifier", amount: "2" }, undefined],
    ["hero", { kind: "modifier", amount: "-2" }, "imposed"],
    ["other", { kind: "modifier", amount: "-2" }, "imposed"],
    ["other", { kind: "drain", trait: "str", amount: "2" }, "imposed"],
  ])("what %s left as %j: %s", (maker, effect, expected) => {
    const hex = homebrew("hex", { range: "30", effects: [{ stat: "will", rounds: "5", ...effect }] });
    const world = new World({ hero: { powers: [hex] }, other: { powers: [hex] } });
    world.use(maker, "hex", { targets: ["hero"] });
    expect(ends(world)).toEqual([expected]);
  });
});

test("a request for a trained-only skill waits only for those who can try", () => {
  const world = new World({ hero: { skills: { disableDevice: 1 } }, other: {} });
  const asked = world.play({ type: "request", targets: ["hero", "other"], trait: "disableDevice", dc: 10 });
  expect([asked.row("hero").state, asked.row("other").state]).toEqual(["waiting", "applied"]);
  expect([asked.row("other").result, asked.notes]).toEqual(["unable", ["untrained"]]);
});

test("a surge that a hero point has prevented cannot be let loose for a refund", () => {
  const world = new World({ hero: { surges: true, heroPoints: 1, wis: 14 } });
  const card = world.play({ type: "stress", targets: ["hero"] }, { surge: 1 }).reroll("surge", 20);
  expect([card.notes.includes("surges"), world.counters("hero").heroPoints]).toEqual([false, 0]);
  expect(card.options).toEqual([]);
});
