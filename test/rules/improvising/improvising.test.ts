import { describe, expect, test } from "@jest/globals";
import { refusal, World } from "../world.ts";

describe("a quick effect", () => {
  const give = (world, terms) =>
    world.play({ type: "quickEffect", targets: ["ann"], name: " Rallied ", ...terms });
  const plusTwo = (...stats) => ({ modifiers: stats.map((stat) => ({ stat, value: 2 })) });

  test("is named in each roll that it touches", () => {
    const world = new World({ ann: {}, bo: {} });
    give(world, plusTwo("attack", "saves", "Notice", "defense", "damage"));
    const blow = world.attack("ann", "bo", {}, { attack: 15 });
    const named = ["=Rallied", 2];
    expect(blow.roll("attack").parts).toContainEqual(named);
    expect(blow.lines.find(({ t }) => t === "dice").parts).toContainEqual(named);
    expect(world.check("ann", "will").roll().parts).toContainEqual(named);
    expect(world.check("ann", "notice").roll().parts).toContainEqual(named);
    expect(world.attack("bo", "ann").roll("attack").dcParts).toContainEqual(named);
  });

  test("is named where it has changed an ability score", () => {
    const world = new World({ ann: { dex: 14 }, bo: {} });
    give(world, { modifiers: [{ stat: "dex", value: 4 }] });
    const parts = [
      ["ability.dex", 2],
      ["=Rallied", 2],
    ];
    expect(world.check("ann", "reflex").roll().parts).toEqual(parts);
    expect(world.check("ann", "dex").roll().parts).toEqual(parts);
    expect(world.attack("bo", "ann").roll("attack").dcParts.slice(1)).toEqual(parts);
  });

  test.each([
    [{ lasts: "nextTurn" }, 1],
    [{ lasts: "endOfNextTurn" }, 2],
    [{ lasts: "rounds", count: 3 }, 6],
    [{ lasts: "minutes" }, 20],
  ])("%j ends, with its conditions, after %d turns", (terms, turns) => {
    const world = new World({ ann: {}, bo: {} }).fight("bo", "ann");
    give(world, { ...terms, conditions: ["impaired"] });
    world.turn({}, turns - 1);
    expect(world.conditions("ann")).toEqual(["impaired"]);
    world.turn();
    expect(world.get("ann").marks).toEqual([]);
  });

  test("is undone whole", () => {
    const world = new World({ ann: {} });
    const before = world.state;
    give(world, { ...plusTwo("attack"), conditions: ["prone", "dazed"], lasts: "untilEnded" }).undo();
    expect(world.state).toEqual(before);
  });

  test.each([
    [{ name: " " }, "emptyEffect"],
    [{ targets: [] }, "nobody"],
    [{ conditions: ["dead"] }, "notTimed"],
    [plusTwo("luck"), "unknownValue"],
    [{ lasts: "rounds", count: 0 }, "notWhole"],
  ])("%j is refused", (terms, key) => {
    expect(refusal(() => give(new World({ ann: {} }), terms))).toBe(key);
  });
});

describe("damage with a save", () => {
  test.each([
    ["half", [85, 93]],
    ["negates", [85, 100]],
  ])("is rolled once, and a save means %s", (onSave, healths) => {
    const world = new World({ ann: {}, bo: { dex: 20 } });
    const terms = { amount: "3d6", damageType: "fire", save: "reflex", dc: 15, onSave, lethal: true };
    const card = world.play({ type: "harm", targets: ["ann", "bo"], ...terms }, { damage: 5 });
    expect(["ann", "bo"].map((who) => world.counters(who).health)).toEqual(healths);
    expect(["ann", "bo"].map((who) => card.row(who).result)).toEqual(["failed", "saved"]);
  });

  test("needs a DC", () => {
    expect(refusal(() => new World({ ann: {} }).harm("ann", 5, { save: "reflex" }))).toBe("noDc");
  });
});
