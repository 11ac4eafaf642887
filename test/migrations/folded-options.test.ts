import { powerLanguage } from "../../module/migrations/format-3/power-language.ts";
import { sensesOf } from "../../module/rules/model/senses/held.ts";
import { ANY_RANGE } from "../../module/rules/model/senses/table.ts";
import { powerWarnings } from "../../module/rules/powers/definition/warnings.ts";
import { homebrew, power, refusal, World } from "../rules/world.ts";

// The powers here are written as 0.2.0 stored them, and what is expected of them is what its power reference says.

function migrated(kind: string, system: object) {
  const copy = structuredClone(system);
  powerLanguage[kind](copy, "");
  const again = structuredClone(copy);
  powerLanguage[kind](again, "");
  expect(again).toEqual(copy);
  return copy;
}

function worldWith(data: object) {
  const old = homebrew("old", { ranks: 3, range: "30", ...migrated("Item", data) });
  expect(powerWarnings(old)).toEqual([]);
  return new World({
    user: { powers: [old], apPoints: 1000, at: [0, 0] },
    foe: { powers: [power("bolt", 9)], at: [4, 0] },
  });
}

describe("a drain's extraRanks", () => {
  function drained(fields: object) {
    const world = worldWith({ effects: [{ kind: "drain", rounds: "5", ...fields }] });
    world.use("user", "old", { targets: ["foe"] }, { d4: 2 });
    return world.running("foe")[0].points;
  }

  test.each([
    [{ trait: "str", amount: "1d4", extraRanks: "ranks" }, 2],
    [{ trait: "Bolt", amount: "1d4", extraRanks: "ranks" }, 5],
    [{ trait: "Bolt", extraRanks: "ranks" }, 4],
    [{ trait: "Bolt", amount: "", extraRanks: "ranks" }, 3],
    [{ trait: "Bolt", amount: "ranks / 2", extraRanks: "ranks / 2" }, 2],
    [{ trait: "Bolt", amount: "1d4", extraRanks: "" }, 2],
    [{ trait: "Bolt", extraRanks: "1,000" }, 9],
  ])("count only against a skill or power: %j takes %i", (fields, points) => {
    expect(drained(fields)).toBe(points);
  });
});

test("Bestow gives the sorts that it was allowed, and those that it said nothing of", () => {
  const effects = [
    { kind: "bestow", givesPowers: "ranks > 5", givesSkills: "", givesAttributes: "ranks == 3" },
  ];
  const outcomes = ["power", "skill", "attribute", "advantage"].map((kind) => {
    const gifts = [{ kind, name: kind === "attribute" ? "str" : "Luck", aps: 1, baseCost: 5 }];
    return refusal(() => worldWith({ effects }).use("user", "old", { targets: ["foe"], gifts }));
  });
  expect(outcomes).toEqual(["cannotBestow", "cannotBestow", undefined, undefined]);
});

describe("pinpoint", () => {
  const blindsight = (world: World) => sensesOf(world.get("user")).filter(({ id }) => id === "blindsight");
  const UNLIMITED = [{ id: "blindsight", feet: ANY_RANGE }];
  const asking = { kind: "damage", when: "has(pinpoint) && has(radar)", amount: "4" };

  test("is blindsight with no limit, and formulas still find its names", () => {
    const world = worldWith({
      reach: "self",
      effects: [
        { kind: "grant", what: "Pinpoint", name: "Radar", amount: "5" },
        { kind: "trigger", on: "action", name: "Ask", effects: [asking] },
      ],
    });
    world.use("user", "old");
    world.direct("user", "Ask");
    expect([blindsight(world), world.counters("user").health]).toEqual([UNLIMITED, 96]);
  });

  test.each([
    ["pinpoint", UNLIMITED],
    ["alert", []],
  ])("can be the option of a choice, here with %s picked", (picked, expected) => {
    const world = worldWith({
      reach: "self",
      choices: [{ id: "gift", picked, options: [{ id: "alert" }, { id: "pinpoint" }] }],
      effects: [{ kind: "grant", what: "$gift" }],
    });
    world.use("user", "old");
    expect(blindsight(world)).toEqual(expected);
  });

  test("goes on working on a running mark, and on one that a card would put back", () => {
    const mark = { id: "m", cause: "=Old", grants: [{ what: "pinpoint" }] };
    const running = migrated("ActiveEffect", { mark }).mark;
    const world = worldWith({});
    world.characters.set("user", { ...world.characters.get("user"), marks: [running] });
    expect(blindsight(world)).toEqual(UNLIMITED);
    const { record } = migrated("ChatMessage", { record: { rows: [{ changes: [{ mark }] }] } });
    expect(record.rows[0].changes[0].mark).toEqual(running);
  });
});
